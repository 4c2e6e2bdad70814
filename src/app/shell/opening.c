#include "app/shell/opening.h"

#include "app/notify.h"
#include "app/shell/loading.h"
#include "app/shell/new_dialog.h"
#include "app/shell/recent.h"
#include "app/shell/saving.h"
#include "app/shell/window_private.h"
#include <glib/gi18n.h>

GameFile *fm_template_file(Template template)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(GError) error = NULL;
    template_load(template, game);
    GameFile *file = game_file_new_open(game, &error);
    g_assert_no_error(error);
    return file;
}

static void on_loaded(FmWindow *window, GameFile *file, const FmOrigin *origin)
{
    FmDocument *document = fm_window_get_document(window);
    g_autofree Game *given_up = g_steal_pointer(&window->given_up);
    fm_document_interrupt(document);
    /* An edit made while the file was being read has not been asked about. */
    if (!given_up || game_diff(given_up, fm_document_get_committed(document))) {
        fm_open(window, origin->location);
        return;
    }
    fm_document_replace(document, file, origin, NULL);
    fm_recent_add(origin->location);
}

static void open_now(FmWindow *window, GVariant *uri)
{
    g_autoptr(GFile) location = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    const Game *game = fm_document_get_committed(fm_window_get_document(window));
    g_free(window->given_up);
    window->given_up = g_memdup2(game, sizeof *game);
    fm_load_game(window, location, on_loaded);
}

void fm_open(FmWindow *window, GFile *location)
{
    fm_ask_about_unsaved(window, open_now, g_variant_new_take_string(g_file_get_uri(location)));
}

static void on_chosen(GtkWidget *owner, GFile *location)
{
    fm_open(FM_WINDOW(owner), location);
}

static void on_open(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_ask_for_game(FM_WINDOW(widget), _("Open a Game"), on_chosen);
}

static void on_open_recent(GtkWidget *widget, const char *action, GVariant *uri)
{
    fm_ask_about_unsaved(FM_WINDOW(widget), open_now, uri);
}

static void on_revert_answer(FmWindow *window, const char *response)
{
    GFile *location = fm_document_get_origin(fm_window_get_document(window))->location;
    g_autoptr(GVariant) uri =
        g_variant_ref_sink(g_variant_new_take_string(g_file_get_uri(location)));
    if (g_str_equal(response, "revert"))
        open_now(window, uri);
}

static void on_revert(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmDocument *document = fm_window_get_document(FM_WINDOW(widget));
    fm_document_interrupt(document);
    g_autofree char *name = fm_document_get_name(document);
    g_autofree char *body = g_strdup_printf(
        _("“%s” will be read again. Unsaved changes and the undo history will be lost."), name);
    const FmAnswer answers[] = {{"revert", _("_Revert"), ADW_RESPONSE_DESTRUCTIVE}, {0}};
    fm_ask(widget, _("Revert to the Saved File?"), body, answers, G_CALLBACK(on_revert_answer),
           widget);
}

static void new_now(FmWindow *window, GVariant *name)
{
    for (Template template = 0; template <TEMPLATE_COUNT; template ++) {
        if (!g_str_equal(template_name(template), g_variant_get_string(name, NULL)))
            continue;
        g_autoptr(GameFile) file = fm_template_file(template);
        fm_document_replace(fm_window_get_document(window), file, &(FmOrigin){0}, NULL);
    }
}

static void on_new(GtkWidget *widget, const char *action, GVariant *name)
{
    fm_ask_about_unsaved(FM_WINDOW(widget), new_now, name);
}

static void on_choose_new(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_new_dialog_show(GTK_WINDOW(widget));
}

gboolean fm_move_to_open(FmWindow *window)
{
    GtkWidget *widget = GTK_WIDGET(window);
    FmDocument *document = fm_window_get_document(window);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = game_file_move_to_open(fm_document_get_file(document),
                                                      fm_document_get_committed(document), &error);
    if (!file) {
        fm_notify_error(widget, error, _("Could Not Move the Game"));
        return FALSE;
    }
    fm_document_replace(document, file, &(FmOrigin){0}, game_file_game(file));
    fm_notify(widget,
              _("This is a new game on the open engine. The tape that you opened is as it was."));
    return TRUE;
}

/* The game goes along as it stands, but there is no way back to the original's engine. */
char *fm_describe_move(FmWindow *window)
{
    g_autofree char *drafts = fm_window_describe_drafts(window);
    if (!drafts && !fm_document_is_modified(fm_window_get_document(window)))
        return NULL;
    return g_strjoin("\n\n",
                     _("Your unsaved changes go along, but this cannot be undone. "
                       "To keep them on the original engine too, save first."),
                     drafts, NULL);
}

static void on_move_answer(FmWindow *window, const char *response)
{
    if (g_str_equal(response, "move"))
        fm_move_to_open(window);
}

static void on_move_to_open(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_document_interrupt(fm_window_get_document(FM_WINDOW(widget)));
    g_autofree char *body = fm_describe_move(FM_WINDOW(widget));
    if (!body) {
        fm_move_to_open(FM_WINDOW(widget));
        return;
    }
    const FmAnswer answers[] = {{"move", _("_Move"), ADW_RESPONSE_SUGGESTED}, {0}};
    fm_ask(widget, _("Move to the Open Engine?"), body, answers, G_CALLBACK(on_move_answer),
           widget);
}

void fm_opening_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.new", "s", on_new);
    gtk_widget_class_install_action(class, "win.choose-new", NULL, on_choose_new);
    gtk_widget_class_install_action(class, "win.open", NULL, on_open);
    gtk_widget_class_install_action(class, "win.open-recent", "s", on_open_recent);
    gtk_widget_class_install_action(class, "win.revert", NULL, on_revert);
    gtk_widget_class_install_action(class, "win.move-to-open", NULL, on_move_to_open);
}
