#include "playtest/open_resume.h"

#include "formats/little_endian.h"
#include "formats/open/open_engine.h"
#include "playtest/carry_over.h"
#include "playtest/controls.h"
#include "playtest/engines.h"
#include <glib/gi18n.h>

enum { SCORE_SIZE = 4, LONGEST_CHANGE_OF_SCREEN = 4 * SPECTRUM_HZ };

typedef enum {
    PLACE_TITLE,
    PLACE_STORY,
    PLACE_READY, /* for any attempt */
    PLACE_PLAY,
    PLACE_SCORE_CARD,
    PLACE_GAME_OVER,
    PLACE_ENDING,
    PLACE_OTHER
} Place;

static EngineControl control_in(const Playtest *test)
{
    return *(const EngineControl *)(test->spectrum.memory + ENGINE_CONTROL);
}

/* Whether a key takes the waiting game straight to `address`. */
static bool leads_to(const Playtest *test, uint16_t address)
{
    g_autoptr(Spectrum) ahead = spectrum_copy(&test->spectrum);
    const Stops stops = STOPS(address, ENGINE_AT_TICK, ENGINE_AT_TURN);
    ahead->keys = KEYS_ANY;
    if (!spectrum_run(ahead, NULL, stops, TAP_FRAMES * FRAME_TSTATES)) {
        ahead->keys = 0;
        spectrum_run(ahead, NULL, stops, LONGEST_CHANGE_OF_SCREEN);
    }
    return ahead->cpu.pc == address;
}

/* Every wait is at one address, but the music's cue tells most of them apart. */
static Place place_of_wait(const Playtest *test)
{
    const uint8_t *memory = test->spectrum.memory;
    const int cue = memory[ENGINE_MUSIC + offsetof(MusicControl, cue)];
    if (engine_version_in(memory) < 2 || cue == CUE_TITLE)
        return PLACE_OTHER;
    if (cue < CUE_FIRST_RESCUE)
        return cue == CUE_ENDING ? PLACE_ENDING : PLACE_GAME_OVER;
    if (cue != CUE_FIRST_RESCUE + control_in(test).rescue)
        return PLACE_SCORE_CARD;
    if (leads_to(test, ENGINE_AT_SET_UP))
        return PLACE_STORY;
    return playtest_state(test).variables.ticks_left == 0 ? PLACE_READY : PLACE_OTHER;
}

static Place place_of(const Playtest *test)
{
    if (test->spectrum.cpu.pc == ENGINE_AT_TITLE)
        return PLACE_TITLE;
    if (test->spectrum.cpu.pc == ENGINE_AT_ANY_KEY)
        return place_of_wait(test);
    return IS_IN_PLAY(playtest_state(test).variables) ? PLACE_PLAY : PLACE_OTHER;
}

gboolean open_can_resume(const Playtest *old, const Levels *levels, GError **error)
{
    const Place place = place_of(old);
    const int to_go = levels->rescue_count - control_in(old).rescue;
    if (place != PLACE_OTHER && (place != PLACE_SCORE_CARD || to_go > 0) &&
        (place != PLACE_ENDING || to_go == 0))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PENDING,
                        _("the attempt is beginning or ending"));
    return FALSE;
}

static void copy_score(Playtest *fresh, const Playtest *old, uint16_t address)
{
    memcpy(fresh->spectrum.memory + address, old->spectrum.memory + address, SCORE_SIZE);
}

/* The original's keys are chosen meanwhile, since KEYS_ANY does nothing among those. */
static gboolean set_up(Playtest *fresh, const Playtest *old, int rescue, GError **error)
{
    uint8_t *memory = fresh->spectrum.memory;
    EngineControl control = control_in(old);
    control.rescue = rescue;
    memcpy(memory + ENGINE_CONTROL, &control, sizeof control);
    copy_score(fresh, old, ENGINE_BEST);
    copy_score(fresh, old, ENGINE_SCORE);
    KeyChoice keys = controls_choice_in(old->spectrum.memory);
    keys.scheme = KEY_SCHEME_ORIGINAL;
    memcpy(memory + ENGINE_KEYS, &keys, sizeof keys);
    fresh->spectrum.cpu.pc = ENGINE_BEGIN;
    return playtest_reach(fresh, 0, ENGINE_AT_SET_UP, error);
}

static void restore_keys(Playtest *fresh, const Playtest *old)
{
    playtest_choose_keys(fresh, controls_choice_in(old->spectrum.memory).scheme);
}

static int time_of(const Playtest *test)
{
    return counter_value(playtest_state(test).variables.time);
}

static void set_time(Playtest *test, int time)
{
    State state = playtest_state(test);
    state.variables.time = counter_from(time);
    playtest_set_state(test, &state);
}

/* From its setting up to just before the engine looks at how it ended. */
static gboolean end_attempt(Playtest *fresh, int time, bool is_won, GError **error)
{
    if (!playtest_reach(fresh, 0, ENGINE_AT_ANY_KEY, error) ||
        !playtest_leave_ready(fresh, false, error))
        return FALSE;
    State state = playtest_state(fresh);
    state.variables.ticks_left = 1;
    playtest_set_state(fresh, &state);
    if (!playtest_reach(fresh, 0, ENGINE_AT_ATTEMPT_END, error))
        return FALSE;
    state = playtest_state(fresh);
    state.objects[OBJECT_FRIEND].state = is_won ? FRIEND_RESCUED : FRIEND_LOST;
    playtest_set_state(fresh, &state);
    set_time(fresh, time);
    return TRUE;
}

/* The counters are shown on the way, so they are set before the engine comes to each. */
static gboolean resume_attempt(Playtest *fresh, const Playtest *old, const Levels *old_levels,
                               const Game *game, GError **error)
{
    const LevelInPlay before = {old_levels, control_in(old).rescue, playtest_state(old)};
    const bool is_waiting = old->spectrum.cpu.pc == ENGINE_AT_ANY_KEY;
    const int before_first_tick = time_of(old) + 1;
    if (!set_up(fresh, old, MIN(before.rescue, game->levels.rescue_count - 1), error))
        return FALSE;
    const bool asks_to_retry = is_waiting && before_first_tick < time_of(fresh);
    if (asks_to_retry && !(end_attempt(fresh, before_first_tick, false, error) &&
                           playtest_reach(fresh, 0, ENGINE_AT_SET_UP, error)))
        return FALSE;
    set_time(fresh, before_first_tick);
    if (!playtest_reach(fresh, 0, ENGINE_AT_ANY_KEY, error))
        return FALSE;
    const LevelInPlay now = {&game->levels, playtest_rescue(fresh, 0), playtest_state(fresh)};
    const State state = state_carry_over(&before, &now, game_city_of(game, now.rescue));
    playtest_set_state(fresh, &state);
    if (!is_waiting && !playtest_leave_ready(fresh, old->spectrum.cpu.pc == ENGINE_AT_TURN, error))
        return FALSE;
    playtest_set_state(fresh, &state);
    restore_keys(fresh, old);
    return playtest_draw(fresh) || playtest_fail_stuck(error);
}

/* The last rescue is won again, and adds to the score what it did before. */
static gboolean resume_after_win(Playtest *fresh, const Playtest *old, GError **error)
{
    const int rescued = control_in(old).rescue, time = time_of(old);
    if (!set_up(fresh, old, rescued - 1, error) || !end_attempt(fresh, time, true, error))
        return FALSE;
    uint8_t *score = fresh->spectrum.memory + ENGINE_SCORE;
    little_endian_put(score, SCORE_SIZE, little_endian_get(score, SCORE_SIZE) - rescued * time);
    restore_keys(fresh, old);
    return playtest_reach(fresh, 0, ENGINE_AT_ANY_KEY, error);
}

/* A last message that prints has a wait of its own before the ending's. */
static gboolean resume_ending(Playtest *fresh, const Playtest *old, GError **error)
{
    if (!resume_after_win(fresh, old, error))
        return FALSE;
    if (leads_to(fresh, ENGINE_AT_TITLE) || !leads_to(old, ENGINE_AT_TITLE))
        return TRUE;
    fresh->spectrum.keys = KEYS_ANY;
    spectrum_run(&fresh->spectrum, NULL, NO_STOPS, TAP_FRAMES * FRAME_TSTATES);
    return playtest_reach(fresh, 0, ENGINE_AT_ANY_KEY, error);
}

static gboolean resume_game_over(Playtest *fresh, const Playtest *old, int rescue, GError **error)
{
    if (!set_up(fresh, old, rescue, error) || !end_attempt(fresh, 0, false, error))
        return FALSE;
    restore_keys(fresh, old);
    return playtest_reach(fresh, 0, ENGINE_AT_ANY_KEY, error);
}

/* A first title has the game's own keys. The one after a game keeps those that were chosen. */
static gboolean resume_title(Playtest *fresh, const Playtest *old, GError **error)
{
    if (!playtest_reach(fresh, 0, ENGINE_AT_TITLE, error))
        return FALSE;
    copy_score(fresh, old, ENGINE_BEST);
    return memcmp(fresh->spectrum.memory + ENGINE_KEYS, old->spectrum.memory + ENGINE_KEYS,
                  sizeof(KeyChoice)) == 0 ||
           (resume_game_over(fresh, old, 0, error) &&
            playtest_reach(fresh, KEYS_ANY, ENGINE_AT_TITLE, error));
}

static gboolean resume_story(Playtest *fresh, const Playtest *old, int rescue, GError **error)
{
    const Start start = {rescue, control_in(old).spot, control_in(old).girl};
    if (!resume_title(fresh, old, error) || !open_play_engine.reach_story(fresh, &start, error))
        return FALSE;
    copy_score(fresh, old, ENGINE_SCORE);
    return TRUE;
}

gboolean open_resume(Playtest *fresh, const Playtest *old, const Levels *old_levels,
                     const Game *game, GError **error)
{
    const int rescue = MIN(control_in(old).rescue, game->levels.rescue_count - 1);
    switch (place_of(old)) {
    case PLACE_TITLE: return resume_title(fresh, old, error);
    case PLACE_STORY: return resume_story(fresh, old, rescue, error);
    case PLACE_SCORE_CARD: return resume_after_win(fresh, old, error);
    case PLACE_GAME_OVER: return resume_game_over(fresh, old, rescue, error);
    case PLACE_ENDING: return resume_ending(fresh, old, error);
    default: return resume_attempt(fresh, old, old_levels, game, error);
    }
}
