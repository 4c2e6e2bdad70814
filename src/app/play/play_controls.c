#include "app/play/play_controls.h"

#include "app/page.h"
#include "app/play/captures.h"
#include "app/play/full_screen.h"
#include <glib/gi18n.h>

const FmCommand fm_play_commands[] = {
    {NULL, N_("Time")},
    {"play.restart", N_("Restart"), "<Control>r"},
    {"play.pause", N_("Pause or Go On"), "F6 Pause"},
    {"play.step", N_("Step One Tick"), "F7"},
    {"play.slow", N_("Slow Motion"), "F8"},
    {"play.fast", N_("Fast-Forward"), "<Shift>F8"},
    {NULL, N_("Rewind While Held"), "BackSpace"},
    {NULL, N_("Fast-Forward While Held"), "grave"},
    {"play.quick-save", N_("Quick Save"), "F3"},
    {"play.quick-load", N_("Quick Load"), "F4"},
    {NULL, N_("Screen")},
    {"screen.full", N_("Full Screen"), "F11"},
    {"screen.save-picture", N_("Save a Screenshot"), "F12"},
    {"screen.save-animation", N_("Save the Last Ten Seconds as a GIF"), "<Control><Shift>F12"},
    {"screen.save-snapshot", N_("Save a Snapshot"), "<Shift>F12"},
    {"screen.save-recording", N_("Save the Run as a Recording"), "<Control>F12"},
    {"play.load-tape", N_("Load as from Tape"), "<Control>F5"},
    {0},
};

FmPlayer *fm_play_controls_get_player(GtkWidget *owner)
{
    return fm_player_for(fm_document_of(owner));
}

void fm_play_controls_attach(GtkWidget *owner, FmPlayer *player)
{
    static const struct {
        const char *name;
        void (*activate)(GtkWidget *owner);
    } entries[] = {
        {"full", fm_full_screen_toggle},          {"save-picture", fm_capture_picture},
        {"save-animation", fm_capture_animation}, {"save-snapshot", fm_capture_snapshot},
        {"save-recording", fm_capture_recording},
    };
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(entries[i].name, NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(entries[i].activate), owner);
        g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    }
    gtk_widget_insert_action_group(owner, "screen", G_ACTION_GROUP(actions));
    gtk_widget_insert_action_group(owner, "play", fm_player_get_actions(player));
}
