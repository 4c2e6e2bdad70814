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

char *spot_describe(const Spots *spots, int index)
{
    const SpotWays *ways = &spots->ways[index];
    const char *reach = reach_describe(ways->reach);
    g_autofree char *name = spot_name(index);
    if (!ways->there.steps)
        return g_strdup_printf(_("%s: %s"), name, reach);
    if (!ways->back.steps)
        return g_strdup_printf(_("%s: %s, but no way back"), name, reach);
    return g_strdup_printf(
        ngettext("%s: %s, %d tick there and %d back, of %d allowed",
                 "%s: %s, %d ticks there and %d back, of %d allowed", ways->there.ticks),
        name, reach, ways->there.ticks, ways->back.ticks, ticks_allowed(&spots->survey->levels));
}
