#include "check/chase.h"

#include "game/whole/world.h"

/* In the city, so never rescued, and too high ever to be found. */
static const Cell out_of_the_way = {0, 0, 100};

/* Of the things, only doors are anything to a chaser. */
static World world_of(const Chase *chase, const Game *game)
{
    const Rescue *level = &game->levels.rescues[chase->showing.level];
    const World whole = world_from_rescue(game, chase->showing.level);
    World world = {game->cities[chase->showing.city].columns, whole.tweaks, whole.camera};
    memcpy(world.random_calls, whole.random_calls, sizeof world.random_calls);
    for (int i = 0; i < level->thing_count && showing_has_level(chase->showing, game); i++)
        if (level->things[i].kind == THING_DOOR)
            world_add_thing(&world, whole.things[i]);
    return world;
}

void chase_begin(Chase *chase, const Game *game, Showing showing, Cell stand_in)
{
    *chase = (Chase){.showing = showing};
    chase->world = world_of(chase, game);
    Attempt attempt = attempt_from_levels(&game->levels, showing.level, 0);
    attempt.start = position_from_cell(stand_in);
    attempt.spot = position_from_cell(out_of_the_way);
    if (attempt.goals || !showing_has_level(showing, game))
        attempt.goals = GOAL_RESCUE;
    if (!showing_has_level(showing, game))
        attempt.chaser_count = 0;
    Chaser chasers[CHASER_MAX_COUNT];
    for (int i = levels_chasers_in(&game->levels, showing.level, chasers); i-- > 0;) {
        object_move_to(&chase->state.objects[OBJECT_FIRST_ANT + i], chasers[i].home);
        for (int age = 0; age < CHASE_TRAIL_LENGTH; age++)
            chase->trails[i][age] = chasers[i].home;
    }
    simulation_begin(&chase->state, &chase->world, &attempt);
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
    chase->world.columns = game->cities[chase->showing.city].columns;
    chase->bites +=
        simulation_tick(&chase->state, &chase->world, 0).messages >> SAY_PLAYER_BITTEN & 1;
    chase->ticks++;
    for (int ant = 0; ant < chase_chaser_count(chase); ant++) {
        Cell *trail = chase->trails[ant];
        memmove(trail + 1, trail, (CHASE_TRAIL_LENGTH - 1) * sizeof *trail);
        trail[0] = object_cell(&chase->state.objects[OBJECT_FIRST_ANT + ant]);
    }
}
