#include "app/shell/exchange.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "app/shell/opening.h"
#include "app/shell/patches.h"
#include "app/shell/window_private.h"
#include "formats/disk.h"
#include "formats/file_name.h"
#include "formats/parts/parts.h"
#include <glib/gi18n.h>

enum { MAX_FORMATS_OF_A_PART = 7 };

typedef struct {
    FmJob job;
    GFile *location;
    const char *part_name;
    GameFile *file;
    Game before, after;
} ImportJob;

static void import_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    ImportJob *import = (ImportJob *)job;
    g_autofree char *name = fm_file_name(import->location);
    g_autoptr(GBytes) bytes = disk_read(import->location, NULL, cancellable, error);
    if (bytes && part_import(&import->after, import->part_name, name, bytes, error) &&
        !g_cancellable_set_error_if_cancelled(cancellable, error))
        game_file_accepts(import->file, &import->after, error);
}

static void import_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    ImportJob *import = (ImportJob *)job;
    FmDocument *document = fm_window_get_document(FM_WINDOW(owner));
    g_autofree char *name = fm_file_name(import->location);
    if (error) {
        fm_notify_error(owner, error, _("Could Not Import “%s”"), name);
        return;
    }
    const GameParts parts = game_diff(&import->before, &import->after);
    fm_document_interrupt(document);
    game_copy_parts(&import->after, fm_document_get_committed(document), ~parts);
    if (fm_document_get_file(document) == import->file &&
        fm_document_commit(document, &import->after, _("Import"), NULL))
        fm_notify(owner, parts ? _("Imported “%s”") : _("“%s” is what the game has already"), name);
}

static void import_clear(FmJob *job)
{
    g_object_unref(((ImportJob *)job)->location);
    game_file_unref(((ImportJob *)job)->file);
}

static void import(FmWindow *window, GFile *location, const char *part_name)
{
    FmDocument *document = fm_window_get_document(window);
    fm_document_interrupt(document);
    ImportJob *job = g_new0(ImportJob, 1);
    job->job = (FmJob){import_work, import_done, import_clear};
    job->location = g_object_ref(location);
    job->part_name = part_name;
    job->file = game_file_ref(fm_document_get_file(document));
    job->before = job->after = *fm_document_get_committed(document);
    fm_job_run(GTK_WIDGET(window), _("Importing…"), &job->job);
}

static void on_import_chosen(GtkWidget *owner, GFile *location)
{
    import(FM_WINDOW(owner), location, FM_WINDOW(owner)->chosen_part);
}

static void on_export_chosen(GtkWidget *owner, GFile *location)
{
    FmDocument *document = fm_window_get_document(FM_WINDOW(owner));
    g_autofree char *name = fm_file_name(location);
    g_autoptr(GError) error = NULL;
    fm_document_interrupt(document);
    const PartFormat *format = part_format_find(FM_WINDOW(owner)->chosen_part, name, &error);
    const gboolean readable =
        format && game_file_check_unlocked(fm_document_get_file(document), format->part, &error);
    g_autoptr(GBytes) bytes =
        readable ? format->export(fm_document_get_committed(document), &error) : NULL;
    if (bytes)
        fm_write_file(owner, location, bytes);
    else
        fm_notify_error(owner, error, _("Could Not Export “%s”"), name);
}

static void on_exchange(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const gboolean importing = g_str_equal(action, "win.import");
    const char *part_name = g_intern_string(g_variant_get_string(parameter, NULL));
    FM_WINDOW(widget)->chosen_part = part_name;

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
    FmPage *page = fm_window_get_page(window);
    const FmPageClass *class = FM_PAGE_GET_CLASS(page);
    if (class->take_dropped && class->take_dropped(page, file))
        return;
    g_autofree char *name = fm_file_name(file);
    const PartFormat *format = NULL;
    const int count = find_parts(name, PART_ALL, &format);
    if (file_name_ends_in(name, ".bps"))
        fm_apply_patch(window, file);
    else if (count == 0)
        fm_open(window, file);
    else if (count == 1 || find_parts(name, class->parts, &format))
        import(window, file, format->part_name);
    else
        fm_notify(
            GTK_WIDGET(window),
            _("“%s” could be one of several parts. Drop it on that part’s page, or use Import."),
            name);
}
