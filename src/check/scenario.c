#include "check/scenario.h"
#include "game/attempt.h"
#include "rules/place.h"

static void list_chasers(Scenario *scenario, const Levels *levels, int rescue)
{
    scenario->chaser_count = levels_chasers_in(levels, rescue, scenario->chasers);
    for (int i = 0; i < scenario->chaser_count; i++)
        if (scenario->chasers[i].period != PERIOD_STILL)
            scenario->chasers[i].period = PERIOD_MOVING;
}

void scenario_of_level(Scenario *scenario, const Game *game, int rescue)
{
    const Rescue *level = &game->levels.rescues[rescue];
    memset(scenario, 0, sizeof *scenario);
    scenario->city = *game_city_of(game, rescue);
    scenario->start = levels_start_in(&game->levels, rescue);
    scenario->tweaks = game->levels.tweaks;
    scenario->goals = rescue_goals(level);
    scenario->plays_as_classic = !rescue_attempt_goals(level);
    list_chasers(scenario, &game->levels, rescue);
    scenario->thing_count = level->thing_count;
    memcpy(scenario->things, level->things, level->thing_count * sizeof(Thing));
}

Phase thing_phase_bit(Thing thing)
{
    switch (thing.kind) {
    case THING_KEY:
    case THING_DOOR: return phase_key(thing.number);
    case THING_SWITCH:
    case THING_FLIP: return phase_switch(thing.number);
    default: return 0;
    }
}

Phase phase_after(Phase phase, Thing thing)
{
    return thing.kind == THING_KEY      ? phase | thing_phase_bit(thing)
           : thing.kind == THING_SWITCH ? phase ^ thing_phase_bit(thing)
                                        : phase;
}

ThingSet scenario_things(const Scenario *scenario, ThingKind kind, int number)
{
    ThingSet set = 0;
    for (int i = 0; i < scenario->thing_count; i++)
        if (scenario->things[i].kind == kind &&
            (number == ANY_NUMBER || scenario->things[i].number == number))
            set |= thing_bit(i);
    return set;
}

int scenario_count_among(const Scenario *scenario, ThingSet things, ThingKind kind)
{
    return __builtin_popcountll(things & scenario_things(scenario, kind, ANY_NUMBER));
}

int scenario_twin(const Scenario *scenario, int portal)
{
    const ThingSet others =
        scenario_things(scenario, THING_PORTAL, scenario->things[portal].number) &
        ~thing_bit(portal);
    return others ? thing_set_first(others) : -1;
}

Cell scenario_first_cell(const Scenario *scenario)
{
    const ThingSet portals = scenario_things_at(scenario, scenario->start) &
                             scenario_things(scenario, THING_PORTAL, ANY_NUMBER);
    const int twin = portals ? scenario_twin(scenario, thing_set_first(portals)) : -1;
    return twin < 0 ? scenario->start : scenario->things[twin].cell;
}

static bool is_walled_in(const Scenario *scenario, Cell cell)
{
    for (int facing = 0; facing < FACING_COUNT; facing++) {
        const int x = cell.x + FACING_DX(facing), y = cell.y + FACING_DY(facing);
        if (!city_has_block(&scenario->city, x, y, cell.z))
            return false;
        for (int i = 0; i < scenario->thing_count; i++) {
            const Thing *thing = &scenario->things[i];
            if (thing->cell.x == x && thing->cell.y == y && thing->cell.z == cell.z &&
                thing_is_gate(*thing))
                return false;
        }
    }
    return true;
}

uint8_t scenario_column_in(const Scenario *scenario, int x, int y, Phase phase)
{
    if (!city_contains(x, y))
        return 0;
    uint8_t column = scenario->city.columns[y][x];
    for (int i = 0; i < scenario->thing_count; i++) {
        const Thing thing = scenario->things[i];
        if (thing.cell.x != x || thing.cell.y != y || thing.cell.z >= CITY_HEIGHT)
            continue;
        const uint8_t bit = 1 << thing.cell.z;
        const bool active = phase & thing_phase_bit(thing);
        if (thing.kind == THING_DOOR)
            column = active && !is_walled_in(scenario, thing.cell) ? column & ~bit : column | bit;
        else if (thing.kind == THING_FLIP && active)
            column ^= bit;
    }
    return column & COLUMN_FULL;
}

ThingSet scenario_things_at(const Scenario *scenario, Cell cell)
{
    ThingSet set = 0;
    for (int i = 0; i < scenario->thing_count; i++)
        if (cell_equal(scenario->things[i].cell, cell))
            set |= thing_bit(i);
    return set;
}

ThingSet scenario_things_in(const Scenario *scenario, int x, int y, uint8_t heights)
{
    ThingSet set = 0;
    for (int i = 0; i < scenario->thing_count; i++) {
        const Cell cell = scenario->things[i].cell;
        if (cell.x == x && cell.y == y && heights >> cell.z & 1)
            set |= thing_bit(i);
    }
    return set;
}

Phase scenario_phase_of(const Scenario *scenario, ThingSet things)
{
    Phase phase = 0;
    for (; things; things &= things - 1)
        phase |= phase_after(0, scenario->things[thing_set_first(things)]);
    return phase;
}

Phase scenario_phase_after(const Scenario *scenario, ThingSet things)
{
    Phase phase = 0;
    for (; things; things &= things - 1)
        phase = phase_after(phase, scenario->things[thing_set_first(things)]);
    return phase;
}

bool scenario_is_classic(const Scenario *scenario)
{
    for (int i = 0; i < scenario->thing_count; i++) {
        const Thing thing = scenario->things[i];
        if (thing_phase_bit(thing) || thing.kind == THING_PORTAL || thing.kind == THING_EXIT)
            return false;
    }
    return scenario->goals == GOAL_RESCUE;
}
