#include "app/play/transport.h"

#include "config.h"

struct _FmTransport {
    GtkBox parent;
    FmPlayer *player;

    GtkButton *pause;
    GtkRange *scrubber;
    GtkLabel *clock;
};

G_DEFINE_FINAL_TYPE(FmTransport, fm_transport, GTK_TYPE_BOX)

static void show_progress(FmTransport *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const Progress *progress = &fm_player_get_report(self->player)->progress;
    const int seconds = (progress->frame - progress->start_frame) * FRAME_TSTATES / SPECTRUM_HZ;
    g_autofree char *clock = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    const char *icon = fm_player_is_paused(self->player) ? "media-playback-start-symbolic"
                                                         : "media-playback-pause-symbolic";
    if (g_strcmp0(icon, gtk_button_get_icon_name(self->pause)) != 0)
        gtk_button_set_icon_name(self->pause, icon);
    gtk_label_set_label(self->clock, clock);

    /* Counted back from the latest frame, so that the slider is at rest while the game runs. */
    const double length = progress->last_frame - progress->first_frame;
    gtk_widget_set_sensitive(GTK_WIDGET(self->scrubber), length > 0);
    gtk_range_set_range(self->scrubber, -MAX(length, 1), 0);
    gtk_range_set_value(self->scrubber, -(double)(progress->last_frame - progress->frame));
}

static gboolean on_scrubbed(FmTransport *self, GtkScrollType scroll, double value)
{
    const Progress *progress = &fm_player_get_report(self->player)->progress;
    const uint64_t back = CLAMP(-value, 0, progress->last_frame - progress->first_frame);
    fm_player_seek(self->player, progress->last_frame - back);
    if (scroll == GTK_SCROLL_JUMP) /* by the pointer */
        g_signal_emit_by_name(self->player, "summoned");
    return FALSE;
}

void fm_transport_bind(FmTransport *self, FmPlayer *player)
{
    self->player = g_object_ref(player);
    g_signal_connect_object(player, "changed", G_CALLBACK(show_progress), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(show_progress), NULL);
}

static void fm_transport_finalize(GObject *object)
{
    g_object_unref(FM_TRANSPORT(object)->player);
    G_OBJECT_CLASS(fm_transport_parent_class)->finalize(object);
}

static void fm_transport_class_init(FmTransportClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fm_transport_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/play/transport.ui");
    gtk_widget_class_bind_template_child(widget_class, FmTransport, pause);
    gtk_widget_class_bind_template_child(widget_class, FmTransport, scrubber);
    gtk_widget_class_bind_template_child(widget_class, FmTransport, clock);
    gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
}

static void fm_transport_init(FmTransport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
