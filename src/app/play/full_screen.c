#include "app/play/full_screen.h"

#include "app/play/play_controls.h"
#include "app/play/play_screen.h"
#include <glib/gi18n.h>

static const FmCommand commands[] = {
    {"window.close", N_("Leave Full Screen"), "Escape"},
    {"play.start", N_("Play the Game"), "F5"},
    {"editor.command::win.save", N_("Save"), "<Control>s"},
    {"editor.command::window.close", N_("Close the Window"), "<Control>w"},
    {"editor.command::app.quit", N_("Quit"), "<Control>q"},
    {0},
};

/* Full screen ends first, or it would hide any question that the command asks. */
static void pass_to_editor(GSimpleAction *action, GVariant *name, gpointer window)
{
    GtkWindow *editor = gtk_window_get_transient_for(window);
    g_autofree char *command = g_variant_dup_string(name, NULL);
    gtk_window_close(window);
    gtk_widget_activate_action(GTK_WIDGET(editor), command, NULL);
}

void fm_full_screen_toggle(GtkWidget *owner)
{
    if (GTK_IS_WINDOW(owner)) {
        gtk_window_close(GTK_WINDOW(owner));
        return;
    }
    FmPlayer *player = fm_play_controls_get_player(owner);
    GtkWindow *parent = GTK_WINDOW(gtk_widget_get_root(owner));
    GtkWidget *screen = g_object_new(FM_TYPE_PLAY_SCREEN, NULL);
    GtkWidget *window = g_object_new(
        GTK_TYPE_WINDOW, "title", gtk_window_get_title(parent), "transient-for", parent,
        "destroy-with-parent", TRUE, "modal", TRUE, "decorated", FALSE, "default-width",
        gtk_widget_get_width(GTK_WIDGET(parent)), "default-height",
        gtk_widget_get_height(GTK_WIDGET(parent)), "child", screen, "focus-widget", screen, NULL);
    fm_play_screen_bind(FM_PLAY_SCREEN(screen), player);
    fm_play_controls_attach(window, player);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions),
                                    &(GActionEntry){"command", pass_to_editor, "s"}, 1, window);
    gtk_widget_insert_action_group(window, "editor", G_ACTION_GROUP(actions));
    fm_commands_install(window, fm_play_commands);
    fm_commands_install(window, commands);
    gtk_widget_set_cursor_from_name(window, "none");
    gtk_window_fullscreen(GTK_WINDOW(window));
    gtk_window_present(GTK_WINDOW(window));
    g_signal_emit_by_name(player, "noted", _("Escape leaves full screen"));
}
