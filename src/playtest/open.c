#include "playtest/engines.h"

#include "formats/game_file_machine.h"
#include "formats/open/open_engine.h"

static gboolean recognise(const Memory *memory)
{
    return engine_version_in(memory->bytes) > 0;
}

static EngineControl *control_of(Playtest *test)
{
    return (EngineControl *)(test->spectrum.memory + ENGINE_CONTROL);
}

static bool reach_title(Playtest *test, const Peripherals *plugged, uint64_t budget)
{
    return spectrum_run_to(&test->spectrum, plugged, ENGINE_AT_TITLE, budget);
}

static gboolean reach_story(Playtest *test, const Start *start, GError **error)
{
    control_of(test)->rescue = start->rescue;
    control_of(test)->spot = start->spot;
    return playtest_choose_person(test, start, error);
}

static gboolean reach_medal(Playtest *test, GError **error)
{
    return playtest_call(test, ENGINE_SHOW_ENDING) || playtest_fail_stuck(error);
}

static void invalidate(Playtest *test)
{
    control_of(test)->redraw = 1;
}

static void choose_keys(Playtest *test, KeyScheme scheme)
{
    uint8_t *memory = test->spectrum.memory;
    if (engine_version_in(memory) > 1)
        ((KeyChoice *)(memory + ENGINE_KEYS))->scheme = scheme;
}

const PlayEngine open_play_engine = {
    .recognise = recognise,
    .title = ENGINE_AT_TITLE,
    .any_key = ENGINE_AT_ANY_KEY,
    .enter = ENGINE_AT_SET_UP,
    .tick = ENGINE_AT_TICK,
    .turn = ENGINE_AT_TURN,
    .give_up = ENGINE_AT_ATTEMPT_END,
    .end = ENGINE_AT_ATTEMPT_END,
    .say = ENGINE_PLAY_MESSAGE,
    .draw = ENGINE_DRAW,
    .messages = open_engine_messages,
    .rescue = open_engine_rescue,
    .lay = game_file_lay,
    .live_parts = PART_ALL & ~PART_SCREEN,
    .edit = open_play_edit,
    .can_edit = open_play_can_edit,
    .reach_title = reach_title,
    .reach_story = reach_story,
    .reach_medal = reach_medal,
    .invalidate = invalidate,
    .choose_keys = choose_keys,
};
