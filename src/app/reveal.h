#pragma once

#include <gtk/gtk.h>

/* Scrolls `list`, the child of a GtkViewport, so that `item` in it shows with its neighbours. */
static inline void fm_reveal(GtkWidget *list, GtkWidget *item)
{
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(list));
    graphene_rect_t at;
    if (gtk_widget_get_mapped(item) && gtk_widget_compute_bounds(item, list, &at))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(viewport),
                                  at.origin.y - at.size.height, at.origin.y + 2 * at.size.height);
}
