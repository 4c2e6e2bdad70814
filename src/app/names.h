/* What the window calls things that have only a number. They count from 0 here, and from 1 there.
 */
#pragma once

#include <glib/gi18n.h>

static inline char *fm_rescue_name(int rescue)
{
    return g_strdup_printf(_("Rescue %d"), rescue + 1);
}

static inline char *fm_spot_name(int spot)
{
    return g_strdup_printf(_("Spot %d"), spot + 1);
}

static inline char *fm_city_name(int city)
{
    return g_strdup_printf(_("City %d"), city + 1);
}
