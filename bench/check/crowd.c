#include "crowd.h"
#include "check/survey.h"

void crowd_level(Game *game, int rescue, guint32 seed)
{
    static const ThingKind linked[] = {THING_KEY,    THING_DOOR,  THING_DOOR, THING_DOOR,
                                       THING_SWITCH, THING_FLIP,  THING_FLIP, THING_FLIP,
                                       THING_PORTAL, THING_PORTAL};
    Rescue *level = &game->levels.rescues[rescue];
    *level = (Rescue){.city = level->city};
    g_autoptr(Survey) survey = survey_new_for(game, rescue);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    rescue_set_goals(level, GOAL_COLLECT | GOAL_ESCAPE);
    while (level->thing_count < THING_MAX_COUNT) {
        Cell cell = {g_rand_int_range(random, 0, CITY_SIDE),
                     g_rand_int_range(random, 0, CITY_SIDE)};
        const ColumnReach *column = &survey->columns[cell.y][cell.x];
        const uint8_t floors = column->on_foot & ~column->no_way_back & COLUMN_FULL;
        if (!floors)
            continue;
        cell.z = g_bit_nth_msf(floors, -1);
        const size_t i = level->thing_count++;
        level->things[i] = i < LINK_COUNT * G_N_ELEMENTS(linked)
                               ? (Thing){linked[i / LINK_COUNT], i % LINK_COUNT + 1, cell}
                               : (Thing){THING_TREASURE, 0, cell};
    }
}
