#include "app/reveal.h"

#define REVEAL_KEY "reveal"

enum { MOST_MARGIN = 40 };

static GtkViewport *viewport_of(GtkWidget *widget)
{
    return GTK_VIEWPORT(gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT));
}

static GtkAdjustment *scroll_of(GtkWidget *widget)
{
    return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport_of(widget)));
}

void fm_reveal_part(GtkWidget *widget, graphene_rect_t part)
{
    GtkWidget *contents = gtk_viewport_get_child(viewport_of(widget));
    graphene_point_t corner;
    if (gtk_widget_get_width(widget) == 0 ||
        !gtk_widget_compute_point(widget, contents, &part.origin, &corner))
        return;
    const float margin = MIN(part.size.height, MOST_MARGIN);
    gtk_adjustment_clamp_page(scroll_of(widget), corner.y - margin,
                              corner.y + part.size.height + margin);
}

void fm_reveal(GtkWidget *widget)
{
    graphene_rect_t whole;
    if (gtk_widget_compute_bounds(widget, widget, &whole))
        fm_reveal_part(widget, whole);
}

void fm_reveal_selected_row(GtkWidget *list)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(list));
    if (row)
        fm_reveal(GTK_WIDGET(row));
}

static gboolean reveal_now(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    void (*reveal)(GtkWidget *) = g_object_get_data(G_OBJECT(widget), REVEAL_KEY);
    reveal(widget);
    return G_SOURCE_REMOVE;
}

/* A scroll during layout is not drawn. */
static void reveal_next_frame(GtkWidget *widget)
{
    gtk_widget_add_tick_callback(widget, reveal_now, NULL, NULL);
}

void fm_reveal_on_growth(GtkWidget *widget, void (*reveal)(GtkWidget *widget))
{
    g_object_set_data(G_OBJECT(widget), REVEAL_KEY, reveal);
    g_signal_connect_object(scroll_of(widget), "notify::upper", G_CALLBACK(reveal_next_frame),
                            widget, G_CONNECT_SWAPPED);
}
