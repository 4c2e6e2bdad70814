/* Live edits on the open engine. One that the running code cannot take in place starts the edited
 * game on a fresh machine, and carries the attempt over to that. */
#include "playtest/engines.h"

#include "formats/music/banks.h"
#include "formats/open/open_engine.h"
#include "formats/shared_parts.h"
#include "playtest/carry_over.h"
#include "playtest/controls.h"
#include <glib/gi18n.h>

enum { SCORE_SIZE = 4 };

static gboolean read_running(const Spectrum *spectrum, Game *game, Chunks *carried, GError **error)
{
    g_autoptr(Ram) ram = ram_from_spectrum(spectrum);
    Locks locks;
    return open_engine_ops.recognise(&ram->memory)
               ? open_engine_read(ram, game, &locks, carried, error)
               : engine_read_game(&open_version_1_ops, &ram->memory, game, &locks, error);
}

static void copy_course(Spectrum *to, const Spectrum *from, const Levels *levels)
{
    memcpy(to->memory + ENGINE_CONTROL, from->memory + ENGINE_CONTROL, sizeof(EngineControl));
    EngineControl *control = (EngineControl *)(to->memory + ENGINE_CONTROL);
    control->rescue = MIN(control->rescue, levels->rescue_count - 1);
    memcpy(to->memory + ENGINE_BEST, from->memory + ENGINE_BEST, SCORE_SIZE);
    memcpy(to->memory + ENGINE_SCORE, from->memory + ENGINE_SCORE, SCORE_SIZE);
    KeyChoice keys = controls_choice_in(from->memory);
    keys.scheme = KEY_SCHEME_ORIGINAL;
    memcpy(to->memory + ENGINE_KEYS, &keys, sizeof keys);
}

/* The counters are shown on the way, so they are set before the engine comes to each. */
static gboolean start_attempt(Playtest *fresh, const LevelInPlay *old, const Game *game,
                              bool at_turn, GError **error)
{
    fresh->spectrum.cpu.pc = ENGINE_BEGIN;
    if (!playtest_reach(fresh, 0, ENGINE_AT_SET_UP, error))
        return FALSE;
    LevelInPlay now = {&game->levels, playtest_rescue(fresh, 0), playtest_state(fresh)};
    const Counter time = old->state.variables.time;
    const int before_first_tick = (time.high << 8 | time.low) + 1;
    now.state.variables.time = (Counter){before_first_tick >> 8, before_first_tick & 0xFF};
    playtest_set_state(fresh, &now.state);
    if (!playtest_reach(fresh, 0, ENGINE_AT_ANY_KEY, error))
        return FALSE;
    now.state = playtest_state(fresh);
    const State state = state_carry_over(old, &now, game_city_of(game, now.rescue));
    playtest_set_state(fresh, &state);
    if (!playtest_leave_ready(fresh, at_turn, error))
        return FALSE;
    playtest_set_state(fresh, &state);
    return playtest_draw(fresh) || playtest_fail_stuck(error);
}

static gboolean fail_for_now(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PENDING,
                        _("the attempt is beginning or ending"));
    return FALSE;
}

static gboolean resume_attempt(Playtest *fresh, const Playtest *test, const Game *running,
                               const Game *game, GError **error)
{
    const Spectrum *spectrum = &test->spectrum;
    const LevelInPlay old = {&running->levels, playtest_rescue(test, 0), playtest_state(test)};
    copy_course(&fresh->spectrum, spectrum, &game->levels);
    if (!start_attempt(fresh, &old, game, spectrum->cpu.pc == ENGINE_AT_TURN, error))
        return FALSE;
    playtest_choose_keys(fresh, controls_choice_in(spectrum->memory).scheme);
    return TRUE;
}

/* The title starts with the game's own keys. If others were chosen, the edit waits for play. */
static gboolean resume_title(Playtest *fresh, const Playtest *test, GError **error)
{
    const uint8_t *from = test->spectrum.memory;
    uint8_t *to = fresh->spectrum.memory;
    if (!playtest_reach(fresh, 0, ENGINE_AT_TITLE, error))
        return FALSE;
    memcpy(to + ENGINE_BEST, from + ENGINE_BEST, SCORE_SIZE);
    return memcmp(to + ENGINE_KEYS, from + ENGINE_KEYS, sizeof(KeyChoice)) == 0 ||
           fail_for_now(error);
}

static gboolean restart(Playtest *test, const Game *running, const Game *game,
                        const Chunks *carried, GError **error)
{
    const Spectrum *spectrum = &test->spectrum;
    const bool at_title = spectrum->cpu.pc == ENGINE_AT_TITLE;
    if (!at_title && !IS_IN_PLAY(playtest_state(test).variables))
        return fail_for_now(error);
    g_autoptr(Ram) ram = open_engine_lay(game, carried, error);
    if (!ram)
        return FALSE;
    g_autoptr(Playtest) fresh = g_new(Playtest, 1);
    fresh->engine = ENGINE_OPEN;
    open_engine_switch_on(ram, MAX(ram_model(ram), spectrum->model), &spectrum->rom,
                          &fresh->spectrum);
    if (!(at_title ? resume_title(fresh, test, error)
                   : resume_attempt(fresh, test, running, game, error)))
        return FALSE;
    const size_t music_is_off = ENGINE_MUSIC + offsetof(MusicControl, is_off);
    fresh->spectrum.memory[music_is_off] = spectrum->memory[music_is_off];
    fresh->spectrum.frames = spectrum->frames;
    fresh->spectrum.frame_time = spectrum->frame_time;
    fresh->spectrum.keys = spectrum->keys;
    fresh->spectrum.joystick = spectrum->joystick;
    *test = *fresh;
    return TRUE;
}

static gboolean edit(Playtest *test, const Game *game, GameParts parts, GError **error)
{
    Spectrum *spectrum = &test->spectrum;
    /* A game that waits for a turn draws nothing until it comes. */
    const bool is_drawn_soon = spectrum->cpu.pc != ENGINE_AT_TURN;
    if (is_drawn_soon && open_engine_can_edit(spectrum, game, parts))
        return open_engine_edit(spectrum, game, parts, error);

    g_autofree Game *running = g_new(Game, 1);
    g_autoptr(GArray) carried = chunks_new();
    if (!read_running(spectrum, running, carried, error))
        return FALSE;
    parts &= game_diff(running, game);
    if (is_drawn_soon && open_engine_can_edit(spectrum, game, parts))
        return open_engine_edit(spectrum, game, parts, error);
    return !parts || restart(test, running, game, carried, error);
}

/* An edit lays the player afresh, which would start the tune again. */
gboolean open_play_edit(Playtest *test, const Game *game, GameParts parts, GError **error)
{
    g_autoptr(Spectrum) before =
        music_count(&game->music) > 0 ? spectrum_copy(&test->spectrum) : NULL;
    if (!edit(test, game, parts, error))
        return FALSE;
    if (before)
        music_banks_carry_on(&test->spectrum, before);
    return TRUE;
}
