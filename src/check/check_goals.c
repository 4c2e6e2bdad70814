#include "check/better_place.h"
#include "check/checks.h"
#include <glib/gi18n.h>

/* Whether the player is out on appearing. */
static bool starts_out(const Survey *survey)
{
    return graph_is_out(&survey->on_foot, node_of_cell(scenario_first_cell(&survey->scenario)));
}

static uint8_t goals_held_at_once(const Survey *survey)
{
    const Scenario *scenario = &survey->scenario;
    uint8_t held = starts_out(survey) ? GOAL_ESCAPE | GOAL_CLEAR : GOAL_CLEAR;
    if (!(scenario_needed_treasures(scenario) & ~scenario_things_at(scenario, scenario->start)))
        held |= GOAL_COLLECT;
    for (int i = 0; i < scenario->chaser_count; i++)
        if (scenario->chasers[i].period != PERIOD_STILL)
            held &= ~GOAL_CLEAR;
    return held & scenario->goals;
}

static void add_empty_goal(const LevelCheck *check, Fault fault, Goal goal, const char *problem)
{
    const Scenario *scenario = &check->survey->scenario;
    Finding *finding =
        findings_add_in(check->findings, fault, check->rescue, 0, scenario->start, "%s", problem);
    finding_offer(finding, (Remedy){REMEDY_GOALS, .value = scenario->goals & ~goal});
}

static const char *explain_win_at_once(uint8_t goals)
{
    if (goals & GOAL_COLLECT)
        return _("it is won at once, because there is no treasure to collect");
    if (goals & GOAL_CLEAR)
        return _("it is won at once, because there is no chaser to clear");
    return _("it is won at once, because the player starts out. Move the start into the city, or "
             "place an exit elsewhere");
}

static Finding *add_uncleared(const LevelCheck *check, uint32_t chasers, const char *reason)
{
    const int index = __builtin_ctz(chasers), others = __builtin_popcount(chasers) - 1;
    const Chaser chaser = check->survey->scenario.chasers[index];
    const char *kind = chaser_kind_label(chaser.kind);
    /* Translators: the first %s is such as "Ant", and the second says why. */
    g_autofree char *problem =
        others ? g_strdup_printf(ngettext("%s %d and %d other can never be cleared: %s",
                                          "%s %d and %d others can never be cleared: %s", others),
                                 kind, index + 1, others, reason)
               : g_strdup_printf(_("%s %d can never be cleared: %s"), kind, index + 1, reason);
    return findings_add_in(check->findings, FAULT_NEVER_CLEARED, check->rescue, index, chaser.home,
                           "%s", problem);
}

static void check_clearing(const LevelCheck *check)
{
    enum { GRENADES_EACH = 3 };
    const Clearing clearing = check->ways->clearing;
    Cell better;
    if (clearing.by_no_means) {
        Finding *finding = add_uncleared(check, clearing.by_no_means,
                                         _("neither the player nor a grenade gets near enough"));
        if (better_place_for_chaser(check->survey, finding->index, &better))
            finding_offer(finding, (Remedy){REMEDY_MOVE_OWN, .cell = better});
    }
    if (clearing.by_grenade_alone && !check->ways->has_grenades)
        finding_offer(add_uncleared(check, clearing.by_grenade_alone,
                                    _("only a grenade would do it, and there are none")),
                      (Remedy){REMEDY_OWN_NUMBER, .number = LEVEL_AMMO,
                               GRENADES_EACH * __builtin_popcount(clearing.by_grenade_alone)});
}

void check_goals(const LevelCheck *check)
{
    const Scenario *scenario = &check->survey->scenario;
    const uint8_t held = goals_held_at_once(check->survey);
    if (held == scenario->goals) {
        findings_add_in(check->findings, FAULT_WON_AT_ONCE, check->rescue, 0, scenario->start, "%s",
                        explain_win_at_once(held));
        return;
    }
    if (held & GOAL_COLLECT)
        add_empty_goal(check, FAULT_NOTHING_TO_COLLECT, GOAL_COLLECT,
                       _("it has the goal “collect”, but no treasure"));
    if (held & GOAL_CLEAR)
        add_empty_goal(check, FAULT_NOTHING_TO_CLEAR, GOAL_CLEAR,
                       _("it has the goal “clear”, but no chaser that moves"));
    if (!check->proved)
        check_clearing(check);
}
