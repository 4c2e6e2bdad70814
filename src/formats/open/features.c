#include "formats/open/features.h"

#include "game/attempt.h"
#include "game/look/backdrop.h"
#include "game/scenery.h"

G_STATIC_ASSERT((int)TRAIT_FRIEND == GOAL_RESCUE && (int)TRAIT_COLLECT == GOAL_COLLECT &&
                (int)TRAIT_CLEAR == GOAL_CLEAR);

Traits traits_of(const Levels *levels, int rescue)
{
    const Rescue *own = &levels->rescues[rescue];
    Traits traits = rescue_goals(own) & (TRAIT_FRIEND | TRAIT_CLEAR);
    if (levels_number_in(levels, rescue, LEVEL_PACE) == PACE_TURNS)
        traits |= TRAIT_TURNS;
    for (const Thing *thing = own->things; thing < own->things + own->thing_count; thing++)
        if (thing->kind == THING_KEY)
            traits |= TRAIT_FIRST_KEY << (thing->number - 1);
        else if (thing->kind == THING_TREASURE)
            traits |= rescue_goals(own) & TRAIT_COLLECT;
    return traits;
}

bool any_rescue_is(const Levels *levels, unsigned with, unsigned without)
{
    for (int rescue = 0; rescue < levels->rescue_count; rescue++)
        if ((traits_of(levels, rescue) & (with | without)) == with)
            return true;
    return false;
}

bool any_rescue_has_thing(const Levels *levels, ThingKind kind)
{
    for (int rescue = 0; rescue < levels->rescue_count; rescue++)
        for (int i = 0; i < levels->rescues[rescue].thing_count; i++)
            if (levels->rescues[rescue].things[i].kind == kind)
                return true;
    return false;
}

bool item_is_used(const Game *game, ItemId id)
{
    const Levels *levels = &game->levels;
    switch (id) {
    case ITEM_KEYS: return any_rescue_has_thing(levels, THING_KEY);
    case ITEM_TREASURE: return any_rescue_is(levels, TRAIT_COLLECT | TRAIT_FRIEND, 0);
    case ITEM_CHASERS:
        return any_rescue_is(levels, TRAIT_CLEAR | TRAIT_FRIEND, 0) ||
               any_rescue_is(levels, TRAIT_CLEAR | TRAIT_COLLECT, 0);
    default: return true;
    }
}

static Features features_of_rescue(const Levels *levels, int number)
{
    const Rescue *rescue = &levels->rescues[number];
    if (rescue->thing_count > 0)
        return FEATURE_THINGS | FEATURE_CHASERS;
    return rescue_attempt_goals(rescue) || traits_of(levels, number) & TRAIT_TURNS ? FEATURE_CHASERS
                                                                                   : 0;
}

Features features_of(const Game *game)
{
    Features features = game_city_count(game) > 1 ? FEATURE_CHASERS : 0;
    features |= game_has_own_screens(game) ? FEATURE_SCREENS : 0;
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++) {
        const Scenery scenery = scenery_of(game, rescue);
        features |= features_of_rescue(&game->levels, rescue) |
                    (colours_vary(&scenery.colours) ? FEATURE_COLOUR : 0);
    }
    return features | (music_count(&game->music) > 0 ? FEATURE_MUSIC : 0);
}

uint8_t slowest_pace_of(const Levels *levels)
{
    int slowest = 0;
    for (int rescue = 0; rescue < levels->rescue_count; rescue++) {
        const int pace = levels_number_in(levels, rescue, LEVEL_PACE);
        slowest = pace > 0 && (slowest == 0 || pace < slowest) ? pace : slowest;
    }
    return slowest;
}
