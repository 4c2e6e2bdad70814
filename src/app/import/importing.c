#include "app/import/importing.h"

#include "app/files.h"
#include "app/import/city_dialog.h"
#include "app/import/screen_dialog.h"
#include "app/job.h"
#include "app/music/tune_edits.h"
#include "app/notify.h"
#include "formats/disk.h"
#include "formats/parts/folder.h"
#include "formats/parts/parts.h"
#include "formats/pictures/picture_file.h"
#include <glib/gi18n.h>

/* Its work ends with one of the sources, or else with the part in `after`. */
typedef struct {
    FmJob job;
    GFile *location;
    const char *part_name;
    FmImportTarget target;
    CitySource *city_source;
    ScreenSource *screen_source;
    Game after;
} ImportJob;

static gboolean import_part(ImportJob *import, const PartFormat *format, GBytes *bytes,
                            GError **error)
{
    const int city = format->part == PART_CITY ? import->target.city : 0;
    part_swap_cities(&import->after, 0, city);
    const gboolean read =
        part_import(&import->after, import->part_name, import->target.name, bytes, error);
    part_swap_cities(&import->after, 0, city);
    return read;
}

static gboolean read_file(ImportJob *import, GCancellable *cancellable, GError **error)
{
    const PartFormat *format = part_first_format(import->part_name, error);
    g_autoptr(GBytes) bytes = format ? disk_read(import->location, NULL, cancellable, error) : NULL;
    if (!bytes)
        return FALSE;
    if (format->part == PART_CITY && city_source_recognises(bytes))
        import->city_source = city_source_read(bytes, error);
    else if (format->part & PARTS_OF_PICTURES && picture_file_is_readable(bytes))
        import->screen_source = screen_source_read(bytes, error);
    else
        return import_part(import, format, bytes, error);
    return import->city_source || import->screen_source;
}

static void import_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    ImportJob *import = (ImportJob *)job;
    const gboolean read = g_str_equal(import->part_name, FOLDER_PART_NAME)
                              ? folder_import(&import->after, import->location, cancellable, error)
                              : read_file(import, cancellable, error);
    if (read && !g_cancellable_set_error_if_cancelled(cancellable, error))
        game_file_accepts(import->target.file, &import->after, error);
}

static void import_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    ImportJob *import = (ImportJob *)job;
    if (error)
        fm_notify_error(owner, error, _("Could Not Import “%s”"), import->target.name);
    else if (import->city_source)
        fm_city_dialog_show(GTK_WINDOW(owner), &import->target, import->city_source);
    else if (import->screen_source)
        fm_screen_dialog_show(GTK_WINDOW(owner), &import->target,
                              g_steal_pointer(&import->screen_source),
                              part_first_format(import->part_name, NULL)->part);
    else
        fm_import_target_commit(&import->target, owner, &import->after);
}

static void import_clear(FmJob *job)
{
    ImportJob *import = (ImportJob *)job;
    g_object_unref(import->location);
    fm_import_target_clear(&import->target);
    g_clear_pointer(&import->city_source, city_source_unref);
    g_clear_pointer(&import->screen_source, screen_source_free);
}

void fm_import(GtkWindow *window, FmDocument *document, GFile *location, const char *part_name)
{
    if (g_str_equal(part_name, "music")) {
        fm_tune_import(GTK_WIDGET(window), location, FM_NEW_TUNE);
        return;
    }
    fm_document_interrupt(document);
    ImportJob *job = g_new0(ImportJob, 1);
    job->job = (FmJob){import_work, import_done, import_clear};
    job->location = g_object_ref(location);
    job->part_name = part_name;
    job->after = *fm_document_get_committed(document);
    job->target =
        (FmImportTarget){g_object_ref(document), game_file_ref(fm_document_get_file(document)),
                         fm_file_name(location), g_memdup2(&job->after, sizeof job->after),
                         fm_document_get_showing(document).city};
    fm_job_run(GTK_WIDGET(window), _("Importing…"), &job->job);
}
