/* What the maze and the spiral stair make is played through by the rules, friend and all. */
#include "check/search.h"
#include "game/attempt.h"
#include "game/city_edit/tool.h"
#include "game/marker.h"
#include "game/whole/world.h"
#include "support/games.h"
#include "support/test.h"

enum { EFFORT = 1 << 22 };

/* An empty city with one rescue, whose ants are walled in far away. */
static Game *bare_game(void)
{
    Game *game = test_template(TEMPLATE_STARTER);
    game->cities[0] = (City){0};
    game->levels.rescue_count = 1;
    game->levels.time = level_number_range(LEVEL_TIME).highest;
    for (int y = 0; y < 3; y++)
        memset(game->cities[0].columns[y], COLUMN_FULL, 2 * ANT_COUNT + 1);
    for (int ant = 0; ant < ANT_COUNT; ant++) {
        game->cities[0].columns[1][2 * ant + 1] = 0;
        marker_set_cell(&game->levels, MARKER_FIRST_HOME + ant, (Cell){2 * ant + 1, 1, 0});
    }
    return game;
}

static void drag(City *city, const char *name, ToolOptions options, uint32_t seed, GridPoint from,
                 GridPoint to)
{
    const StrokeSettings settings = {options, EFFECT_BUILD, .may_add = COLUMN_FULL, .seed = seed};
    Stroke stroke;
    stroke_begin(&stroke, tools[tool_index(name)], &settings, (Voxel){from.x, from.y, 0}, false);
    stroke_extend(&stroke, to);
    stroke_apply(&stroke, city);
}

static void assert_rescued(Game *game, Cell start, Cell spot)
{
    marker_set_cell(&game->levels, MARKER_START, start);
    marker_set_cell(&game->levels, marker_of_spot(0, 0), spot);
    g_autoptr(Spots) spots = spots_new_for(game, NULL);
    g_assert_cmpint(spots->ways[0].reach, ==, REACH_ON_FOOT);
    g_assert_nonnull(spots->ways[0].back.steps);

    const World world = world_from_rescue(game, 0);
    const Attempt attempt = attempt_from_levels(&game->levels, 0, 0);
    State state = {0};
    for (int ant = 0; ant < ANT_COUNT; ant++)
        object_move_to(&state.objects[OBJECT_FIRST_ANT + ant],
                       marker_cell(&game->levels, MARKER_FIRST_HOME + ant));
    simulation_begin(&state, &world, &attempt);
    g_autoptr(GArray) keys = search_rescue(&world, &state, spots, 0, EFFORT, NULL, NULL);
    g_assert_nonnull(keys);
    g_assert_cmpuint(keys_rescue_length(&world, &state, keys), >, 0);
}

/* Opposite corners near the city's edge, in any order. */
static void random_corners(GRand *random, int least, int most, GridPoint *from, GridPoint *to)
{
    const int left = 60, right = left + g_rand_int_range(random, least, most + 1) - 1;
    const int bottom = 116, top = bottom - g_rand_int_range(random, least, most + 1) + 1;
    const bool leftward = g_rand_boolean(random), upward = g_rand_boolean(random);
    *from = (GridPoint){leftward ? right : left, upward ? bottom : top};
    *to = (GridPoint){leftward ? left : right, upward ? top : bottom};
}

static int rounds(void)
{
    return g_test_slow() ? 400 : 16;
}

TEST(walking, a_maze_is_walked_from_door_to_door_and_back_with_the_friend)
{
    for (int seed = 0; seed < rounds(); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree Game *game = bare_game();
        const int paths = 1 + seed % 3;
        GridPoint from, to;
        random_corners(random, 2 * paths + 3, 25, &from, &to);
        /* The far door opens on a shut yard, so the only way is through the maze. */
        const int onward = to.y > from.y ? 1 : -1, inward = to.x > from.x ? -1 : 1;
        drag(&game->cities[0], "maze", (ToolOptions){paths, 2}, seed, from, to);
        const City maze = game->cities[0];
        drag(&game->cities[0], "rectangle", (ToolOptions){1, 2}, 0, (GridPoint){from.x, to.y},
             (GridPoint){to.x, to.y + 9 * onward});
        memcpy(game->cities[0].columns[to.y], maze.columns[to.y], CITY_SIDE);
        game->cities[0].columns[to.y + 5 * onward][to.x + 2 * inward] = 1;
        g_test_message("seed %d", seed);
        assert_rescued(game, (Cell){64, 130, 0}, (Cell){to.x + 2 * inward, to.y + 5 * onward, 1});
    }
}

TEST(walking, a_maze_fills_its_box_and_has_one_way_between_any_two_places)
{
    for (int seed = 0; seed < rounds(); seed++) {
        const int width = 5 + 2 * (seed % 9), depth = seed == 0 ? CITY_SIDE - 1 : 5 + seed % 7 * 2;
        City city = {0};
        drag(&city, "maze", (ToolOptions){1, 1}, seed, (GridPoint){0, 0},
             (GridPoint){width - 1, depth - 1});
        g_assert_true(voxel_equal(box_size(city_bounds(&city)), (Voxel){width, depth, 1}));

        uint8_t values[CITY_SIDE * CITY_SIDE];
        for (int i = 0; i < width * depth; i++)
            values[i] = city.columns[i / width][i % width];
        Stencil reached = {width, depth};
        stencil_flood(&reached, values, (GridPoint){1, 0});
        int cells = 0, joins = 0;
        for (int i = 0; i < width * depth; i++) {
            const int x = i % width, y = i / width;
            g_assert_cmpint(reached.cells[y][x], ==, !values[i]);
            cells += reached.cells[y][x];
            joins += reached.cells[y][x] * (reached.cells[y + 1][x] + reached.cells[y][x + 1]);
        }
        g_assert_cmpint(joins, ==, cells - 1);
    }
}

typedef struct {
    GridPoint from, to;
    int height;
} Spiral;

static Spiral build_spiral(City *city, int seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    const ToolOptions options = {1 + seed / 2 % 3, CITY_HEIGHT - seed / 6 % 3, seed % 2};
    Spiral spiral = {.height = options.height};
    const int least = 2 * options.size + 1;
    random_corners(random, least, seed < 6 ? least : 12, &spiral.from, &spiral.to);
    drag(city, "spiral", options, 0, spiral.from, spiral.to);
    g_test_message("seed %d", seed);
    return spiral;
}

/* The cell of the top step that is on the outside, next to the lowest step. */
static Cell top_step(const City *city, Spiral spiral)
{
    Cell cell = {spiral.from.x, spiral.from.y, spiral.height};
    while (!city_has_block(city, cell.x, cell.y, cell.z - 1)) {
        g_assert_cmpint(cell.y, !=, spiral.to.y);
        cell.y += spiral.to.y > spiral.from.y ? 1 : -1;
    }
    return cell;
}

TEST(walking, the_friend_is_fetched_from_the_top_of_a_spiral_stair)
{
    for (int seed = 0; seed < rounds(); seed++) {
        g_autofree Game *game = bare_game();
        const Spiral spiral = build_spiral(&game->cities[0], seed);
        assert_rescued(game, (Cell){64, 130, 0}, top_step(&game->cities[0], spiral));
    }
}

/* The stair is in a yard whose only way out is a gangway from its top step. */
TEST(walking, the_friend_is_led_up_a_spiral_stair)
{
    for (int seed = 0; seed < rounds(); seed++) {
        g_autofree Game *game = bare_game();
        const Spiral spiral = build_spiral(&game->cities[0], seed);
        const Cell top = top_step(&game->cities[0], spiral);
        drag(&game->cities[0], "rectangle", (ToolOptions){1, spiral.height}, 0, (GridPoint){54, 98},
             (GridPoint){77, 122});
        const int outward = spiral.to.x > spiral.from.x ? -1 : 1;
        for (int x = top.x; x > 54 && x < 77; x += outward)
            city_set_block(&game->cities[0], x, top.y, top.z - 1, true);
        assert_rescued(game, (Cell){56, 120, 0}, (Cell){75, 120, 0});
    }
}
