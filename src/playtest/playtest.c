#include "playtest/playtest.h"

#include "game/attempt.h"
#include "playtest/controls.h"
#include "playtest/engines.h"
#include "playtest/launcher.h"
#include "rules/in_memory.h"
#include "rules/place.h"
#include <glib/gi18n.h>

enum {
    PATIENCE_SECONDS = 40,               /* for any one screen that BASIC draws */
    MOST_PLAYS_IN_A_TICK = 6,            /* of one message */
    LONGEST_SOUND = SPECTRUM_HZ * 4 / 10 /* that one byte of a message can make */
};

G_STATIC_ASSERT(sizeof(Memory) == G_SIZEOF_MEMBER(Spectrum, memory));

Playtest *playtest_new(GameFile *file, const Game *game, const Rom *rom, const Start *start,
                       GError **error)
{
    g_autoptr(Launcher) launcher = launcher_new(rom);
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    if (!launcher_start(launcher, file, game, start, STAGE_PLAY, test, error))
        return NULL;
    return g_steal_pointer(&test);
}

#define PATIENCE ((uint64_t)PATIENCE_SECONDS * SPECTRUM_HZ)

/* Longer than any stretch between two landmarks can honestly take, with these messages. It has to
 * find them, so a tick asks only once the usual patience has run out. */
static uint64_t patience(const Playtest *test)
{
    g_autoptr(GBytes) messages = play_engine(test->engine)->messages(&test->spectrum);
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(messages, &size);
    uint64_t budget = PATIENCE;
    for (size_t i = 0; i < size; i++)
        budget += bytes[i] & 0x80 && bytes[i] != MESSAGE_END ? LONGEST_SOUND : 0;
    return budget;
}

gboolean playtest_fail_stuck(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT,
                        _("the game crashes or hangs before it can be played"));
    return FALSE;
}

static gboolean reach_any(Playtest *test, KeySet keys, Stops stops, GError **error)
{
    Spectrum *spectrum = &test->spectrum;
    spectrum->keys = keys;
    const bool reached = spectrum_run(spectrum, NULL, stops, TAP_FRAMES * FRAME_TSTATES);
    spectrum->keys = 0;
    return reached || spectrum_run(spectrum, NULL, stops, PATIENCE) ||
           spectrum_run(spectrum, NULL, stops, patience(test)) || playtest_fail_stuck(error);
}

gboolean playtest_reach(Playtest *test, KeySet keys, uint16_t address, GError **error)
{
    return reach_any(test, keys, STOPS(address), error);
}

gboolean playtest_leave_ready(Playtest *test, bool at_turn, GError **error)
{
    const PlayEngine *engine = play_engine(test->engine);
    return reach_any(test, KEYS_ANY, STOPS(engine->tick, engine->turn), error) &&
           (at_turn || test->spectrum.cpu.pc == engine->tick ||
            playtest_run_to_tick(test, NULL, PATIENCE) == TICK_DONE || playtest_fail_stuck(error));
}

gboolean playtest_choose_person(Playtest *test, const Start *start, GError **error)
{
    return playtest_reach(test, KEY_BIT(start->girl ? KEY_G : KEY_B),
                          play_engine(test->engine)->any_key, error);
}

void playtest_place_player(Playtest *test, Cell cell)
{
    const Position home = position_from_cell(cell);
    State state = playtest_state(test);
    state.objects[OBJECT_PLAYER].home_x = home.x;
    state.objects[OBJECT_PLAYER].home_y = home.y;
    state.objects[OBJECT_PLAYER].home_z = home.z;
    state.variables.origin_x = home.x - CENTRED_U;
    state.variables.origin_y = home.y - CENTRED_V;
    playtest_set_state(test, &state);
}

int playtest_rescue(const Playtest *test, int otherwise)
{
    const PlayEngine *engine = play_engine(test->engine);
    return engine->rescue ? engine->rescue(&test->spectrum) : otherwise;
}

bool playtest_waits_for_turn(const Playtest *test)
{
    const PlayEngine *engine = play_engine(test->engine);
    return engine->turn != engine->tick && test->spectrum.cpu.pc == engine->turn;
}

TickResult playtest_run_to_tick(Playtest *test, const Peripherals *plugged, uint64_t budget)
{
    const PlayEngine *engine = play_engine(test->engine);
    Spectrum *spectrum = &test->spectrum;
    const uint64_t end = spectrum_time(spectrum) + budget;
    const KeySet keys = spectrum->keys;
    bool has_stopped;
    do {
        if (playtest_waits_for_turn(test))
            spectrum->keys = keys | controls_spare_key(spectrum->memory);
        has_stopped = spectrum_run(spectrum, plugged,
                                   STOPS(engine->tick, engine->turn, engine->give_up, engine->end),
                                   end - spectrum_time(spectrum));
    } while (playtest_waits_for_turn(test) && spectrum_time(spectrum) < end);
    spectrum->keys = keys;
    if (!has_stopped || playtest_waits_for_turn(test))
        return TICK_STUCK;
    return spectrum->cpu.pc == engine->tick ? TICK_DONE : TICK_ENDED;
}

TickResult playtest_tick(Playtest *test, const Peripherals *plugged, KeySet keys)
{
    test->spectrum.keys = keys;
    const TickResult result = playtest_run_to_tick(test, plugged, PATIENCE);
    return result != TICK_STUCK
               ? result
               : playtest_run_to_tick(test, plugged, MOST_PLAYS_IN_A_TICK * patience(test));
}

void playtest_choose_keys(Playtest *test, KeyScheme scheme)
{
    if (play_engine(test->engine)->choose_keys)
        play_engine(test->engine)->choose_keys(test, scheme);
}

State playtest_state(const Playtest *test)
{
    return memory_state(test->spectrum.memory);
}

void playtest_set_state(Playtest *test, const State *state)
{
    const State old = playtest_state(test);
    memory_set_state(test->spectrum.memory, state);

    gboolean moved = memcmp(old.gone, state->gone, sizeof old.gone) != 0 ||
                     memcmp(old.toggled, state->toggled, sizeof old.toggled) != 0;
    for (int i = 0; i < OBJECT_MAX_COUNT; i++)
        moved |= memcmp(&old.objects[i], &state->objects[i], offsetof(Object, fall)) != 0;
    if (moved && play_engine(test->engine)->invalidate)
        play_engine(test->engine)->invalidate(test);
}

gboolean playtest_edit(Playtest *test, const Game *game, GameParts parts, GError **error)
{
    const PlayEngine *engine = play_engine(test->engine);
    parts &= engine->live_parts;
    if (!parts)
        return TRUE;
    if (engine->invalidate)
        engine->invalidate(test);
    return engine->edit(test, game, parts, error);
}

gboolean playtest_call(Playtest *test, uint16_t address)
{
    Z80 *cpu = &test->spectrum.cpu;
    Z80 before = *cpu;
    if (!spectrum_call(&test->spectrum, NULL, address, patience(test)))
        return FALSE;
    before.fetches = cpu->fetches;
    *cpu = before;
    return TRUE;
}

gboolean playtest_draw(Playtest *test)
{
    const PlayEngine *engine = play_engine(test->engine);
    if (engine->invalidate)
        engine->invalidate(test);
    return playtest_call(test, engine->draw);
}
