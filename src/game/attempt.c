#include "game/attempt.h"

Attempt attempt_from_levels(const Levels *levels, int rescue, int spot)
{
    Attempt attempt = {
        .start = position_from_cell(levels->start),
        .spot = position_from_cell(levels->rescues[rescue].spots[spot]),
        .time = {levels->time >> 8, levels->time & 0xFF},
        .ammo = levels->ammo,
        .energy = levels->energy,
        .ant_period = levels->ant_period,
        .rescues_done = rescue,
    };
    for (int ant = 0; ant < ANT_COUNT; ant++)
        attempt.ant_homes[ant] = position_from_cell(levels->ant_homes[ant]);
    return attempt;
}

World world_from_game(const Game *game)
{
    World world = {.columns = game->cities[0].columns,
                   .tweaks = game->levels.tweaks,
                   .camera = game->levels.camera};
    for (int number = 1; number <= MESSAGE_COUNT; number++)
        world.random_calls[number - 1] = message_random_calls(&game->messages, number);
    return world;
}
