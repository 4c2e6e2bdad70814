/* Live edits on the open engine. One that the running code cannot take in place starts the edited
 * game on a fresh machine, and brings that to where the old one was. */
#include "playtest/engines.h"

#include "formats/music/banks.h"
#include "formats/open/open_engine.h"
#include "formats/shared_parts.h"
#include "playtest/open_resume.h"

static gboolean read_running(const Spectrum *spectrum, Game *game, Chunks *carried, GError **error)
{
    g_autoptr(Ram) ram = ram_from_spectrum(spectrum);
    Locks locks;
    return open_engine_ops.recognise(&ram->memory)
               ? open_engine_read(ram, game, &locks, carried, error)
               : engine_read_game(&open_version_1_ops, &ram->memory, game, &locks, error);
}

static gboolean restart(Playtest *test, const Game *running, const Game *game,
                        const Chunks *carried, GError **error)
{
    const Spectrum *spectrum = &test->spectrum;
    if (!open_can_resume(test, &game->levels, error))
        return FALSE;
    g_autoptr(Ram) ram = open_engine_lay(game, carried, error);
    if (!ram)
        return FALSE;
    g_autoptr(Playtest) fresh = g_new(Playtest, 1);
    fresh->engine = ENGINE_OPEN;
    open_engine_switch_on(ram, MAX(ram_model(ram), spectrum->model), &spectrum->rom,
                          &fresh->spectrum);
    if (!open_resume(fresh, test, &running->levels, game, error))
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

/* The title has already drawn its portraits. */
bool open_play_can_edit(const Spectrum *spectrum, const Game *game, GameParts parts)
{
    return !(parts & PART_SPRITES && spectrum->cpu.pc == ENGINE_AT_TITLE) &&
           open_engine_can_edit(spectrum, game, parts);
}

static gboolean edit(Playtest *test, const Game *game, GameParts parts, GError **error)
{
    Spectrum *spectrum = &test->spectrum;
    /* A game that waits for a key draws nothing until it comes. */
    const bool is_drawn_soon =
        spectrum->cpu.pc != ENGINE_AT_TURN && spectrum->cpu.pc != ENGINE_AT_ANY_KEY;
    if (is_drawn_soon && open_play_can_edit(spectrum, game, parts))
        return open_engine_edit(spectrum, game, parts, error);

    g_autofree Game *running = g_new(Game, 1);
    g_autoptr(GArray) carried = chunks_new();
    if (!read_running(spectrum, running, carried, error))
        return FALSE;
    parts &= game_diff(running, game);
    if (is_drawn_soon && open_play_can_edit(spectrum, game, parts))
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
