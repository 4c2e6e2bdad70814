/* The open engine beside the original, which is the oracle. */
#include "engine/duel.h"
#include "rules/memory_map.h"
#include "spectrum/screen.h"
#include "support/test.h"

static void assert_alike(Duel *duel)
{
    Spectrum *open = duel->open, *original = &duel->original->spectrum;
    g_assert_cmpmem(rig_variables(open), sizeof(Variables), rig_variables(original),
                    sizeof(Variables));
    g_assert_cmpmem(rig_objects(open), OBJECT_COUNT * sizeof(Object), rig_objects(original),
                    OBJECT_COUNT * sizeof(Object));
    g_assert_cmpmem(open->memory + ADDRESS_CITY, sizeof(City), original->memory + ADDRESS_CITY,
                    sizeof(City));
    rig_assert_same_view(open, original);
}

static void play_side_by_side(Duel *duel, GRand *random, int ticks)
{
    duel_start(duel);
    assert_alike(duel);
    for (int tick = 0; tick < (g_test_thorough() ? 20 * ticks : ticks); tick++) {
        duel_tick(duel, rig_wander(random, duel->game.levels.tweaks));
        assert_alike(duel);
    }
}

TEST(original, real_city_and_messages)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_autoptr(Duel) duel = duel_new();
    if (duel)
        play_side_by_side(duel, random, 700);
}

TEST(original, random_cities_art_and_tweaks)
{
    static const struct {
        double density;
        uint8_t tweaks;
    } cases[] = {{0.03, 0}, {0.03, TWEAK_PARALYSE}, {0.2, TWEAK_TURN_KEYS}, {0.6, TWEAK_ROOF_JUMP}};
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    g_autoptr(Duel) duel = duel_new();
    for (size_t i = 0; duel && i < G_N_ELEMENTS(cases); i++) {
        rig_scatter_city(&duel->game, random, cases[i].density);
        rig_scatter_art(&duel->game, random);
        rig_quieten(&duel->game);
        duel->game.levels.tweaks = cases[i].tweaks;
        play_side_by_side(duel, random, 300);
    }
}

/* Rows and columns are bytes, so what is 128 cells off in both x and y has a place in view. */
TEST(original, far_side_of_the_world)
{
    g_autoptr(Duel) duel = duel_new();
    if (!duel)
        return;
    duel_start(duel);
    const Object ant = rig_objects(duel->open)[OBJECT_FIRST_ANT];
    Spectrum *const both[] = {duel->open, &duel->original->spectrum};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        rig_objects(both[i])[OBJECT_PLAYER].x = ant.x + 128;
        rig_objects(both[i])[OBJECT_PLAYER].y = ant.y + 130;
    }
    static const SpectrumKey view_keys[] = {KEY_SPACE, KEY_ENTER, KEY_P, KEY_0};
    for (size_t view = 0; view < G_N_ELEMENTS(view_keys); view++) {
        duel_tick(duel, KEY_BIT(view_keys[view]));
        assert_alike(duel);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        rig_variables(both[i])->origin_x += 128 + 8;
        rig_variables(both[i])->origin_y += 128;
    }
    duel_tick(duel, 0);
    assert_alike(duel);
}

static uint64_t time_message(Spectrum *spectrum, uint16_t player, int number)
{
    const uint64_t before = spectrum_time(spectrum);
    spectrum->cpu.a = number;
    g_assert_true(spectrum_call(spectrum, NULL, player, RIG_BUDGET));
    return spectrum_time(spectrum) - before;
}

TEST(original, messages_look_and_last_the_same)
{
    enum { ORIGINAL_PLAY_MESSAGE = 0x8E02, VIEW_ATTRIBUTES = 0x5821, VIEW_ROWS = 15 };
    g_autoptr(Duel) duel = duel_new();
    if (!duel)
        return;
    duel_start(duel);
    Spectrum *open = duel->open, *original = &duel->original->spectrum;
    for (int number = 1; number <= MESSAGE_COUNT; number++) {
        const double ours = time_message(open, ENGINE_PLAY_MESSAGE, number);
        const double theirs = time_message(original, ORIGINAL_PLAY_MESSAGE, number);
        g_assert_cmpfloat_with_epsilon(ours, theirs, theirs / 20 + FRAME_TSTATES);
        assert_alike(duel);
        for (int row = 0; row < VIEW_ROWS; row++) {
            const int at = VIEW_ATTRIBUTES + row * SCREEN_COLUMNS;
            g_assert_cmpmem(open->memory + at, 30, original->memory + at, 30);
        }
    }
}
