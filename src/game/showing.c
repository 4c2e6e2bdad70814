#include "game/showing.h"

#include "game/rescues.h"

static int nearest_level(const Game *game, int level)
{
    return CLAMP(level, 0, MAX(rescues_listed(&game->levels) - 1, 0));
}

Showing showing_of_level(const Game *game, int level)
{
    level = nearest_level(game, level);
    return (Showing){level, MIN(game->levels.rescues[level].city, game->last_city)};
}

Showing showing_of_city(const Game *game, int city, int level)
{
    const Showing kept = {nearest_level(game, level), CLAMP(city, 0, game->last_city)};
    for (Showing other = {0, kept.city};
         !showing_has_level(kept, game) && other.level < RESCUE_MAX_COUNT; other.level++)
        if (levels_has_rescue(&game->levels, other.level) && showing_has_level(other, game))
            return other;
    return kept;
}

Showing showing_after_edit(Showing showing, const Game *before, const Game *after)
{
    return showing_has_level(showing, before) ? showing_of_level(after, showing.level)
                                              : showing_of_city(after, showing.city, showing.level);
}

static bool city_differs(const Game *a, const Game *b, int city)
{
    return (city <= a->last_city) != (city <= b->last_city) ||
           memcmp(&a->cities[city], &b->cities[city], sizeof(City)) != 0;
}

static bool level_differs(const Game *a, const Game *b, int level)
{
    return memcmp(&a->levels.rescues[level], &b->levels.rescues[level], sizeof(Rescue)) != 0;
}

Showing showing_of_change(Showing showing, const Game *before, const Game *after)
{
    for (int city = 0; city < CITY_MAX_COUNT; city++)
        if (city_differs(before, after, city))
            return showing_of_city(after, city, showing.level);
    /* One that comes or goes shifts all after it. */
    const bool shifted = rescues_listed(&before->levels) != rescues_listed(&after->levels);
    if (!shifted && level_differs(before, after, showing.level))
        return showing_of_level(after, showing.level);
    for (int level = 0; level < RESCUE_MAX_COUNT; level++)
        if (level_differs(before, after, level))
            return showing_of_level(after, level);
    return showing_after_edit(showing, before, after);
}
