#include "engine/duel.h"

#include "formats/open/open_engine.h"
#include "rules/memory_map.h"
#include "support/games.h"
#include "support/test.h"

Duel *duel_new(void)
{
    g_autoptr(GameFile) file = test_real_file("ANTATTCK.TAP");
    if (!file || !test_rom(TEST_ROM_SINCLAIR))
        return NULL;
    Duel *duel = g_new0(Duel, 1);
    duel->file = g_steal_pointer(&file);
    duel->game = *game_file_game(duel->file);
    return duel;
}

void duel_free(Duel *duel)
{
    game_file_unref(duel->file);
    g_free(duel->original);
    g_free(duel->open);
    g_free(duel);
}

/* Where the original's tape left its ants changes their first moves. */
static void copy_ants(Spectrum *open, GBytes *original_tape)
{
    enum { ORIGINAL_AT_TITLE = 0x8090 };
    g_autoptr(Spectrum) loaded =
        test_spectrum_from_tape(TEST_ROM_SINCLAIR, original_tape, ORIGINAL_AT_TITLE);
    memcpy(rig_objects(open), rig_objects(loaded), OBJECT_COUNT * sizeof(Object));
    city_flip_ants((City *)(open->memory + ADDRESS_CITY), rig_objects(open));
}

void duel_start(Duel *duel)
{
    g_autoptr(GError) error = NULL;
    g_free(duel->original);
    duel->original =
        playtest_new(duel->file, &duel->game, test_rom(TEST_ROM_SINCLAIR), &(Start){0}, &error);
    g_assert_no_error(error);
    rig_lend_font(&duel->original->spectrum);

    g_autoptr(Game) moved = g_memdup2(&duel->game, sizeof(Game));
    open_engine_adopt(moved);
    moved->levels.pace = 0;
    moved->levels.camera = duel->camera;
    g_free(duel->open);
    duel->open = rig_load(moved, TEST_ROM_SINCLAIR);
    g_autoptr(GBytes) tape = game_file_build_tape(duel->file, &duel->game, TAPE_TAP, NULL);
    copy_ants(duel->open, tape);
    rig_press(duel->open, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(duel->open);
    duel->ticks = 0;
}

TickCost duel_tick(Duel *duel, KeySet keys)
{
    Spectrum *original = &duel->original->spectrum;
    rig_meddle(original, &duel->game, duel->ticks);
    rig_meddle(duel->open, &duel->game, duel->ticks++);
    const TickCost before = {spectrum_time(original), spectrum_time(duel->open)};
    g_assert_cmpint(playtest_tick(duel->original, NULL, keys), ==, TICK_DONE);
    rig_draw(duel->open, keys);
    duel->drawn = *rig_variables(duel->open);
    g_assert_true(rig_tick(duel->open, keys));
    return (TickCost){spectrum_time(original) - before.original,
                      spectrum_time(duel->open) - before.open};
}
