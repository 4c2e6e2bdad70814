#include "check/prospects.h"

static ThingSet things_in_range(const Survey *survey)
{
    ThingSet had = 0;
    for (int i = 0; i < survey->scenario.thing_count; i++) {
        const Cell cell = survey->scenario.things[i].cell;
        if (range_passing(&survey->range, &survey->with_ants, site_at(cell.x, cell.y)) >> cell.z &
            1)
            had |= thing_bit(i);
    }
    return had;
}

static void explain_missing(Prospects *prospects, OuterBounds *bounds)
{
    const Survey *survey = bounds->survey;
    const Scenario *scenario = &survey->scenario;
    WayTarget targets[THING_MAX_COUNT] = {0};
    int indices[THING_MAX_COUNT], count = 0;
    for (int i = 0; i < scenario->thing_count; i++) {
        const Thing thing = scenario->things[i];
        if (prospects->had & thing_bit(i) || thing_is_gate(thing))
            continue;
        targets[count] = (WayTarget){thing.cell};
        indices[count++] = i;
        if (outer_bounds_exclude(bounds, thing.cell))
            prospects->impossible |= thing_bit(i);
        if (thing_phase_bit(thing) & ~survey_phase_opened(survey)) {
            g_autofree PhaseSet *states =
                exploration_from_start(survey->explored, thing_phase_bit(thing), 0, NULL);
            prospects->self_locked |=
                network_entered(survey->explored->network, states, NULL) & thing_bit(i);
        }
    }
    WayBreak breaks[THING_MAX_COUNT];
    way_breaks_find(survey, targets, count, breaks);
    for (int i = 0; i < count; i++)
        prospects->breaks[indices[i]] = breaks[i];
}

static ThingSet had_before_leaving(const Exploration *explored)
{
    return scenario_things_at(explored->scenario, explored->scenario->start) |
           network_entered(explored->network, explored->reached, explored->leaving);
}

static void find_way_out(Prospects *prospects, OuterBounds *bounds)
{
    const Exploration *explored = bounds->survey->explored;
    const ThingSet exits = explored->network->exits;
    prospects->has_way_out = phases_have(explored->leaving[explored->start], explored->first_phase);
    if (prospects->has_way_out)
        prospects->dead_ends = scenario_needed_treasures(explored->scenario) & prospects->had &
                               ~had_before_leaving(explored);
    else
        prospects->never_out =
            exits ? !(exits & ~prospects->impossible) : outer_bounds_are_walled_in(bounds);
}

Prospects *prospects_new(OuterBounds *bounds)
{
    const Survey *survey = bounds->survey;
    Prospects *prospects = g_new0(Prospects, 1);
    prospects->had = survey->explored ? survey->explored->entered : things_in_range(survey);
    explain_missing(prospects, bounds);
    if (survey->explored)
        find_way_out(prospects, bounds);
    else
        prospects->has_way_out = range_has(&survey->way_out, node_of_cell(survey->scenario.start));
    return prospects;
}
