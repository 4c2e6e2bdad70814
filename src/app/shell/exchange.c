#include "app/shell/exchange.h"

#include "app/files.h"
#include "app/import/importing.h"
#include "app/notify.h"
#include "app/shell/folders.h"
#include "app/shell/opening.h"
#include "app/shell/patches.h"
#include "app/shell/window_private.h"
#include "formats/file_name.h"
#include "formats/parts/folder.h"
#include "formats/parts/parts.h"
#include <glib/gi18n.h>

enum { MAX_FORMATS_OF_A_PART = 7 };

typedef struct {
    const PartFormat *format;
    Game game;
} PartSource;

static void import(FmWindow *window, GFile *location, const char *part_name)
{
    fm_import(GTK_WINDOW(window), fm_window_get_document(window), location, part_name);
}

static void on_import_chosen(GtkWidget *owner, GFile *location)
{
    import(FM_WINDOW(owner), location, FM_WINDOW(owner)->chosen_part);
}

static GBytes *export_part(gpointer data, GCancellable *cancellable, GError **error)
{
    const PartSource *source = data;
    return source->format->export(&source->game, error);
}

static void on_export_chosen(GtkWidget *owner, GFile *location)
{
    FmDocument *document = fm_window_get_document(FM_WINDOW(owner));
    g_autofree char *name = fm_file_name(location);
    g_autoptr(GError) error = NULL;
    const PartFormat *format = part_format_find(FM_WINDOW(owner)->chosen_part, name, &error);
    if (!format ||
        !game_file_check_unlocked(fm_document_get_file(document), format->part, &error)) {
        fm_notify_error(owner, error, _("Could Not Export “%s”"), name);
        return;
    }
    fm_document_interrupt(document);
    PartSource *source = g_new(PartSource, 1);
    source->format = format;
    source->game = *fm_document_get_committed(document);
    part_swap_cities(&source->game, 0, fm_document_get_showing(document).city);
    fm_make_file(owner, _("Saving…"), location, export_part, source, g_free);
}

static void on_exchange(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const gboolean importing = g_str_has_prefix(action, "win.import");
    const char *part_name = g_intern_string(g_variant_get_string(parameter, NULL));
    FM_WINDOW(widget)->chosen_part = part_name;
    if (g_str_equal(part_name, FOLDER_PART_NAME)) {
        if (importing)
            fm_ask_for_folder(widget, _("Import a Folder"), on_import_chosen);
        else
            fm_ask_to_export_folder(FM_WINDOW(widget));
        return;
    }

    FmFileKind kinds[MAX_FORMATS_OF_A_PART + 1] = {0};
    g_autoptr(GString) extensions = g_string_new(NULL);
    int count = 0;
    for (const PartFormat *format = part_formats();
         format->part_name && count < MAX_FORMATS_OF_A_PART; format++)
        if (g_str_equal(format->part_name, part_name) && (format->import || !importing)) {
            g_string_append_printf(extensions, count ? " %s" : "%s", format->extension);
            if (importing && format->other_extensions)
                g_string_append_printf(extensions, " %s", format->other_extensions);
            kinds[count++] = (FmFileKind){_(format->title), format->extension};
        }
    if (importing) {
        const FmFileKind all[] = {
            {strchr(extensions->str, ' ') ? _("All Supported Files") : kinds[0].name,
             extensions->str},
            {0}};
        fm_ask_to_open(widget, _("Import"), all, on_import_chosen);
        return;
    }
    g_autofree char *stem = fm_document_get_stem(fm_window_get_document(FM_WINDOW(widget)));
    g_autofree char *name = g_strdup_printf("%s %s.%s", stem, part_name, kinds[0].extensions);
    fm_ask_to_save(widget, _("Export"), kinds, name, on_export_chosen);
}

void fm_exchange_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.import", "s", on_exchange);
    gtk_widget_class_install_action(class, "win.export", "s", on_exchange);
    /* The same, for the menu's items that hide on an engine with no look or music. */
    gtk_widget_class_install_action(class, "win.import-look", "s", on_exchange);
    gtk_widget_class_install_action(class, "win.import-music", "s", on_exchange);
    gtk_widget_class_install_action(class, "win.export-look", "s", on_exchange);
}

/* How many of `parts` a file of this name could be, and the first of them. */
static int find_parts(const char *name, GameParts parts, const PartFormat **first)
{
    int count = 0;
    for (const PartFormat *format = part_formats(); format->part_name; format++)
        if ((format->part & parts) && part_format_reads(format, name) && count++ == 0)
            *first = format;
    return count;
}

void fm_take_dropped(FmWindow *window, GFile *file)
{
    if (g_file_is_native(file) && folder_holds_game(file)) {
        import(window, file, FOLDER_PART_NAME);
        return;
    }
    FmPage *page = fm_window_get_page(window);
    if (fm_page_take_dropped(page, file))
        return;
    g_autofree char *name = fm_file_name(file);
    const PartFormat *format = NULL;
    /* The Screens tab takes its own. */
    const int count = find_parts(name, PART_ALL & ~PARTS_OF_SCREENS, &format);
    if (file_name_ends_in(name, ".bps"))
        fm_apply_patch(window, file);
    else if (count == 0)
        fm_open(window, file);
    else if (count == 1 || find_parts(name, FM_PAGE_GET_CLASS(page)->parts, &format))
        import(window, file, format->part_name);
    else
        fm_notify(
            GTK_WIDGET(window),
            _("“%s” could be one of several parts. Drop it on that part’s page, or use Import."),
            name);
}
