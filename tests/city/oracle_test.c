/* The painter against the original's own drawing code. */
#include "painting.h"
#include "playtest/playtest.h"
#include "rules/memory_map.h"
#include "rules/place.h"
#include "spectrum/screen.h"
#include "support/expected_view.h"
#include "support/games.h"
#include "support/pictures.h"
#include "support/test.h"

static Playtest *boot_original(GRand *random, Game **game)
{
    g_autoptr(GameFile) file = test_real_file("ANTATTCK.TAP");
    if (!file)
        return NULL;
    *game = g_memdup2(game_file_game(file), sizeof **game);
    g_autofree Game *art = painting_game(random, 0);
    game_copy_parts(*game, art, PART_SPRITES | PART_BLOCKS);
    return playtest_new(file, *game, NULL, &(Start){0}, NULL);
}

static void assert_drawn_alike(Playtest *test, const Game *game, const State *state)
{
    g_assert_true(playtest_edit(test, game, PART_CITY, NULL));
    playtest_set_state(test, state);
    g_assert_true(playtest_draw(test));
    g_autoptr(Picture) theirs = picture_new(GAME_VIEW_WIDTH, GAME_VIEW_HEIGHT);
    for (int y = 0; y < GAME_VIEW_HEIGHT; y++)
        for (int x = 0; x < GAME_VIEW_WIDTH; x++) {
            const int across = x + GAME_VIEW_X, down = y + GAME_VIEW_Y;
            const uint8_t byte =
                test->spectrum.memory[0x4000 + screen_bitmap_offset(across / 8, down)];
            picture_row(theirs, y)[x] = byte << across % 8 & 0x80 ? COLOUR_INK : COLOUR_PAPER;
        }
    g_autoptr(Picture) ours = game_view_picture(game, &state->variables, state->objects);
    assert_same_picture(ours, theirs);
}

/* Objects crowd round one line of sight, where they share places with blocks and each other. */
static void scatter_objects(State *state, GRand *random, int round)
{
    const int view = state->variables.view, spread = round % 3 ? 2 : 20;
    const int middle_u = g_rand_int_range(random, -12, 12),
              middle_v = g_rand_int_range(random, 6, 30);
    for (int i = 0; i < OBJECT_COUNT; i++) {
        Object *object = &state->objects[i];
        object->z = g_rand_int_range(random, 0, CITY_HEIGHT + 2);
        const int far = round % 7 == 0 ? 128 * g_rand_boolean(random) : 0;
        const int u = middle_u - object->z + g_rand_int_range(random, 0, spread) + far;
        const int v =
            middle_v + object->z + g_rand_int_range(random, 0, spread) + (round % 2 ? far : 0);
        object->x = state->variables.origin_x + VIEW_DX(view, u, v);
        object->y = state->variables.origin_y + VIEW_DY(view, u, v);
        object->facing = g_rand_int(random);
        object->pose =
            sprite_frame_of_index(g_rand_int_range(random, LOW_SPRITE_COUNT, SPRITE_COUNT));
        if (i <= OBJECT_FRIEND)
            object->pose = g_rand_int_range(random, 0, 5);
    }
}

TEST(oracle, random_cities_and_objects_in_all_four_views)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(84);
    g_autofree Game *game = NULL;
    g_autoptr(Playtest) test = boot_original(random, &game);
    for (int round = 0; test && round < (g_test_thorough() ? 20000 : 600); round++) {
        if (round % 40 == 0)
            test_random_city(&game->cities[0], random,
                             g_rand_double(random) * g_rand_double(random));
        State state = playtest_state(test);
        state.variables.view = round % VIEW_COUNT;
        state.variables.origin_x = g_rand_int_range(random, 90, 290);
        state.variables.origin_y = g_rand_int_range(random, 90, 290);
        scatter_objects(&state, random, round);
        assert_drawn_alike(test, game, &state);
    }
}

TEST(oracle, blocks_along_a_diagonal_hide_one_another)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(85);
    g_autofree Game *game = NULL;
    g_autoptr(Playtest) test = boot_original(random, &game);
    /* In view 3, (1, 1) one height up and (2, 2) two heights up land exactly on (0, 0). */
    const Voxel partners[] = {{1, 1, 1}, {1, 1, 2}, {2, 2, 2}};
    for (int round = 0; test && round < 3 * VIEW_COUNT; round++) {
        const Voxel partner = partners[round / VIEW_COUNT];
        game->cities[0] = (City){.columns[0][0] = 1};
        city_set_block(&game->cities[0], partner.x, partner.y, partner.z, true);
        State state = playtest_state(test);
        const Voxel origin = game_view_origin(round % VIEW_COUNT, (Voxel){0});
        state.variables.view = round % VIEW_COUNT;
        state.variables.origin_x = coordinate_swap(origin.x);
        state.variables.origin_y = coordinate_swap(origin.y);
        assert_drawn_alike(test, game, &state);
    }
}

TEST(oracle, blocks_on_an_ant_and_in_the_last_cell_reach_the_game)
{
    g_autoptr(GameFile) file = test_real_file("ANTATTCK.TAP");
    if (!file)
        return;
    g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
    city_set_block(&game->cities[0], 54, 81, 0, true); /* where this tape has an ant */
    city_set_block(&game->cities[0], 127, 127, 3, true);
    g_autoptr(Playtest) test = playtest_new(file, game, NULL, &(Start){0}, NULL);
    City running;
    memcpy(&running, &test->spectrum.memory[ADDRESS_CITY], sizeof running);
    const State state = playtest_state(test);
    city_flip_ants(&running, state.objects);
    g_assert_cmpmem(&running, sizeof running, &game->cities[0], sizeof running);
}
