/* Things, chasers and cities in the model: placing them, and what selections do with them. */
#include "check/chase.h"
#include "game/cities.h"
#include "game/city_edit/selection.h"
#include "game/links.h"
#include "game/misplaced.h"
#include "game/placing.h"
#include "game/rescues.h"
#include "render/level_scene.h"
#include "support/games.h"
#include "support/test.h"

#define assert_same(a, b) g_assert_cmpmem(&(a), sizeof(a), &(b), sizeof(b))
#define assert_cell(cell, ...) g_assert_true(cell_equal(cell, (Cell){__VA_ARGS__}))

static Game *bare_game(void)
{
    Game *game = g_new(Game, 1);
    test_plain_game(game);
    game->cities[0] = (City){0};
    return game;
}

static Marker put(Game *game, int level, int kind, int number, Cell cell)
{
    Piece piece = piece_new(kind, cell);
    piece.number = number ? number : piece.number;
    g_assert_null(placing_put(&game->levels, level, piece));
    return placing_find(&game->levels, level, piece_is_chaser(piece), cell);
}

static void assert_refused(Game *game, Piece piece, const char *words)
{
    const Levels before = game->levels;
    g_autofree char *reason = placing_put(&game->levels, 0, piece);
    g_assert_nonnull(strstr(reason, words));
    assert_same(before, game->levels);
}

TEST(placing, every_marker_has_a_cell_of_its_own)
{
    Levels levels = {0};
    for (Marker marker = 0; marker < MARKER_COUNT; marker++)
        marker_set_cell(&levels, marker, (Cell){marker & 0xFF, marker >> 8, 1});
    for (Marker marker = 0; marker < MARKER_COUNT; marker++)
        assert_cell(marker_cell(&levels, marker), marker & 0xFF, marker >> 8, 1);
    g_assert_cmpint(marker_index(marker_of_thing(31, 63)), ==, 63);
    g_assert_cmpint(marker_of_thing(31, 63), ==, MARKER_COUNT - 1);
    g_assert_cmpint(marker_kind(marker_of_chaser(7, 20)), ==, MARKER_KIND_CHASER);
    g_assert_cmpint(marker_rescue(marker_of_own_start(9)), ==, 9);
}

TEST(placing, the_first_chaser_joins_the_five_ants_as_they_were)
{
    g_autofree Game *game = bare_game();
    Chaser ants[CHASER_MAX_COUNT];
    levels_chasers_in(&game->levels, 5, ants);
    put(game, 5, PIECE_GUARD, 0, (Cell){9, 9, 0});
    const Rescue *level = &game->levels.rescues[5];
    g_assert_cmpint(level->chaser_count, ==, ANT_COUNT + 1);
    g_assert_cmpmem(level->chasers, ANT_COUNT * sizeof(Chaser), ants, ANT_COUNT * sizeof(Chaser));
    placing_remove_chasers(&game->levels, 5);
    g_assert_cmpint(placing_chaser_count(&game->levels, 5), ==, 0);
    g_assert_cmpint(placing_chaser_count(&game->levels, 4), ==, ANT_COUNT);
}

TEST(placing, limits_are_told_and_change_nothing)
{
    g_autofree Game *game = bare_game();
    const Levels original = game->levels;
    assert_refused(game, piece_new(THING_DOOR, (Cell){130, 4, 0}), "inside the city");
    assert_refused(game, piece_new(THING_FLIP, (Cell){4, 4, 6}), "six blocks");
    put(game, 0, THING_PORTAL, 1, (Cell){0, 0, 0});
    put(game, 0, THING_PORTAL, 1, (Cell){1, 0, 0});
    put(game, 0, THING_PORTAL, 1, (Cell){1, 0, 0});
    assert_refused(game, piece_new(THING_PORTAL, (Cell){2, 0, 0}), "both its ends");
    for (int x = 0; x < THING_MAX_COUNT; x++)
        put(game, 0, THING_TREASURE, 0, (Cell){x, 0, 0});
    put(game, 0, THING_EXIT, 0, (Cell){3, 0, 0});
    assert_refused(game, piece_new(THING_EXIT, (Cell){3, 1, 0}), "64 things");
    for (int count = THING_MAX_COUNT; count > 0; count--)
        placing_remove(&game->levels, marker_of_thing(0, count / 2));
    assert_same(original, game->levels);
    for (int x = ANT_COUNT; x < CHASER_MAX_COUNT; x++)
        put(game, 0, PIECE_GUARD, 0, (Cell){x, 0, 0});
    assert_refused(game, piece_new(PIECE_GUARD, (Cell){3, 1, 0}), "21 chasers");
}

static void assert_misplaced(const Game *game, const char *expected)
{
    g_autofree char *words = misplaced_describe(game, 0);
    g_assert_cmpstr(words, ==, expected);
}

TEST(placing, what_is_buried_or_shares_a_place_is_named)
{
    g_autofree Game *game = bare_game();
    const Cell hidden = {4, 4, 0}, open = {6, 4, 0};
    city_set_block(&game->cities[0], hidden.x, hidden.y, hidden.z, true);
    const Marker flip = put(game, 0, THING_FLIP, 1, hidden);
    placing_add(&game->levels, 0, piece_new(THING_KEY, hidden));
    put(game, 0, THING_TREASURE, 0, open);
    put(game, 0, PIECE_GUARD, 0, open);
    assert_misplaced(game, NULL);
    placing_remove(&game->levels, flip);
    assert_misplaced(game, "Key 1 at 4,4,0 is inside a block");
    placing_add(&game->levels, 0, piece_new(PIECE_FIRST_CHASER + CHASER_ZOMBIE, open));
    assert_misplaced(game, "Guard and Zombie share the place 6,4,0, and 1 more is misplaced");
}

TEST(placing, the_games_markers_stand_in_the_city_of_the_levels_that_use_them)
{
    g_autofree Game *game = bare_game();
    Levels *levels = &game->levels;
    cities_insert(game, 1);
    levels->rescues[0].city = 1;
    g_assert_cmpint(marker_city(levels, MARKER_START), ==, 1);
    g_assert_cmpint(marker_city(levels, marker_of_spot(1, 0)), ==, 0);
    g_assert_false(marker_belongs_to_city(levels, MARKER_START, 0) ||
                   marker_belongs_to_city(levels, MARKER_START, 1));
    rescue_set_start(&levels->rescues[0], &levels->start);
    g_assert_true(marker_belongs_to_city(levels, MARKER_START, 0));
    g_assert_true(marker_belongs_to_city(levels, marker_of_own_start(0), 1));
}

TEST(placing, a_map_shows_one_level_and_its_citys_spots)
{
    g_autofree Game *game = bare_game();
    cities_insert(game, 1);
    const int level = cities_add_level(game, 1);
    put(game, 0, THING_KEY, 1, (Cell){5, 5, 0});
    put(game, level, THING_EXIT, 0, (Cell){5, 5, 0});
    MarkerList shown = markers_on_show(&game->levels, showing_of_level(game, level), MARKER_NONE);
    g_assert_cmpint(shown.count, ==, 3 + ANT_COUNT);
    for (int i = 0; i < shown.count; i++)
        g_assert_cmpint(marker_rescue(shown.markers[i]), ==, level);
    rescues_set_goals(game, level, GOAL_ESCAPE);
    shown = markers_on_show(&game->levels, showing_of_level(game, level), MARKER_NONE);
    g_assert_cmpint(shown.count, ==, 2 + ANT_COUNT);
    Figure figures[PIECE_MAX_COUNT];
    g_assert_cmpint(level_figures(game, 0, VIEW_TOP, figures), ==, 1);
    g_assert_true(figures[0].sprite == &game->sprites[sprite_index_of_frame(FRAME_KEY)]);
    g_assert_cmpint(level_figures(game, 1, 0, figures), ==, 0);
}

TEST(placing, all_that_work_together_are_linked_and_no_others)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    for (int round = 0; round < 100; round++) {
        Rescue level = {.thing_count = g_rand_int_range(random, 0, THING_MAX_COUNT + 1)};
        for (int i = 0; i < level.thing_count; i++)
            level.things[i] =
                (Thing){g_rand_int_range(random, THING_KEY, THING_PORTAL + 1),
                        g_rand_int_range(random, 1, 3 + round % 3),
                        {g_rand_int_range(random, 0, 7), g_rand_int_range(random, 0, 7), i % 2}};
        Links links;
        links_find(&links, &level);
        bool linked[THING_MAX_COUNT] = {0};
        for (const Link *link = links.links; link < links.links + links.link_count; link++) {
            g_assert_true(piece_works(piece_of_thing(level.things[link->from]),
                                      piece_of_thing(level.things[link->to])));
            linked[links.groups[link->from]] = linked[links.groups[link->to]] = true;
        }
        for (int a = 0; a < level.thing_count; a++)
            for (int b = 0; b < level.thing_count; b++)
                if (a != b &&
                    piece_works(piece_of_thing(level.things[a]), piece_of_thing(level.things[b])))
                    g_assert_true(linked[links.groups[a]] && linked[links.groups[b]]);
    }
}

/* In the second city: a slab of 5 by 3 with a key and a guard on it, and a door in its corner. The
 * level after has a treasure there, and the first level a key in the same place in its own city. */
static Game *slab_game(Sight *sight, Selection *selection)
{
    Game *game = bare_game();
    cities_insert(game, 1);
    const int level = cities_add_level(game, 1);
    placing_remove_chasers(&game->levels, level);
    rescues_duplicate(&game->levels, level);
    for (int i = 0; i < 15; i++)
        city_set_block(&game->cities[1], 10 + i % 5, 10 + i / 5, 0, true);
    put(game, level, THING_KEY, 2, (Cell){11, 10, 1});
    put(game, level, THING_DOOR, 2, (Cell){14, 12, 0});
    put(game, level, THING_EXIT, 0, (Cell){40, 10, 0});
    put(game, level, PIECE_GUARD, 7, (Cell){12, 11, 1});
    put(game, level + 1, THING_TREASURE, 0, (Cell){10, 10, 1});
    put(game, 0, THING_KEY, 1, (Cell){11, 10, 1});
    *sight = (Sight){COLUMN_FULL, showing_of_level(game, level)};
    selection_pick(selection, &game->cities[1], COLUMN_FULL, (Voxel){10, 10, 0}, 0, false);
    return game;
}

TEST(placing, pieces_move_and_turn_with_their_building)
{
    Sight sight;
    Selection selection;
    g_autofree Game *game = slab_game(&sight, &selection),
                    *original = g_memdup2(game, sizeof *game);
    const Rescue *level = &game->levels.rescues[sight.showing.level];
    selection_move(&selection, game, sight, (Voxel){10, 0, 2});
    assert_cell(level->things[0].cell, 21, 10, 3);
    assert_cell(level->things[1].cell, 24, 12, 2);
    assert_cell(level->things[2].cell, 40, 10, 0);
    assert_cell(level[1].things[0].cell, 20, 10, 3);
    assert_cell(game->levels.rescues[0].things[0].cell, 11, 10, 1);
    assert_same(game->cities[0], original->cities[0]);

    selection_change(&selection, game, sight, CLIP_FLIP_Y);
    g_assert_cmpint(level->chasers[0].facing, ==, FACING_Y_DOWN);
    selection_change(&selection, game, sight, CLIP_FLIP_Y);
    selection_change(&selection, game, sight, CLIP_TURN_RIGHT);
    g_assert_cmpint(level->chasers[0].facing, ==, FACING_X_DOWN);
    assert_cell(level->things[1].cell, 21, 13, 2);
    selection_change(&selection, game, sight, CLIP_TURN_LEFT);
    selection_move(&selection, game, sight, (Voxel){-10, 0, -2});
    g_assert_cmpint(game_diff(game, original), ==, 0);
}

TEST(placing, pieces_are_cut_and_pasted_with_their_building)
{
    Sight sight;
    Selection selection;
    Clip copied, clip;
    g_autofree Game *game = slab_game(&sight, &selection);
    const Rescue *level = &game->levels.rescues[sight.showing.level];
    selection_copy_all(&selection, game, sight, &copied);
    selection_delete_all(&selection, game, sight);
    g_assert_cmpint(level->thing_count + level->chaser_count, ==, 1);
    g_assert_cmpint(level[1].thing_count, ==, 1);
    g_autofree char *text = clip_to_text(&copied, NULL);
    g_assert_true(clip_from_text(&clip, text, NULL, NULL));
    assert_same(clip, copied);

    const Rescue *other = &game->levels.rescues[2];
    sight.showing = showing_of_level(game, 2);
    g_assert_cmpint(selection_paste(&selection, game, sight.showing, &clip), ==, 0);
    selection_move(&selection, game, sight, (Voxel){0, 50, 0});
    assert_cell(other->things[0].cell, 11, 60, 1);
    assert_cell(other->things[1].cell, 14, 62, 0);
    g_assert_cmpint(other->chasers[ANT_COUNT].period, ==, 7);
    assert_same(other->chasers[0].home, game->levels.ant_homes[0]);

    for (int x = 2; x < THING_MAX_COUNT - 1; x++)
        put(game, 2, THING_TIME, 0, (Cell){x, 0, 0});
    g_assert_cmpint(selection_paste(&selection, game, sight.showing, &clip), ==, 1);
    game->engine = ENGINE_ORIGINAL;
    g_assert_cmpint(selection_paste(&selection, game, (Showing){3}, &clip), ==, 3);
    g_assert_true(rescue_is_classic(&game->levels.rescues[3]));

    const char *const faults[] = {"4;1;0;0;0", "4;5;0;0;0;0", "16;0;0;0;0;0", "0;0;0;0;0;7", "key"};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *faulty = g_strdup_printf("%spieces=%s\n", text, faults[i]);
        g_assert_false(clip_from_text(&clip, faulty, NULL, NULL));
    }
}

TEST(placing, levels_keep_their_cities_and_the_view_stays_valid)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autofree Game *game = bare_game(), *before = g_new(Game, 1);
    Showing showing = {0};
    for (int round = 1; round < 250; round++) {
        *before = *game;
        const int city = g_rand_int_range(random, 0, game_city_count(game));
        const int edit = g_rand_int_range(random, 0, 4);
        const bool removes = edit == 0 && game->last_city;
        if (removes) {
            cities_remove(game, city);
        } else if (edit == 1 && game_city_count(game) < cities_limit(game)) {
            cities_duplicate(game, city);
            game->cities[city + 1].columns[0][round % CITY_SIDE] ^= 1;
        } else {
            game->levels.rescues[round % CLASSIC_RESCUE_COUNT].city = city;
            before->levels = game->levels;
        }
        for (int level = 0; level < CLASSIC_RESCUE_COUNT; level++)
            if (!removes || before->levels.rescues[level].city != city)
                assert_same(*game_city_of(game, level), *game_city_of(before, level));
        g_assert_false(levels_has_rescue(&game->levels, CLASSIC_RESCUE_COUNT));
        showing = (round % 2 ? showing_after_edit : showing_of_change)(showing, before, game);
        g_assert_cmpint(showing.city, <=, game->last_city);
        g_assert_cmpint(showing_has_level(showing, game), ==,
                        cities_level_count(game, showing.city) > 0);
    }
}

TEST(placing, the_chase_preview_runs_every_kind_and_doors_hold)
{
    g_autofree Game *game = bare_game();
    rescues_set_goals(game, 0, GOAL_CLEAR);
    placing_remove_chasers(&game->levels, 0);
    for (int kind = 0; kind < CHASER_KIND_COUNT; kind++)
        put(game, 0, PIECE_FIRST_CHASER + kind, 0, (Cell){40 + 10 * kind, 20, 0});
    put(game, 0, THING_DOOR, 1, (Cell){60, 25, 0});
    Chase chase;
    chase_begin(&chase, game, (Showing){0}, (Cell){55, 50, 0});
    g_assert_cmpint(chase_chaser_count(&chase), ==, CHASER_KIND_COUNT);
    int furthest[CHASER_KIND_COUNT] = {0};
    for (int tick = 0; tick < 600; tick++) {
        chase_tick(&chase, game);
        for (int kind = 0; kind < CHASER_KIND_COUNT; kind++)
            furthest[kind] = MAX(furthest[kind], chase.trails[kind][0].y);
    }
    for (int kind = 0; kind < CHASER_KIND_COUNT; kind++)
        if (kind != CHASER_GUARD)
            g_assert_cmpint(furthest[kind], >, 45);
    g_assert_cmpint(furthest[CHASER_GUARD], ==, 24);
    g_assert_cmpint(chase.bites, >, 0);
}
