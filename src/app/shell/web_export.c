#include "app/shell/web_export.h"

#include "app/files.h"
#include "app/notify.h"
#include "app/shell/opening.h"
#include "game/abilities.h"
#include "web/web_page.h"
#include <glib/gi18n.h>

typedef struct {
    GameFile *file;
    Game game;
} PageSource;

static GBytes *make_page(gpointer data, GCancellable *cancellable, GError **error)
{
    const PageSource *source = data;
    return web_page_make(source->file, &source->game, error);
}

static void source_free(gpointer source)
{
    game_file_unref(((PageSource *)source)->file);
    g_free(source);
}

static void on_name_chosen(GtkWidget *window, GFile *location)
{
    FmDocument *document = fm_window_get_document(FM_WINDOW(window));
    PageSource *source = g_new(PageSource, 1);
    source->file = game_file_ref(fm_document_get_file(document));
    source->game = *fm_document_get_committed(document);
    fm_make_file(window, _("Saving…"), location, make_page, source, source_free);
}

static void ask_for_name(FmWindow *window)
{
    g_autofree char *stem = fm_document_get_stem(fm_window_get_document(window));
    g_autofree char *name = g_strconcat(stem, ".html", NULL);
    fm_ask_to_save(GTK_WIDGET(window), _("Export a Web Page"),
                   (FmFileKind[]){{_("Web page"), "html htm"}, {0}}, name, on_name_chosen);
}

static void on_move_answer(FmWindow *window, const char *response)
{
    if (g_str_equal(response, "move") && fm_move_to_open(window))
        ask_for_name(window);
}

static void on_export_page(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmWindow *window = FM_WINDOW(widget);
    FmDocument *document = fm_window_get_document(window);
    fm_document_interrupt(document);
    if (game_abilities(fm_document_get_committed(document))->runs_in_a_page) {
        ask_for_name(window);
        return;
    }
    g_autofree char *warning = fm_describe_move(window);
    g_autofree char *body = g_strjoin(
        "\n\n",
        _("A web page needs the open engine. The original’s city, sprites, blocks, messages and "
          "levels still belong to its author, so replace them before you share the page."),
        warning, NULL);
    const FmAnswer answers[] = {{"move", _("_Move and Export…"), ADW_RESPONSE_SUGGESTED}, {0}};
    fm_ask(widget, _("Move to the Open Engine?"), body, answers, G_CALLBACK(on_move_answer),
           window);
}

void fm_web_export_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.export-page", NULL, on_export_page);
}
