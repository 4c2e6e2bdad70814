#include "check/chase.h"

/* In the city, so never rescued, and too high ever to be found. */
static const Cell out_of_the_way = {0, 0, 100};

void chase_begin(Chase *chase, const Game *game, Cell stand_in)
{
    *chase = (Chase){0};
    World world = world_from_game(game);
    Attempt attempt = attempt_from_levels(&game->levels, 0, 0);
    attempt.start = position_from_cell(stand_in);
    attempt.spot = position_from_cell(out_of_the_way);
    for (int ant = 0; ant < ANT_COUNT; ant++) {
        object_move_to(&chase->state.objects[OBJECT_FIRST_ANT + ant], game->levels.ant_homes[ant]);
        for (int age = 0; age < CHASE_TRAIL_LENGTH; age++)
            chase->trails[ant][age] = game->levels.ant_homes[ant];
    }
    simulation_begin(&chase->state, &world, &attempt);
}

void chase_move_stand_in(Chase *chase, Cell cell)
{
    Object *player = &chase->state.objects[OBJECT_PLAYER];
    object_move_to(player, cell);
    player->fall = player->stun = 0;
    player->pose = POSE_STANDING;
}

void chase_tick(Chase *chase, const Game *game)
{
    Variables *variables = &chase->state.variables;
    variables->player_energy.low = variables->time.low = G_MAXUINT8;
    variables->ticks_left = TICKS_UNLIMITED;
    World world = world_from_game(game);
    chase->bites += simulation_tick(&chase->state, &world, 0).messages >> SAY_PLAYER_BITTEN & 1;
    chase->ticks++;
    for (int ant = 0; ant < ANT_COUNT; ant++) {
        Cell *trail = chase->trails[ant];
        memmove(trail + 1, trail, (CHASE_TRAIL_LENGTH - 1) * sizeof *trail);
        trail[0] = object_cell(&chase->state.objects[OBJECT_FIRST_ANT + ant]);
    }
}
