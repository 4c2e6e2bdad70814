#include "check/words.h"
#include <glib/gi18n.h>

char *spot_name(const Levels *levels, int index)
{
    SpotId id = spot_id(levels, index);
    return g_strdup_printf(_("Rescue %d, spot %d"), id.rescue + 1, id.spot + 1);
}

static const char *reach_describe(Reach reach)
{
    static const char *const words[] = {
        [REACH_ON_FOOT] = N_("on foot"),
        [REACH_WITH_ANT] = N_("with an ant as a step"),
        [REACH_DOUBTFUL] = N_("no known way there"),
        [REACH_UNREACHABLE] = N_("unreachable"),
    };
    return _(words[reach]);
}

char *spot_describe_reach(const Spots *spots, int index)
{
    const SpotWays *ways = &spots->ways[index];
    g_autofree char *name = spot_name(&spots->survey->levels, index);
    if (ways->placing != PLACING_FAIR)
        return g_strdup_printf(_("%s: %s"), name,
                               ways->placing == PLACING_OUTSIDE ? _("outside the walls")
                                                                : _("inside a block"));
    if (ways->back.by_ant && !ways->there.by_ant)
        return g_strdup_printf(_("%s: back only with an ant as a step"), name);
    return g_strdup_printf(ways->there.steps && !ways->back.steps ? _("%s: %s, but no way back")
                                                                  : _("%s: %s"),
                           name, reach_describe(ways->reach));
}

char *spot_describe_ticks(const Spots *spots, int index)
{
    const SpotWays *ways = &spots->ways[index];
    if (!ways->back.steps || ways->placing != PLACING_FAIR)
        return NULL;
    return g_strdup_printf(ngettext("%d tick there and %d back, of %d allowed",
                                    "%d ticks there and %d back, of %d allowed", ways->there.ticks),
                           ways->there.ticks, ways->back.ticks,
                           ticks_allowed(&spots->survey->levels));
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

char *proof_describe(const Verdict *proof, const Levels *levels)
{
    g_autofree char *ticks =
        g_strdup_printf(ngettext("%d tick", "%d ticks", proof->tick), proof->tick);
    g_autofree char *share =
        g_strdup_printf(_("%.0f%% of the time"), 100 * time_share(levels, proof->tick));
    g_autofree char *bites =
        g_strdup_printf(ngettext("%d bite", "%d bites", proof->bites), proof->bites);
    return g_strjoin(", ", ticks, share, bites, NULL);
}
