#include "check/words.h"
#include <glib/gi18n.h>

char *spot_name(int index)
{
    SpotId id = spot_id(index);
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
    g_autofree char *name = spot_name(index);
    return g_strdup_printf(ways->there.steps && !ways->back.steps ? _("%s: %s, but no way back")
                                                                  : _("%s: %s"),
                           name, reach_describe(ways->reach));
}

char *spot_describe_ticks(const Spots *spots, int index)
{
    const SpotWays *ways = &spots->ways[index];
    if (!ways->back.steps)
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
