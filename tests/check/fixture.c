#include "check/fixture.h"
#include "formats/parts/templates.h"

void spot_set_cell(Levels *levels, int index, Cell cell)
{
    const SpotId id = spot_id(levels, index);
    levels->rescues[id.rescue].spots[id.spot] = cell;
}

Game *bare_game(Cell spot)
{
    static Game starter; /* loading it takes longer than most checks */
    if (!starter.levels.rescue_count)
        template_load(TEMPLATE_STARTER, &starter);
    Game *game = g_memdup2(&starter, sizeof starter);
    game->cities[0] = (City){0};
    game->levels = (Levels){.time = 1001,
                            .rescue_count = 1,
                            .ammo = 20,
                            .energy = 20,
                            .ant_period = 2,
                            .start = {60, 132, 0}};
    game->levels.rescues[0].spots[0] = spot;
    for (int ant = 0; ant < ANT_COUNT; ant++)
        game->levels.ant_homes[ant] = (Cell){56 + 2 * ant, 90, 0};
    return game;
}

void build(Game *game, int x0, int y0, int x1, int y1, uint8_t column)
{
    for (int y = y0; y <= y1; y++)
        for (int x = x0; x <= x1; x++)
            game->cities[0].columns[y][x] = column;
}

Game *tunnel_game(int length)
{
    Game *game = bare_game((Cell){64, 101, 4});
    build(game, 63, 100, 65, 103, COLUMN_FULL);
    build(game, 50, 104, 78, 101 + length, COLUMN_FULL);
    build(game, 64, 101, 64, 101 + length, COLUMN_FULL & ~(1 << 4));
    for (int step = 0; step < 4; step++)
        build(game, 69 - step, 101, 69 - step, 101, (2 << step) - 1);
    return game;
}

Game *moat_game(void)
{
    Game *game = bare_game((Cell){60, 100, 0});
    build(game, 45, 95, 75, 106, 3);
    build(game, 50, 100, 70, 101, 0);
    build(game, 60, 107, 60, 107, 1);
    game->levels.ant_homes[1] = (Cell){50, 100, 0};
    return game;
}

void play_ten_rescues(Levels *levels)
{
    levels->rescue_count = CLASSIC_RESCUE_COUNT;
    for (int rescue = 1; rescue < CLASSIC_RESCUE_COUNT; rescue++)
        levels->rescues[rescue].last_spot = SPOTS_PER_RESCUE - 1;
}

Game *rough_game(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Game *game = bare_game((Cell){0});
    Levels *levels = &game->levels;
    test_random_city(&game->cities[0], random, g_rand_double_range(random, 0, 0.08));
    for (int lump = g_rand_int_range(random, 60, 300); lump > 0; lump--) {
        int x = g_rand_int_range(random, 0, 120), y = g_rand_int_range(random, 0, 120);
        build(game, x, y, x + g_rand_int_range(random, 0, 8), y + g_rand_int_range(random, 0, 8),
              g_rand_boolean(random) ? (2 << g_rand_int_range(random, 0, CITY_HEIGHT)) - 1
                                     : g_rand_int_range(random, 0, COLUMN_FULL + 1));
    }
    levels->tweaks = seed % 8;
    play_ten_rescues(levels);
    for (int index = 0; index < spot_count(levels); index++) {
        Cell cell = {g_rand_int_range(random, 0, CITY_SIDE),
                     g_rand_int_range(random, 0, CITY_SIDE)};
        cell.z = g_rand_int_range(random, 0, CITY_HEIGHT + 1);
        while (city_has_block(&game->cities[0], cell.x, cell.y, cell.z))
            cell.z++;
        while (cell.z && !city_has_block(&game->cities[0], cell.x, cell.y, cell.z - 1))
            cell.z--;
        spot_set_cell(levels, index, cell);
    }
    return game;
}

Spots *spots_of(const Game *game)
{
    return spots_new_for(game, NULL);
}

State opening_state(const Game *game, const World *world, int index)
{
    State state = {0};
    const SpotId id = spot_id(&game->levels, index);
    Attempt attempt = attempt_from_levels(&game->levels, id.rescue, id.spot);
    simulation_begin(&state, world, &attempt);
    return state;
}

HeldKeys random_move(GRand *random)
{
    static const HeldKeys moves[] = {0,
                                     HELD_V,
                                     HELD_V,
                                     HELD_C,
                                     HELD_V | HELD_M | HELD_N,
                                     HELD_V | HELD_SYM,
                                     HELD_M,
                                     HELD_C | HELD_V,
                                     HELD_C | HELD_M};
    return moves[g_rand_int_range(random, 0, G_N_ELEMENTS(moves))];
}
