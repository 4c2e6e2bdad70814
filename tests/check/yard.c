#include "check/yard.h"
#include "check/fixture.h"

enum { CORNER = 54, SIDE = 20, PIT_COUNT = 21, HEAD_START = 4 };
enum { PIT = 0, FLOOR = 1, HEADSTONE = 3, WALL = 7 };

static Cell take_floor(GRand *random, City *free_floor)
{
    Cell cell = {.z = 1};
    do {
        cell.x = CORNER + g_rand_int_range(random, 0, SIDE);
        cell.y = CORNER + g_rand_int_range(random, 0, SIDE);
    } while (free_floor->columns[cell.y][cell.x] != FLOOR);
    free_floor->columns[cell.y][cell.x] = PIT;
    return cell;
}

Game *yard_game(guint32 seed)
{
    static const uint8_t periods[] = {2, 3, 5, 0};
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Game *game = bare_game((Cell){0});
    build(game, CORNER - 1, CORNER - 1, CORNER + SIDE, CORNER + SIDE, WALL);
    build(game, CORNER, CORNER, CORNER + SIDE - 1, CORNER + SIDE - 1, FLOOR);
    City free_floor = game->cities[0];
    for (int i = 0; i < PIT_COUNT + (seed % 3 ? 0 : 12); i++) {
        const Cell cell = take_floor(random, &free_floor);
        game->cities[0].columns[cell.y][cell.x] = i < PIT_COUNT ? PIT : HEADSTONE;
    }
    Levels *levels = &game->levels;
    levels->start = take_floor(random, &free_floor);
    levels->time = 200;
    levels->ammo = 0;
    levels->energy = g_rand_int_range(random, 3, 10);
    levels->pace = PACE_TURNS;
    Rescue *rescue = levels->rescues;
    *rescue = (Rescue){.own = OWN_CHASERS, .goals = GOAL_CLEAR};
    while (rescue->chaser_count < CHASER_MAX_COUNT) {
        Chaser zombie = chaser_new(CHASER_ZOMBIE, take_floor(random, &free_floor));
        zombie.period = periods[seed % G_N_ELEMENTS(periods)];
        if (cell_distance(zombie.home, levels->start) > HEAD_START)
            rescue->chasers[rescue->chaser_count++] = zombie;
    }
    return game;
}
