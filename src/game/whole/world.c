#include "game/whole/world.h"

#include "game/message/bank.h"

World world_from_rescue(const Game *game, int rescue)
{
    World world = {.columns = game_city_of(game, rescue)->columns,
                   .tweaks = game->levels.tweaks,
                   .camera = game->levels.camera};
    for (int number = 1; number <= SAYING_LAST; number++)
        world.random_calls[number - 1] = message_random_calls(&game->messages, number);
    const Rescue *own = &game->levels.rescues[rescue];
    for (int i = 0; i < own->thing_count; i++)
        world_add_thing(&world, level_thing_from(own->things[i]));
    return world;
}
