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

static inline gboolean fm_reveal_if_laid_out(GtkWidget *item, GdkFrameClock *clock, gpointer list)
{
    if (gtk_widget_get_mapped(item) && gtk_widget_get_width(item) == 0)
        return G_SOURCE_CONTINUE;
    fm_reveal(list, item);
    return G_SOURCE_REMOVE;
}

/* The same, for an item that may only just have been added or shown. */
static inline void fm_reveal_new(GtkWidget *list, GtkWidget *item)
{
    if (fm_reveal_if_laid_out(item, NULL, list))
        gtk_widget_add_tick_callback(item, fm_reveal_if_laid_out, list, NULL);
}
