#include "app/messages/screen_typing.h"

#include "app/arrow_keys.h"
#include "app/messages/message_screen.h"
#include "app/notify.h"
#include "game/abilities.h"
#include "game/message/text.h"
#include <glib/gi18n.h>

static GtkWidget *screen_of(gpointer keys)
{
    return gtk_event_controller_get_widget(keys);
}

static FmMessageEditor *editor_of(gpointer keys)
{
    return fm_message_screen_get_editor(FM_MESSAGE_SCREEN(screen_of(keys)));
}

bool fm_screen_can_edit(GtkWidget *from, const FmMessageEditor *editor)
{
    if (!editor->readable)
        fm_notify(from, _("Mend the coded text first, or revert it"));
    return editor->readable;
}

static void type_text(GtkEventController *keys, const char *text)
{
    FmMessageEditor *editor = editor_of(keys);
    if (!fm_screen_can_edit(screen_of(keys), editor))
        return;
    g_autofree char *spelled = game_spell(fm_document_get_game(editor->document), text);
    g_autoptr(GString) coded = g_string_new(spelled);
    g_string_replace(coded, "{", "{{", 0);
    /* {line} is read only after a code like this one, which is not typed. */
    g_string_prepend(coded, "{wrap 2,1}");
    g_string_replace(coded, "\n", "{line}", 0);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) letters = message_tokens_from_text(coded->str, NULL, &error);
    if (!letters) {
        g_autofree char *reason = fm_sentence(error->message);
        fm_notify(screen_of(keys), "%s", reason);
        return;
    }
    for (guint i = 1; i < letters->len; i++) {
        if (message_token_at(letters, i)->kind == TOKEN_LINE)
            composer_new_line(&editor->composer);
        else
            composer_type(&editor->composer, *message_token_at(letters, i));
    }
    fm_message_editor_apply(editor, true);
}

static void on_text_pasted(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(GtkEventController) keys = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (text && screen_of(keys) && gtk_widget_get_mapped(screen_of(keys)))
        type_text(keys, g_strchomp(text));
}

/* With nothing selected, the phrase at the caret. */
static void select_something(Composer *composer)
{
    if (composer->anchor == composer->caret && !composer->adrift)
        composer_select_phrase(composer, composer->caret);
}

static void take_arrow(FmMessageEditor *editor, GridPoint step, GdkModifierType state)
{
    Composer *composer = &editor->composer;
    if (state & GDK_CONTROL_MASK) {
        select_something(composer);
        composer_move(composer, step.y, step.x);
        fm_message_editor_apply(editor, true);
        return;
    }
    if (state & GDK_SHIFT_MASK && step.x)
        composer_extend_by_letter(composer, step.x > 0);
    else
        composer_step(composer, step.y, step.x);
    fm_message_editor_changed(editor);
}

static gboolean on_key_pressed(GtkEventController *keys, guint key, guint code,
                               GdkModifierType state)
{
    FmMessageEditor *editor = editor_of(keys);
    const bool erases = key == GDK_KEY_BackSpace || key == GDK_KEY_Delete;
    const bool enters = fm_is_enter_key(key);
    GridPoint step;
    if ((!fm_arrow_key_step(key, &step) && !erases && !enters) || state & GDK_ALT_MASK)
        return FALSE;
    if (!fm_screen_can_edit(screen_of(keys), editor))
        return TRUE;
    if (erases)
        composer_erase(&editor->composer, key == GDK_KEY_Delete);
    else if (enters)
        composer_new_line(&editor->composer);
    if (erases || enters)
        fm_message_editor_apply(editor, true);
    else
        take_arrow(editor, step, state);
    return TRUE;
}

static gboolean on_select_all(GtkWidget *screen, GVariant *none, gpointer keys)
{
    Composer *composer = &editor_of(keys)->composer;
    composer_select(composer, 0, composer->tokens->len);
    fm_message_editor_changed(editor_of(keys));
    return TRUE;
}

static gboolean on_paste(GtkWidget *screen, GVariant *none, gpointer keys)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(screen), NULL, on_text_pasted,
                                  g_object_ref(keys));
    return TRUE;
}

static void add_shortcut(GtkEventController *shortcuts, guint key, GtkShortcutFunc run,
                         GtkEventController *keys)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_keyval_trigger_new(key, GDK_CONTROL_MASK),
                         gtk_callback_action_new(run, keys, NULL)));
}

/* An input method composes only for a widget that it has been told has the focus. */
static void begin_input(GtkIMContext *input, GtkEventController *focus)
{
    gtk_im_context_set_client_widget(input, screen_of(focus));
    gtk_im_context_focus_in(input);
}

static void end_input(GtkIMContext *input)
{
    gtk_im_context_focus_out(input);
    gtk_im_context_set_client_widget(input, NULL);
}

void fm_screen_typing_install(GtkWidget *screen)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_autoptr(GtkIMContext) input = gtk_im_multicontext_new();
    gtk_event_controller_key_set_im_context(GTK_EVENT_CONTROLLER_KEY(keys), input);
    g_signal_connect_object(input, "commit", G_CALLBACK(type_text), keys, G_CONNECT_SWAPPED);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), NULL);
    gtk_widget_add_controller(screen, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(begin_input), input, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(end_input), input, G_CONNECT_SWAPPED);
    g_signal_connect_object(screen, "unrealize", G_CALLBACK(end_input), input, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(screen, focus);

    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    add_shortcut(shortcuts, GDK_KEY_a, on_select_all, keys);
    add_shortcut(shortcuts, GDK_KEY_v, on_paste, keys);
    gtk_widget_add_controller(screen, shortcuts);
}
