#include "app/messages/message_actions.h"

#include "app/simple_action.h"
#include "game/message/events.h"
#include "zx/colour.h"
#include <glib/gi18n.h>

const FmCommand fm_message_commands[] = {
    {NULL, N_("Messages")},
    {"messages.step(-1)", N_("Previous Message"), "<Control>Page_Up <Alt>Up"},
    {"messages.step(1)", N_("Next Message"), "<Control>Page_Down <Alt>Down"},
    {"messages.play", N_("Play or Stop the Message"), "<Control>p"},
    {"messages.cancel", N_("Cancel a Drag, or Stop Playing"), "Escape"},
    {"messages.centre", N_("Centre the Text"), "<Control>e"},
    {"messages.bright", N_("Bright"), "<Control>b"},
    {"messages.flash", N_("Flash"), "<Control>l"},
    {"messages.inverse", N_("Inverse"), "<Control>i"},
    {"messages.view-bright", N_("Bright View"), "<Control><Shift>b"},
    {"messages.view-flash", N_("Flashing View"), "<Control><Shift>l"},
    {NULL, N_("Messages for Signs")},
    {"messages.add", N_("Add a Message for a Sign"), "<Control>m"},
    {"messages.remove", N_("Remove the Message and Its Signs"), "<Alt>Delete"},
    {"messages.move-up", N_("Move the Message Up"), "<Alt><Shift>Up"},
    {"messages.move-down", N_("Move the Message Down"), "<Alt><Shift>Down"},
    {NULL, N_("On the Screen")},
    {NULL, N_("Move the Caret"), "Left Right Up Down"},
    {NULL, N_("Select Letters"), "<Shift>Left <Shift>Right"},
    {NULL, N_("Move the Text"), "<Control>Left <Control>Right"},
    {NULL, N_("Move the Text Up or Down"), "<Control>Up <Control>Down"},
    {NULL, N_("Start a Line Below"), "Return"},
    {NULL, N_("On the Piano Roll")},
    {NULL, N_("Choose a Sound"), "Left Right"},
    {NULL, N_("Change Its Pitch"), "Up Down"},
    {NULL, N_("Move It an Octave"), "<Shift>Up <Shift>Down"},
    {NULL, N_("Change Its Length"), "<Shift>Left <Shift>Right"},
    {NULL, N_("Add a Sound"), "Return"},
    {NULL, N_("Add a Rest"), "space"},
    {NULL, N_("Remove It"), "Delete"},
    {0},
};

/* The actions of the codes from TOKEN_INK on. */
static const char *const pen_actions[] = {"ink", "paper", "flash", "bright", "inverse"};

static void on_pen(GSimpleAction *action, GVariant *state, gpointer data)
{
    FmMessageEditor *editor = data;
    TokenKind kind = TOKEN_INK;
    while (!fm_action_is(action, pen_actions[kind - TOKEN_INK]))
        kind++;
    composer_set_pen(&editor->composer, kind,
                     kind <= TOKEN_PAPER ? g_variant_get_int32(state)
                                         : g_variant_get_boolean(state));
    fm_message_editor_apply(editor, false);
}

static void on_view(GSimpleAction *action, GVariant *colour, gpointer data)
{
    FmMessageEditor *editor = data;
    const int shift = fm_action_is(action, "view-paper") ? ATTRIBUTE_PAPER_SHIFT : 0;
    const int others = composer_view(&editor->composer) & ~(ZX_WHITE << shift);
    composer_set_view(&editor->composer, others | g_variant_get_int32(colour) << shift);
    fm_message_editor_apply(editor, false);
}

static void on_view_switch(GSimpleAction *action, GVariant *state, gpointer data)
{
    FmMessageEditor *editor = data;
    const int bit = fm_action_is(action, "view-flash") ? ATTRIBUTE_FLASH : ATTRIBUTE_BRIGHT;
    composer_set_view(&editor->composer, composer_view(&editor->composer) ^ bit);
    fm_message_editor_apply(editor, false);
}

static void on_centre(GSimpleAction *action, GVariant *state, gpointer data)
{
    FmMessageEditor *editor = data;
    composer_set_centred(&editor->composer, g_variant_get_boolean(state));
    fm_message_editor_apply(editor, false);
}

static void on_counter(GSimpleAction *action, GVariant *counter, gpointer data)
{
    FmMessageEditor *editor = data;
    composer_type(&editor->composer,
                  (MessageToken){TOKEN_COUNTER, .value = g_variant_get_int32(counter)});
    fm_message_editor_apply(editor, false);
}

static void on_revert(GSimpleAction *action, GVariant *none, gpointer editor)
{
    fm_message_editor_discard_draft(editor);
}

static void on_cancel(GSimpleAction *action, GVariant *none, gpointer editor)
{
    fm_message_editor_cancel_drag(editor);
}

static void on_play(GSimpleAction *action, GVariant *none, gpointer stage)
{
    fm_message_stage_set_playing(stage, fm_message_stage_get_progress(stage) < 0);
}

static void stop(FmMessageStage *stage)
{
    fm_message_stage_set_playing(stage, false);
}

static void update(GActionMap *actions, const char *name, bool enabled, GVariant *state)
{
    fm_action_enable(actions, name, enabled);
    fm_action_set_state(actions, name, state);
}

static void follow_editor(GActionMap *actions, const FmMessageEditor *editor)
{
    const bool prints = editor->readable && !message_is_tune(editor->number);
    for (TokenKind kind = TOKEN_INK; kind <= TOKEN_INVERSE; kind++) {
        const int value = composer_pen(&editor->composer, kind);
        update(actions, pen_actions[kind - TOKEN_INK], prints,
               kind <= TOKEN_PAPER ? g_variant_new_int32(value)
                                   : g_variant_new_boolean(value == 1));
    }
    const int view = composer_view(&editor->composer);
    update(actions, "view-ink", prints, g_variant_new_int32(zx_ink(view)));
    update(actions, "view-paper", prints, g_variant_new_int32(zx_paper(view)));
    update(actions, "view-bright", prints, g_variant_new_boolean((view & ATTRIBUTE_BRIGHT) != 0));
    update(actions, "view-flash", prints, g_variant_new_boolean((view & ATTRIBUTE_FLASH) != 0));
    update(actions, "centre", prints,
           g_variant_new_boolean(composer_flow(&editor->composer) == FLOW_CENTRE));
    fm_action_enable(actions, "counter", prints);
    fm_action_enable(actions, "revert", editor->shows_draft);
}

GActionGroup *fm_message_actions_new(FmMessagesPage *page)
{
    static const GActionEntry entries[] = {
        {"ink", NULL, "i", "0", on_pen},
        {"paper", NULL, "i", "0", on_pen},
        {"flash", NULL, NULL, "false", on_pen},
        {"bright", NULL, NULL, "false", on_pen},
        {"inverse", NULL, NULL, "false", on_pen},
        {"view-ink", NULL, "i", "0", on_view},
        {"view-paper", NULL, "i", "0", on_view},
        {"view-bright", NULL, NULL, "false", on_view_switch},
        {"view-flash", NULL, NULL, "false", on_view_switch},
        {"centre", NULL, NULL, "false", on_centre},
        {"counter", on_counter, "i"},
        {"revert", on_revert},
        {"cancel", on_cancel},
    };
    FmMessageEditor *editor = fm_messages_page_get_editor(page);
    FmMessageStage *stage = fm_messages_page_get_stage(page);
    GSimpleActionGroup *group = g_simple_action_group_new();
    GActionMap *actions = G_ACTION_MAP(group);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), editor);
    g_action_map_add_action_entries(actions, &(GActionEntry){"play", on_play}, 1, stage);
    g_signal_connect_object(g_action_map_lookup_action(actions, "cancel"), "activate",
                            G_CALLBACK(stop), stage, G_CONNECT_SWAPPED);
    fm_roster_actions_add(page, actions);
    g_signal_connect_object(editor, "changed", G_CALLBACK(follow_editor), group, G_CONNECT_SWAPPED);

    /* A draft is newer than anything in the history, so Undo takes it back first. */
    GtkEventController *undo = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(undo),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_z, GDK_CONTROL_MASK),
                         gtk_named_action_new("messages.revert")));
    gtk_widget_add_controller(GTK_WIDGET(page), undo);
    return G_ACTION_GROUP(group);
}
