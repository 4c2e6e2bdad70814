#include "app/resting.h"

static void wake(AdwBin *bin)
{
    if (adw_bin_get_child(bin))
        gtk_widget_set_visible(adw_bin_get_child(bin), TRUE);
}

static gboolean rest_now(GtkWidget *bin)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(bin));
    if (child && !gtk_widget_get_mapped(bin) && !gtk_widget_get_focus_child(bin))
        gtk_widget_set_visible(child, FALSE);
    return G_SOURCE_REMOVE;
}

/* Once the focus has left. GTK 4.8 never frees a stack's page if it is hidden twice over with the
 * focus in it. */
void fm_rest(AdwBin *bin)
{
    g_autoptr(GSource) idle = g_idle_source_new();
    g_source_set_closure(idle, g_cclosure_new_object(G_CALLBACK(rest_now), G_OBJECT(bin)));
    g_source_attach(idle, NULL);
}

void fm_rest_when_unseen(AdwBin *bin)
{
    g_signal_connect(bin, "map", G_CALLBACK(wake), NULL);
    g_signal_connect(bin, "unmap", G_CALLBACK(fm_rest), NULL);
}
