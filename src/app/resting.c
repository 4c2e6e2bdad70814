#include "app/resting.h"

static void follow_map(AdwBin *bin)
{
    GtkWidget *child = adw_bin_get_child(bin);
    if (child)
        gtk_widget_set_visible(child, gtk_widget_get_mapped(GTK_WIDGET(bin)));
}

void fm_rest(AdwBin *bin)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(bin));
    if (window && gtk_widget_get_mapped(GTK_WIDGET(window)))
        follow_map(bin);
}

void fm_rest_when_unseen(AdwBin *bin)
{
    g_signal_connect(bin, "map", G_CALLBACK(follow_map), NULL);
    g_signal_connect(bin, "unmap", G_CALLBACK(fm_rest), NULL);
}
