#include "formats/open/features.h"

static Features features_of_rescue(const Levels *levels, int number)
{
    const Rescue *rescue = &levels->rescues[number];
    if (rescue->thing_count > 0)
        return FEATURE_THINGS | FEATURE_CHASERS;
    const bool takes_turns = levels_number_in(levels, number, LEVEL_PACE) == PACE_TURNS;
    return rescue->own & OWN_CHASERS || rescue->goals || takes_turns ? FEATURE_CHASERS : 0;
}

Features features_of(const Game *game)
{
    Features features = game_city_count(game) > 1 ? FEATURE_CHASERS : 0;
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++)
        features |= features_of_rescue(&game->levels, rescue);
    return features;
}
