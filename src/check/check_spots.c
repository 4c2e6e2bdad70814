#include "check/better_place.h"
#include "check/checks.h"
#include "check/words.h"
#include <glib/gi18n.h>

enum {
    TIGHT_TIME_FACTOR = 2, /* a player needs this many times the shortest way */
    AMPLE_TIME_FACTOR = 3
};

static Finding *add_about_spot(GPtrArray *findings, const Spots *spots, Fault fault, int index,
                               Cell cell, const char *problem)
{
    g_autofree char *name = spot_name(&spots->levels, index);
    /* Translators: the name of a spot, then what is wrong with it. */
    char *text = g_strdup_printf(_("%s: %s"), name, problem);
    return findings_add(findings, fault, spot_id(&spots->levels, index).rescue, index, cell, text);
}

static Finding *add_spot(GPtrArray *findings, const Spots *spots, int index, Fault fault,
                         const char *problem)
{
    const SpotId id = spot_id(&spots->levels, index);
    Cell cell = spot_cell(&spots->levels, index), better;
    Finding *finding = add_about_spot(findings, spots, fault, index, cell, problem);
    bool ant_will_do = fault == FAULT_SPOT_IN_BLOCK || fault == FAULT_SPOT_IN_AIR;
    if (better_place_for_spot(&spots->ways[index], cell, ant_will_do, &better))
        finding_offer(finding, (Remedy){REMEDY_MOVE, marker_of_spot(id.rescue, id.spot), better});
    return finding;
}

static void add_out_of_reach(GPtrArray *findings, const Spots *spots, int index, Fault fault,
                             const char *problem)
{
    const WayBreak *way_break = &spots->ways[index].way_break;
    g_autofree char *where = way_break_describe(way_break);
    g_autofree char *text = g_strjoin(". ", problem, where, NULL);
    Finding *finding = add_spot(findings, spots, index, fault, text);
    if (way_break->obstacle)
        finding->cell = way_break->at;
}

static void add_left_behind(GPtrArray *findings, const Spots *spots, int index)
{
    Cell at = spots->ways[index].friend_stays_at;
    g_autofree char *problem = g_strdup_printf(
        _("the friend is found, but cannot follow past (%d, %d) at height %d, because the player "
          "cannot get ahead to lead. Open a way there for the player"),
        at.x, at.y, at.z);
    add_spot(findings, spots, index, FAULT_SPOT_LEFT_BEHIND, problem);
}

/* Of its own, or one that its whole rescue has. */
static bool spot_has_error(const GPtrArray *findings, const Spots *spots, int index)
{
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        const bool of_spot = finding->subject == SUBJECT_SPOT;
        const bool of_rescue = finding->subject == SUBJECT_THING ||
                               finding->fault == FAULT_NEVER_CLEARED ||
                               finding->fault == FAULT_WON_AT_ONCE;
        if (finding->severity == SEVERITY_ERROR &&
            (of_spot ? finding->index == index
                     : of_rescue && finding->rescue == spot_id(&spots->levels, index).rescue))
            return true;
    }
    return false;
}

static void check_friend(GPtrArray *findings, const Spots *spots, int index, bool proved)
{
    const Cell cell = spot_cell(&spots->levels, index);
    const SpotWays *ways = &spots->ways[index];
    if (ways->placing == PLACING_OUTSIDE) {
        add_spot(findings, spots, index, FAULT_SPOT_OUTSIDE,
                 _("the friend is outside the walls, with nothing to be rescued from"));
        return;
    }
    if (ways->placing == PLACING_IN_BLOCK)
        add_spot(findings, spots, index, FAULT_SPOT_IN_BLOCK, _("the friend is inside a block"));
    else if (!survey_is_standing_place(ways->survey, cell))
        add_spot(findings, spots, index, FAULT_SPOT_IN_AIR, _("the friend lies in mid-air"));

    if (proved || (ways->lack && ways->lack != LACK_FRIEND))
        return;
    if (ways->reach == REACH_UNREACHABLE)
        add_out_of_reach(findings, spots, index, FAULT_SPOT_UNREACHABLE,
                         _("the friend cannot be reached"));
    else if (ways->reach == REACH_DOUBTFUL)
        add_out_of_reach(findings, spots, index, FAULT_SPOT_DOUBTFUL,
                         _("the friend cannot be reached on foot or with one ant as a step"));
    else if (ways->friend_stays)
        add_left_behind(findings, spots, index);
    else if (!ways->back.steps && !ways->survey->on_foot.exits && !ways->prospects->dead_ends)
        add_spot(findings, spots, index, FAULT_SPOT_NO_WAY_BACK,
                 _("there is no way back out of the city, on foot or with an ant as a step"));
    else if (!ways->back.steps && !spot_has_error(findings, spots, index))
        add_spot(findings, spots, index, FAULT_SPOT_NO_WAY_BACK,
                 _("there is no way on to an exit, on foot or with an ant as a step"));
}

static char *describe_trap(const Scenario *scenario, const Trap *trap)
{
    g_autofree char *lost =
        trap->loss == LOSS_TREASURE ? thing_describe(scenario->things[trap->treasure]) : NULL;
    g_autofree char *loss = lost ? g_strdup_printf(_("%s can be left out of reach for good"), lost)
                                 : g_strdup(trap->loss == LOSS_FRIEND
                                                ? _("the friend can be left out of reach for good")
                                                : _("the player can be left with no way out"));
    if (trap->cause < 0 && trap->thrown)
        return g_strdup_printf(
            _("once switch %d is thrown, there is a trap at (%d, %d) at height %d: %s"),
            trap->thrown, trap->cell.x, trap->cell.y, trap->cell.z, loss);
    if (trap->cause < 0)
        /* Translators: %s is such as "the player can be left with no way out". */
        return g_strdup_printf(_("there is a trap at (%d, %d) at height %d: %s"), trap->cell.x,
                               trap->cell.y, trap->cell.z, loss);
    g_autofree char *cause = thing_describe(scenario->things[trap->cause]);
    /* Translators: the first %s is such as "Switch 1 at (10, 12)". */
    return g_strdup_printf(_("%s is a trap: %s"), cause, loss);
}

static bool trap_is_known(const GPtrArray *findings, int rescue, Cell cell)
{
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        if (finding->fault == FAULT_TRAP && finding->rescue == rescue &&
            cell_equal(finding->cell, cell))
            return true;
    }
    return false;
}

static Cell first_spikes(const SpotWays *ways)
{
    const Scenario *scenario = &ways->survey->scenario;
    const ThingSet spikes = scenario_things(scenario, THING_SPIKES, ANY_NUMBER);
    const Route *routes[] = {&ways->there, &ways->back};
    for (size_t route = 0; route < G_N_ELEMENTS(routes); route++)
        for (guint i = 0; i < route_length(routes[route]); i++)
            if (scenario_things_at(scenario, route_step(routes[route], i)->cell) & spikes)
                return route_step(routes[route], i)->cell;
    return scenario->start;
}

/* What only a level that is not classic can have wrong. */
static void check_course(GPtrArray *findings, const Spots *spots, int index, bool proved)
{
    const SpotWays *ways = &spots->ways[index];
    const Scenario *scenario = &ways->survey->scenario;
    if (ways->trap.loss &&
        !trap_is_known(findings, spot_id(&spots->levels, index).rescue, ways->trap.cell)) {
        g_autofree char *problem = describe_trap(scenario, &ways->trap);
        add_about_spot(findings, spots, FAULT_TRAP, index, ways->trap.cell, problem);
    }
    if (proved || spot_has_error(findings, spots, index))
        return;
    if (ways->lack == LACK_WAY_OUT)
        add_about_spot(findings, spots, FAULT_NO_WAY_OUT, index, scenario->start,
                       _("the player has no way out of the city. Open one, or place an exit"));
    else if (!ways->back.steps)
        add_about_spot(findings, spots, FAULT_NO_ORDER, index, scenario->start,
                       _("each thing that it asks for can be reached, but one cuts the player off "
                         "from another. Look for a drop, a portal or a switch with no way back"));
    else if (ways->spikes_kill)
        add_about_spot(findings, spots, FAULT_DEADLY_SPIKES, index, first_spikes(ways),
                       _("the spikes on the way take all of the player’s energy"));
}

static void offer_time(Finding *finding, const Levels *levels, int ticks)
{
    const int time = MIN(ticks * AMPLE_TIME_FACTOR / TICKS_PER_TIME_UNIT,
                         level_number_range(LEVEL_TIME).highest);
    if (time > levels_number_in(levels, finding->rescue, LEVEL_TIME))
        finding_offer(finding, (Remedy){REMEDY_NUMBER, .number = LEVEL_TIME, time});
}

static void add_time(GPtrArray *findings, const Spots *spots, int index, Severity severity)
{
    const SpotWays *ways = &spots->ways[index];
    const int ticks = spot_round_trip(ways);
    const char *verdict = severity == SEVERITY_ERROR ? _("too little time") : _("time is tight");
    g_autofree char *problem = g_strdup_printf(
        survey_is_classic(ways->survey)
            /* Translators: %s is "too little time" or "time is tight". */
            ? _("%s. The shortest way there and back takes %d ticks, and the clock allows %d")
            : _("%s. The best way that was found takes %d ticks, and the clock allows %d"),
        verdict, ticks, ways->ticks_allowed);
    Finding *finding = add_about_spot(findings, spots, FAULT_TOO_LITTLE_TIME, index,
                                      spot_place(&spots->levels, index), problem);
    finding->severity = severity;
    offer_time(finding, &spots->levels, ticks);
}

/* The rescue whose own time a spot has, or RESCUE_NONE for the game's. */
static int clock_of(const Levels *levels, int index)
{
    const int rescue = spot_id(levels, index).rescue;
    return levels->rescues[rescue].own & OWN_TIME ? rescue : RESCUE_NONE;
}

/* One finding for each clock, about the longest way, since one fix serves them all. */
static void check_time(GPtrArray *findings, const Spots *spots, const Verdicts *verdicts, int clock)
{
    int tight = SPOT_NONE, impossible = SPOT_NONE, most_tight = 0, most_impossible = 0;
    for (int index = 0; index < spots->count; index++) {
        const int ticks = spot_round_trip(&spots->ways[index]),
                  allowed = spots->ways[index].ticks_allowed;
        if (clock_of(&spots->levels, index) != clock)
            continue;
        if (ticks * TIGHT_TIME_FACTOR > allowed && ticks > most_tight) {
            most_tight = ticks;
            tight = index;
        }
        if (!verdicts_prove(verdicts, index) && ticks > MAX(allowed, most_impossible)) {
            most_impossible = ticks;
            impossible = index;
        }
    }
    if (impossible != SPOT_NONE)
        add_time(findings, spots, impossible, SEVERITY_ERROR);
    else if (tight != SPOT_NONE && verdicts->of[tight].kind != VERDICT_LATE)
        add_time(findings, spots, tight, SEVERITY_WARNING);
}

/* The survey's reason is surer than the search's, so it comes first. Our own bug always shows. */
static void check_verdict(GPtrArray *findings, const Spots *spots, int index,
                          const Verdict *verdict)
{
    const Levels *levels = &spots->levels;
    g_autofree char *problem = verdict_describe(verdict);
    Cell spot = spot_place(levels, index);
    if (verdict->kind == VERDICT_DISAGREED) {
        add_about_spot(findings, spots, FAULT_RULES_DISAGREE, index, spot, problem);
    } else if (!problem || spot_has_error(findings, spots, index)) {
        return;
    } else if (!spot_fits_time(&spots->ways[index])) {
        add_time(findings, spots, index, SEVERITY_ERROR);
    } else if (verdict->kind == VERDICT_LATE) {
        Finding *finding =
            add_about_spot(findings, spots, FAULT_TOO_LITTLE_TIME, index, spot, problem);
        finding->severity = SEVERITY_ERROR;
        offer_time(finding, levels, verdict->tick);
    } else {
        add_about_spot(findings, spots, FAULT_SPOT_NOT_PROVED, index, verdict->cell, problem);
    }
}

void check_spots(GPtrArray *findings, const Spots *spots, const Verdicts *verdicts)
{
    for (int index = 0; index < spots->count; index++) {
        const Survey *survey = spots->ways[index].survey;
        if (survey->scenario.goals & GOAL_RESCUE)
            check_friend(findings, spots, index, verdicts_prove(verdicts, index));
        if (!survey_is_classic(survey))
            check_course(findings, spots, index, verdicts_prove(verdicts, index));
    }
    for (int clock = RESCUE_NONE; clock < spots->levels.rescue_count; clock++)
        check_time(findings, spots, verdicts, clock);
    for (int index = 0; index < spots->count; index++)
        check_verdict(findings, spots, index, &verdicts->of[index]);
}
