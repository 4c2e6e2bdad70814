#include "engine/crowd.h"

#include "game/attempt.h"
#include "rules/in_memory.h"
#include "rules/place.h"

Game *crowd_game(int floor)
{
    Game *game = rig_game();
    memset(&game->cities[0], (1 << floor) - 1, sizeof game->cities[0]);
    game->levels.start = (Cell){CITY_SIDE / 2, CITY_SIDE / 2, floor};
    game->levels.rescues[0] = (Rescue){.own = OWN_CHASERS, .goals = GOAL_ESCAPE};
    return game;
}

Cell crowd_cell(const Game *game, GRand *random)
{
    Cell cell = game->levels.start;
    cell.x += g_rand_int_range(random, 0, CROWD_SIDE) - CROWD_SIDE / 2;
    cell.y += g_rand_int_range(random, 0, CROWD_SIDE) - CROWD_SIDE / 2;
    return cell;
}

static bool is_taken(const Game *game, Cell cell)
{
    const Rescue *rescue = &game->levels.rescues[0];
    bool is_so = memcmp(&cell, &game->levels.start, sizeof cell) == 0;
    for (int i = 0; i < rescue->chaser_count; i++)
        is_so |= memcmp(&cell, &rescue->chasers[i].home, sizeof cell) == 0;
    for (int i = 0; i < rescue->thing_count; i++)
        is_so |= memcmp(&cell, &rescue->things[i].cell, sizeof cell) == 0;
    return is_so;
}

static Cell free_cell(const Game *game, GRand *random)
{
    for (;;) {
        const Cell cell = crowd_cell(game, random);
        if (!is_taken(game, cell))
            return cell;
    }
}

void crowd_add_chasers(Game *game, GRand *random, ChaserKind kind, int count)
{
    Rescue *rescue = &game->levels.rescues[0];
    for (int i = 0; i < count; i++) {
        const Chaser chaser = chaser_new(kind, free_cell(game, random));
        rescue->chasers[rescue->chaser_count++] = chaser;
    }
}

void crowd_add_things(Game *game, GRand *random, ThingKind kind, int count)
{
    Rescue *rescue = &game->levels.rescues[0];
    const int numbers = MIN(thing_number_limit(kind), LINK_COUNT);
    for (int i = 0; i < count; i++) {
        const Thing thing = {kind, numbers ? 1 + i % numbers : 0, free_cell(game, random)};
        rescue->things[rescue->thing_count++] = thing;
    }
}

void crowd_keep_going(Spectrum *spectrum)
{
    enum { PLENTY = 20 };
    Variables *variables = rig_variables(spectrum);
    variables->ammo.low = variables->player_energy.low = variables->friend_energy.low = PLENTY;
    variables->time.high = 2;
    variables->ticks_left = TICKS_UNLIMITED;
}

int crowd_chasers_in_view(Spectrum *spectrum)
{
    const State state = memory_state(spectrum->memory);
    const Variables *variables = &state.variables;
    int count = 0;
    for (int i = OBJECT_FIRST_ANT; i < state_object_count(&state); i++) {
        const Object *chaser = &state.objects[i];
        const int8_t dx = chaser->x - variables->origin_x, dy = chaser->y - variables->origin_y;
        const int u = VIEW_U(variables->view, dx, dy), v = VIEW_V(variables->view, dx, dy);
        const unsigned row = PLACE_ROW(u, v, chaser->z), column = PLACE_COLUMN(u, v);
        count += row < PLACE_COUNT && column < PLACE_COUNT - 1;
    }
    return count;
}
