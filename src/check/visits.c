#include "check/visits.h"

GArray *visits_new(const State *start)
{
    GArray *visits = g_array_new(FALSE, FALSE, offsetof(Visit, state) + state_size(start));
    return g_array_append_vals(visits, &(Visit){.state = *start}, 1);
}

GArray *visits_keys_to(GArray *visits, const Visit *last)
{
    GArray *keys = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(HeldKeys)), last->tick);
    for (const Visit *visit = last; visit->tick; visit = visits_at(visits, visit->parent))
        g_array_index(keys, HeldKeys, visit->tick - 1) = visit->keys;
    return keys;
}
