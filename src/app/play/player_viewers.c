/* Whether anyone can see the game. */
#include "app/play/player_private.h"

static void start_first(gpointer data)
{
    FmPlayer *self = data;
    self->first_start = 0;
    if (!self->watched || self->report.picture || fm_worker_is_busy(self->booter))
        return;
    g_action_group_activate_action(G_ACTION_GROUP(self->actions), "start", NULL);
    self->asked_for = false;
}

void fm_player_start_if_watched(FmPlayer *self)
{
    if (self->watched && !self->first_start)
        self->first_start = g_idle_add_once(start_first, self);
}

static GdkSurface *surface_of(GtkWidget *widget)
{
    return gtk_native_get_surface(GTK_NATIVE(gtk_widget_get_root(widget)));
}

static bool is_in_sight(GtkWidget *widget)
{
    return gtk_widget_get_mapped(widget) &&
           !(gdk_toplevel_get_state(GDK_TOPLEVEL(surface_of(widget))) &
             GDK_TOPLEVEL_STATE_MINIMIZED);
}

static void count_viewers(FmPlayer *self)
{
    bool watched = false;
    for (guint i = 0; i < self->viewers->len; i++)
        watched |= is_in_sight(g_ptr_array_index(self->viewers, i));
    if (watched == self->watched)
        return;
    self->watched = watched;
    fm_player_apply_settings(self);
    fm_player_start_if_watched(self);
}

static void on_viewer_mapped(FmPlayer *self, GtkWidget *widget)
{
    GdkSurface *surface = surface_of(widget);
    g_signal_handlers_disconnect_by_func(surface, count_viewers, self);
    g_signal_connect_object(surface, "notify::state", G_CALLBACK(count_viewers), self,
                            G_CONNECT_SWAPPED);
    count_viewers(self);
}

void fm_player_add_viewer(FmPlayer *self, GtkWidget *widget)
{
    const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
    g_ptr_array_add(self->viewers, widget);
    g_signal_connect_object(widget, "map", G_CALLBACK(on_viewer_mapped), self, flags);
    g_signal_connect_object(widget, "unmap", G_CALLBACK(count_viewers), self, flags);
    g_signal_connect_object(widget, "destroy", G_CALLBACK(fm_player_remove_viewer), self, flags);
    if (gtk_widget_get_mapped(widget))
        on_viewer_mapped(self, widget);
}

void fm_player_remove_viewer(FmPlayer *self, GtkWidget *widget)
{
    if (!g_ptr_array_remove(self->viewers, widget))
        return;
    g_signal_handlers_disconnect_by_func(widget, on_viewer_mapped, self);
    g_signal_handlers_disconnect_by_func(widget, count_viewers, self);
    g_signal_handlers_disconnect_by_func(widget, fm_player_remove_viewer, self);
    count_viewers(self);
}

void fm_player_forget_viewers(FmPlayer *self)
{
    while (self->viewers->len)
        fm_player_remove_viewer(self, g_ptr_array_index(self->viewers, 0));
    g_clear_handle_id(&self->first_start, g_source_remove);
}
