#include "check/words.h"
#include <glib/gi18n.h>

char *thing_describe(Thing thing)
{
    g_autofree char *label = thing_label(thing);
    const Cell at = thing.cell;
    /* Translators: %s is such as "Key 2". */
    return at.z ? g_strdup_printf(_("%s at (%d, %d) at height %d"), label, at.x, at.y, at.z)
                : g_strdup_printf(_("%s at (%d, %d)"), label, at.x, at.y);
}

char *spot_name(const Levels *levels, int index)
{
    SpotId id = spot_id(levels, index);
    if (!spot_has_friend(levels, index))
        return g_strdup_printf(_("Rescue %d"), id.rescue + 1);
    return g_strdup_printf(_("Rescue %d, spot %d"), id.rescue + 1, id.spot + 1);
}

char *spot_tag(const Levels *levels, int index)
{
    const SpotId id = spot_id(levels, index);
    return spot_has_friend(levels, index) ? g_strdup_printf("%d.%d", id.rescue + 1, id.spot + 1)
                                          : g_strdup_printf("%d", id.rescue + 1);
}

static const char *describe_lack(const SpotWays *ways)
{
    const bool certain = ways->reach == REACH_UNREACHABLE;
    switch (ways->lack) {
    case LACK_TREASURE:
        return certain ? _("a treasure cannot be had") : _("no known way to a treasure");
    case LACK_WAY_OUT: return certain ? _("no way out") : _("no known way out");
    case LACK_ORDER: return _("no known order in which to do it all");
    case LACK_CLEARING: return _("no known way to clear a chaser");
    default: return certain ? _("unreachable") : _("no known way there");
    }
}

static const char *describe_way(const SpotWays *ways)
{
    const Scenario *scenario = &ways->survey->scenario;
    const bool only_ants = scenario->plays_as_classic;
    if (ways->placing != PLACING_FAIR)
        return ways->placing == PLACING_OUTSIDE ? _("outside the walls") : _("inside a block");
    if (ways->reach >= REACH_DOUBTFUL)
        return describe_lack(ways);
    if (scenario->goals == GOAL_CLEAR)
        return _("each chaser can be cleared");
    if (ways->back.by_ant && !ways->there.by_ant)
        return only_ants ? _("back only with an ant as a step")
                         : _("back only with a chaser as a step");
    if (ways->reach == REACH_WITH_ANT)
        return only_ants ? _("with an ant as a step") : _("with a chaser as a step");
    return _("on foot");
}

char *spot_describe_reach(const Spots *spots, int index)
{
    const SpotWays *ways = &spots->ways[index];
    g_autofree char *name = spot_name(&spots->levels, index);
    const bool one_way =
        ways->placing == PLACING_FAIR && ways->reach < REACH_DOUBTFUL && !ways->back.steps;
    return g_strdup_printf(one_way ? _("%s: %s, but no way back") : _("%s: %s"), name,
                           describe_way(ways));
}

char *spot_describe_ticks(const Spots *spots, int index)
{
    const SpotWays *ways = &spots->ways[index];
    if (!spot_has_route(ways))
        return NULL;
    const int ticks = spot_round_trip(ways);
    if (!spot_has_friend(&spots->levels, index))
        return ticks ? g_strdup_printf(
                           ngettext("%d tick, of %d allowed", "%d ticks, of %d allowed", ticks),
                           ticks, ways->ticks_allowed)
                     : NULL;
    return g_strdup_printf(ngettext("%d tick there and %d back, of %d allowed",
                                    "%d ticks there and %d back, of %d allowed", ways->there.ticks),
                           ways->there.ticks, ways->back.ticks, ways->ticks_allowed);
}

char *spot_describe(const Spots *spots, int index)
{
    g_autofree char *reach = spot_describe_reach(spots, index);
    g_autofree char *ticks = spot_describe_ticks(spots, index);
    return g_strjoin(", ", reach, ticks, NULL);
}

char *way_break_name(const WayBreak *way_break)
{
    const int size = way_break->size;
    switch (way_break->obstacle) {
    case OBSTACLE_NONE: break;
    case OBSTACLE_STEP:
        return g_strdup_printf(ngettext("a step %d block high", "a step %d blocks high", size),
                               size);
    case OBSTACLE_LOW_ROOF: return g_strdup(_("a step with no room to jump"));
    case OBSTACLE_GAP:
        return g_strdup_printf(ngettext("a gap %d cell wide", "a gap %d cells wide", size), size);
    case OBSTACLE_WALL:
        return g_strdup_printf(ngettext("a wall %d block thick", "a wall %d blocks thick", size),
                               size);
    case OBSTACLE_DOOR: return thing_label((Thing){THING_DOOR, size});
    case OBSTACLE_FLIP: return thing_label((Thing){THING_FLIP, size});
    case OBSTACLE_FLOOR:
        return g_strdup_printf(ngettext("a floor %d block thick", "a floor %d blocks thick", size),
                               size);
    }
    return NULL;
}

char *way_break_describe(const WayBreak *way_break)
{
    g_autofree char *obstacle = way_break_name(way_break);
    const Cell at = way_break->at;
    /* Translators: %s is such as "a gap 2 cells wide". */
    return obstacle ? g_strdup_printf(_("The player gets as far as (%d, %d) at height %d, and is "
                                        "stopped by %s"),
                                      at.x, at.y, at.z, obstacle)
                    : NULL;
}

char *proof_describe(const Verdict *proof, const Levels *levels, int index)
{
    g_autofree char *ticks =
        g_strdup_printf(ngettext("%d tick", "%d ticks", proof->tick), proof->tick);
    g_autofree char *share =
        g_strdup_printf(_("%.0f%% of the time"), 100 * spot_time_share(levels, index, proof->tick));
    g_autofree char *bites =
        g_strdup_printf(ngettext("%d bite", "%d bites", proof->bites), proof->bites);
    return g_strjoin(", ", ticks, share, bites, NULL);
}
