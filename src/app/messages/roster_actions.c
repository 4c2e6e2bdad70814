/* The actions that go from message to message, and that add, remove and move those for signs. */
#include "app/messages/message_actions.h"

#include "app/notify.h"
#include "app/simple_action.h"
#include "game/abilities.h"
#include "game/message/events.h"
#include "game/message/roster.h"
#include <glib/gi18n.h>

static void on_step(GSimpleAction *action, GVariant *steps, gpointer page)
{
    FmMessageEditor *editor = fm_messages_page_get_editor(page);
    const int step = g_variant_get_int32(steps) < 0 ? -1 : 1;
    for (int number = editor->number + step; number >= 1 && number <= OPEN_MESSAGE_COUNT;
         number += step)
        if (fm_message_editor_lists(editor, number)) {
            fm_message_editor_set_number(editor, number);
            return;
        }
}

static void on_add(GSimpleAction *action, GVariant *none, gpointer page)
{
    FmMessageEditor *editor = fm_messages_page_get_editor(page);
    g_autofree Game *game = fm_document_begin_edit(editor->document);
    const int number = game_add_message(game);
    if (!number)
        fm_notify(page, _("There is no room for another message"));
    else if (fm_document_commit(editor->document, game, _("Add Message"), NULL))
        fm_message_editor_set_number(editor, number);
}

static void on_remove(GSimpleAction *action, GVariant *none, gpointer page)
{
    FmMessageEditor *editor = fm_messages_page_get_editor(page);
    const int number = editor->number;
    g_autofree Game *game = fm_document_begin_edit(editor->document);
    const int signs = game_remove_message(game, number);
    fm_message_editor_discard_draft(editor);
    if (!fm_document_commit(editor->document, game, _("Remove Message"), NULL))
        return;
    fm_message_editor_set_number(editor, MIN(number, game_last_message(game)));
    if (signs)
        fm_notify(page,
                  ngettext("Removed the message and its %d sign",
                           "Removed the message and its %d signs", signs),
                  signs);
}

static void on_move(GSimpleAction *action, GVariant *none, gpointer page)
{
    FmMessageEditor *editor = fm_messages_page_get_editor(page);
    const bool is_up = fm_action_is(action, "move-up");
    const int other = editor->number + (is_up ? -1 : 1);
    g_autofree Game *game = fm_document_begin_edit(editor->document);
    game_swap_messages(game, editor->number, other);
    if (fm_document_commit(editor->document, game, _("Move Message"), NULL))
        fm_message_editor_set_number(editor, other);
}

/* A draft would be lost if its message changed places. */
static bool has_draft_among(const FmMessageEditor *editor, int first, int last)
{
    for (int number = first; number <= last; number++)
        if (fm_message_editor_get_draft(editor, number))
            return true;
    return false;
}

static void follow_editor(GActionMap *actions, const FmMessageEditor *editor)
{
    const Game *game = fm_document_get_committed(editor->document);
    const int number = editor->number, last = game_last_message(game);
    const bool is_added = message_is_added(number);
    fm_action_enable(actions, "add",
                     game_abilities(game)->has_own_levels && last < SIGN_MAX_NUMBER);
    fm_action_enable(actions, "remove",
                     is_added && !has_draft_among(editor, number + 1, SIGN_MAX_NUMBER));
    fm_action_enable(actions, "move-up",
                     is_added && message_is_added(number - 1) &&
                         !has_draft_among(editor, number - 1, number));
    fm_action_enable(actions, "move-down",
                     is_added && number < last && !has_draft_among(editor, number, number + 1));
}

void fm_roster_actions_add(FmMessagesPage *page, GActionMap *actions)
{
    static const GActionEntry entries[] = {
        {"step", on_step, "i"}, {"add", on_add},        {"remove", on_remove},
        {"move-up", on_move},   {"move-down", on_move},
    };
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), page);
    g_signal_connect_object(fm_messages_page_get_editor(page), "changed", G_CALLBACK(follow_editor),
                            actions, G_CONNECT_SWAPPED);
}
