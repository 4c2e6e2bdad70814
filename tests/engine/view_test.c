/* The engine in play, against the host's rules and painter. */
#include "engine/rig.h"
#include "formats/open/open_engine.h"
#include "game/attempt.h"
#include "game/message/check.h"
#include "game/whole/world.h"
#include "playtest/keys.h"
#include "rules/memory_map.h"
#include "rules/place.h"
#include "support/city_in_memory.h"
#include "support/expected_view.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/test.h"

static State state_of(Spectrum *spectrum)
{
    State state = {.variables = *rig_variables(spectrum)};
    memcpy(state.objects, rig_objects(spectrum), sizeof state.objects);
    return state;
}

static void tick_and_compare(Spectrum *spectrum, const Game *game, KeySet keys)
{
    const World world = world_from_rescue(game, 0);
    State expected = state_of(spectrum);
    simulation_tick(&expected, &world, keys_to_held(keys));

    rig_draw(spectrum, keys);
    assert_view_is_expected(spectrum, game, 0);

    rig_tick(spectrum, keys);
    const State state = state_of(spectrum);
    g_assert_cmpmem(&state, sizeof state, &expected, sizeof expected);
}

static void wander_and_compare(const Game *game, GRand *random, int ticks, size_t extra_bytes)
{
    g_autoptr(GBytes) tape = rig_tape_with_chunk(game, extra_bytes, CHUNK_OPTIONAL);
    g_autoptr(GameFile) file = test_open(tape);
    g_autoptr(Spectrum) spectrum = rig_lay(file, 0);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(spectrum);
    for (int tick = 0; tick < ticks; tick++) {
        rig_meddle(spectrum, game, tick);
        tick_and_compare(spectrum, game, rig_wander(random, game->levels.tweaks));
    }
    City city;
    read_running_city(spectrum, &city);
    g_assert_cmpmem(&city, sizeof city, &game->cities[0], sizeof city);
}

TEST(view, starts_as_the_rules_do)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(Spectrum) spectrum = rig_start(game);
    const World world = world_from_rescue(game, 0);
    const Attempt attempt = attempt_from_levels(&game->levels, 0, 0);
    State expected = {0};
    simulation_begin(&expected, &world, &attempt);
    const State state = state_of(spectrum);
    g_assert_cmpmem(&state, sizeof state, &expected, sizeof expected);
}

TEST(view, starter_city)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Game) game = rig_game();
    wander_and_compare(game, random, g_test_thorough() ? 30000 : 800, 0);
}

TEST(view, following_camera)
{
    static const double densities[] = {0.05, 0.3, 0.7};
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    g_autoptr(Game) game = rig_game();
    game->levels.camera = CAMERA_FOLLOW;
    game->levels.tweaks = TWEAK_ROOF_JUMP;
    wander_and_compare(game, random, g_test_thorough() ? 30000 : 600, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(densities); i++) {
        rig_scatter_city(game, random, densities[i]);
        rig_scatter_art(game, random);
        wander_and_compare(game, random, g_test_thorough() ? 5000 : 300, 0);
    }
}

TEST(view, spare_bits_are_not_blocks)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    g_autoptr(Game) game = rig_game();
    game->levels.tweaks = TWEAK_ROOF_JUMP;
    wander_and_compare(game, random, 500, BANK_SIZE);
    rig_scatter_city(game, random, 0.6);
    wander_and_compare(game, random, 500, BANK_SIZE);
}

TEST(view, random_cities_art_and_tweaks)
{
    static const double densities[] = {0.02, 0.1, 0.3, 0.6, 1};
    static const uint8_t tweaks[] = {TWEAK_PARALYSE, TWEAK_TURN_KEYS, 0, TWEAK_ROOF_JUMP,
                                     TWEAK_ROOF_JUMP};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Game) game = rig_game();
    for (size_t i = 0; i < G_N_ELEMENTS(densities); i++) {
        rig_scatter_city(game, random, densities[i]);
        rig_scatter_art(game, random);
        game->levels.tweaks = tweaks[i];
        wander_and_compare(game, random, g_test_thorough() ? 10000 : 400, 0);
    }
}

/* Play seldom piles up all eight objects, in blocks, on each other and over the view's edges. */
static void compare_crowds(CameraMode camera)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Game) game = rig_game();
    rig_scatter_city(game, random, 0.15);
    rig_scatter_art(game, random);
    game->levels.tweaks = TWEAK_ROOF_JUMP;
    game->levels.camera = camera;
    g_autoptr(Spectrum) spectrum = rig_start(game);
    Variables *variables = rig_variables(spectrum);
    Object *objects = rig_objects(spectrum);
    City *city = (City *)(spectrum->memory + ADDRESS_CITY);

    for (int round = 0; round < (g_test_thorough() ? 50000 : 1000); round++) {
        if (round % 20 == 0) {
            variables->view = g_rand_int_range(random, 0, VIEW_COUNT);
            variables->origin_x = g_rand_int_range(random, 110, 274);
            variables->origin_y = g_rand_int_range(random, 110, 274);
        }
        const int reach = round % 4 ? 1 : 5;
        variables->origin_x += g_rand_int_range(random, -reach, reach + 1);
        variables->origin_y += g_rand_int_range(random, -reach, reach + 1);
        objects[OBJECT_FRIEND].state = round % 3;
        const int u = g_rand_int_range(random, -22, 16), v = g_rand_int_range(random, -2, 36);
        const int spread = round % 2 ? 3 : 14;
        city_flip_ants(city, objects);
        for (Object *object = objects; object < objects + OBJECT_COUNT; object++) {
            object->x = variables->origin_x + VIEW_DX(variables->view, u, v) +
                        g_rand_int_range(random, 0, spread);
            object->y = variables->origin_y + VIEW_DY(variables->view, u, v) +
                        g_rand_int_range(random, 0, spread);
            object->z = g_rand_int_range(random, 0, 8);
            if (round % 50 == 49) {
                object->x += 128;
                object->y += 128;
            }
        }
        city_flip_ants(city, objects);
        g_assert_true(spectrum_call(spectrum, NULL, ENGINE_DRAW, RIG_BUDGET));
        assert_view_is_expected(spectrum, game, 0);
    }
}

TEST(view, crowds_anywhere)
{
    compare_crowds(CAMERA_CLASSIC);
    compare_crowds(CAMERA_FOLLOW);
}

TEST(view, message_over_the_view_is_painted_out)
{
    g_autoptr(Game) game = rig_game();
    g_assert_true(message_bank_store_text(&game->messages, SAY_AMMO, "{at 15,30}AB", NULL, NULL));
    g_autoptr(Spectrum) spectrum = rig_start(game);
    tick_and_compare(spectrum, game, 0);
    tick_and_compare(spectrum, game, KEY_BIT(KEY_G));
    g_autofree char *row = rig_read_row(spectrum, 15);
    g_assert_true(g_str_has_suffix(row, "AB"));
    tick_and_compare(spectrum, game, 0);
}

TEST(view, live_edits_show_on_the_next_tick)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(Game) game = rig_game();
    g_autoptr(Spectrum) spectrum = rig_start(game);
    for (int edit = 0; edit < 5; edit++) {
        rig_scatter_city(game, random, 0.2);
        rig_scatter_art(game, random);
        g_assert_true(
            open_engine_edit(spectrum, game, PART_CITY | PART_SPRITES | PART_BLOCKS, NULL));
        rig_control(spectrum)->redraw = true;
        tick_and_compare(spectrum, game, 0);
    }
}
