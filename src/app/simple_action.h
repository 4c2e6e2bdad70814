/* A map's GSimpleActions, by their names. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

static inline GSimpleAction *fm_simple_action(gpointer map, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(map), name));
}

static inline void fm_action_enable(gpointer map, const char *name, bool enabled)
{
    g_simple_action_set_enabled(fm_simple_action(map, name), enabled);
}

static inline void fm_action_set_state(gpointer map, const char *name, GVariant *state)
{
    g_simple_action_set_state(fm_simple_action(map, name), state);
}

/* For a handler that serves several. */
static inline bool fm_action_is(GSimpleAction *action, const char *name)
{
    return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}

/* Of an action's parameter among `names`, which end with NULL. An unknown name gives the last. */
static inline int fm_index_of_name(const char *const *names, GVariant *name)
{
    int index = 0;
    while (names[index + 1] && !g_str_equal(names[index], g_variant_get_string(name, NULL)))
        index++;
    return index;
}
