/* A GSimpleAction by its name. */
#pragma once

#include <gio/gio.h>

static inline GSimpleAction *fm_simple_action(gpointer map, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(map), name));
}
