#include "app/play/play_screen.h"

#include "app/density.h"
#include "app/pixel_view.h"
#include "app/settings.h"
#include "app/widget_state.h"
#include "config.h"
#include "spectrum/display.h"
#include <glib/gi18n.h>

enum { NOTE_MS = 1500, LEAST_BORDER = 8 };

struct _FmPlayScreen {
    AdwBin parent;
    FmPlayer *player;
    char *note;
    guint note_timer;

    GtkLabel *status, *failure;
};

G_DEFINE_FINAL_TYPE(FmPlayScreen, fm_play_screen, ADW_TYPE_BIN)

/* As large as fits, in whole pixels of the display. The border may be cut short to make room. */
static void draw_picture(GtkWidget *widget, GtkSnapshot *snapshot, const Picture *picture)
{
    const gboolean border = g_settings_get_boolean(fm_settings(), "show-border");
    const int least_edge = border ? 2 * LEAST_BORDER : 0;
    const int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    const double scale =
        fm_sharp_scale(widget, SCREEN_WIDTH + least_edge, SCREEN_HEIGHT + least_edge);
    const graphene_rect_t whole =
        fm_centre_sharply(widget, DISPLAY_WIDTH * scale, DISPLAY_HEIGHT * scale);
    graphene_rect_t shown = whole;
    if (!border)
        graphene_rect_inset(&shown, BORDER_WIDTH * scale, BORDER_HEIGHT * scale);
    if (!graphene_rect_intersection(&shown, &GRAPHENE_RECT_INIT(0, 0, width, height), &shown))
        return;
    gtk_snapshot_push_clip(snapshot, &shown);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &shown);
    fm_paint_picture(cairo, picture, &whole);
    cairo_destroy(cairo);
    gtk_snapshot_pop(snapshot);
}

static void fm_play_screen_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const Picture *picture = fm_player_get_report(FM_PLAY_SCREEN(widget)->player)->picture;
    if (picture)
        draw_picture(widget, snapshot, picture);
    GTK_WIDGET_CLASS(fm_play_screen_parent_class)->snapshot(widget, snapshot);
}

static char *describe_status(FmPlayScreen *self)
{
    const RunnerReport *report = fm_player_get_report(self->player);
    if (self->note)
        return g_strdup(self->note);
    if (!report->picture)
        return NULL;
    if (report->rewinding)
        return g_strdup(_("Rewinding"));
    if (report->progress.outdated)
        return g_strdup(_("The levels have changed: Ctrl+R restarts"));
    if (fm_player_is_paused(self->player))
        return g_strdup(_("Paused"));
    if (report->progress.loading)
        return g_strdup_printf(_("Loading from tape: %d%%"), (int)(100 * report->progress.loaded));
    if (report->progress.following)
        return g_strdup(_("Playing a proof: any game key takes over"));
    return report->hurrying ? g_strdup(_("Fast-forward")) : NULL;
}

static void show_status(FmPlayScreen *self)
{
    const char *cause = fm_player_get_failure(self->player);
    g_autofree char *status = describe_status(self);
    g_autofree char *failure = cause ? g_strdup_printf(_("Cannot play: %s"), cause) : NULL;
    fm_show_text(self->status, status);
    fm_show_text(self->failure, failure);
}

static void end_note(gpointer data)
{
    FmPlayScreen *self = data;
    self->note_timer = 0;
    g_clear_pointer(&self->note, g_free);
    show_status(self);
}

static void on_noted(FmPlayScreen *self, const char *note)
{
    g_clear_handle_id(&self->note_timer, g_source_remove);
    g_free(self->note);
    self->note = g_strdup(note);
    self->note_timer = g_timeout_add_once(NOTE_MS, end_note, self);
    show_status(self);
}

static void take_focus(FmPlayScreen *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static gboolean on_key_pressed(FmPlayScreen *self, guint keyval, guint keycode,
                               GdkModifierType state)
{
    const GdkModifierType shortcut_keys = GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK;
    return !(state & shortcut_keys) && fm_player_set_key(self->player, keycode, TRUE);
}

static void on_key_released(FmPlayScreen *self, guint keyval, guint keycode)
{
    fm_player_set_key(self->player, keycode, FALSE);
}

static void release_keys(FmPlayScreen *self)
{
    if (self->player)
        fm_player_release_keys(self->player);
}

static void fm_play_screen_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fm_play_screen_parent_class)->map(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::is-active",
                            G_CALLBACK(release_keys), widget, G_CONNECT_SWAPPED);
}

static void fm_play_screen_unmap(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), release_keys, widget);
    release_keys(FM_PLAY_SCREEN(widget));
    GTK_WIDGET_CLASS(fm_play_screen_parent_class)->unmap(widget);
}

void fm_play_screen_bind(FmPlayScreen *self, FmPlayer *player)
{
    self->player = g_object_ref(player);
    g_signal_connect_object(player, "picture", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "changed", G_CALLBACK(show_status), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "noted", G_CALLBACK(on_noted), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(player, "summoned", G_CALLBACK(take_focus), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(fm_settings(), "changed::show-border",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    fm_player_add_viewer(player, GTK_WIDGET(self));
    show_status(self);
}

static void fm_play_screen_dispose(GObject *object)
{
    FmPlayScreen *self = FM_PLAY_SCREEN(object);
    g_clear_handle_id(&self->note_timer, g_source_remove);
    g_clear_pointer(&self->note, g_free);
    G_OBJECT_CLASS(fm_play_screen_parent_class)->dispose(object);
    g_clear_object(&self->player);
}

static void fm_play_screen_class_init(FmPlayScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fm_play_screen_dispose;
    widget_class->map = fm_play_screen_map;
    widget_class->unmap = fm_play_screen_unmap;
    widget_class->snapshot = fm_play_screen_snapshot;
    /* A newer AdwBin hands Tab to its child, and never takes the focus itself. */
    widget_class->focus = GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->focus;
    gtk_widget_class_set_css_name(widget_class, "playscreen");
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/play/play_screen.ui");
    gtk_widget_class_bind_template_child(widget_class, FmPlayScreen, status);
    gtk_widget_class_bind_template_child(widget_class, FmPlayScreen, failure);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, on_key_released);
    gtk_widget_class_bind_template_callback(widget_class, release_keys);
    gtk_widget_class_bind_template_callback(widget_class, take_focus);
}

static void fm_play_screen_init(FmPlayScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
