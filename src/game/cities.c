#include "game/cities.h"

#include "game/abilities.h"
#include "game/placing.h"
#include "game/rescues.h"

int cities_limit(const Game *game)
{
    return game_abilities(game)->has_own_levels ? CITY_MAX_COUNT : 1;
}

void cities_insert(Game *game, int at)
{
    memmove(game->cities + at + 1, game->cities + at, (game_city_count(game) - at) * sizeof(City));
    game->cities[at] = (City){0};
    game->last_city++;
    for (int level = 0; level < RESCUE_MAX_COUNT; level++)
        if (levels_has_rescue(&game->levels, level) && game->levels.rescues[level].city >= at)
            game->levels.rescues[level].city++;
}

void cities_duplicate(Game *game, int city)
{
    cities_insert(game, city + 1);
    game->cities[city + 1] = game->cities[city];
}

void cities_remove(Game *game, int city)
{
    memmove(game->cities + city, game->cities + city + 1, (game->last_city - city) * sizeof(City));
    game->cities[game->last_city--] = (City){0};
    for (int level = 0; level < RESCUE_MAX_COUNT; level++) {
        uint8_t *played_in = &game->levels.rescues[level].city;
        *played_in = *played_in == city ? 0 : *played_in - (*played_in > city);
    }
}

int cities_add_level(Game *game, int city)
{
    const int level = game->levels.rescue_count;
    rescues_insert(game, level);
    const Cell start = cell_settle(&game->cities[city], game->levels.start);
    Rescue *added = &game->levels.rescues[level];
    added->city = city;
    rescue_set_start(added, &start);
    placing_adopt_ants(&game->levels, level);
    for (Chaser *ant = added->chasers; ant < added->chasers + added->chaser_count; ant++)
        ant->home = cell_settle(&game->cities[city], ant->home);
    rescues_place_first_spot(game, level);
    return level;
}

int cities_level_count(const Game *game, int city)
{
    int count = 0;
    for (int level = 0; level < RESCUE_MAX_COUNT; level++)
        count +=
            levels_has_rescue(&game->levels, level) && game->levels.rescues[level].city == city;
    return count;
}
