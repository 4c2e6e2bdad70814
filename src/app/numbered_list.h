#pragma once

#include <gtk/gtk.h>

/* Makes `list` end in `count` items, named by their numbers from 0, after its first `fixed`. Those
 * that stay are left alone, so that a drop-down keeps its choice. */
static inline void fm_number_items(GtkStringList *list, int fixed, int count,
                                   char *(*name)(int number))
{
    const int listed = (int)g_list_model_get_n_items(G_LIST_MODEL(list)) - fixed;
    if (listed > count)
        gtk_string_list_splice(list, fixed + count, listed - count, NULL);
    for (int number = listed; number < count; number++)
        gtk_string_list_take(list, name(number));
}
