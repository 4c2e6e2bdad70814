#include "app/files.h"

#include "app/drafts.h"
#include "app/job.h"
#include "app/notify.h"
#include "app/page.h"
#include "formats/game_file/output.h"
#include "formats/pictures/png_file.h"
#include <glib/gi18n.h>

typedef struct {
    FmJob job;
    GFile *file;
    FmOpened opened;
    FmMakeBytes *make;
    gpointer source;
    GDestroyNotify free_source;
} WriteJob;

static void write_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    const WriteJob *write = (WriteJob *)job;
    g_autoptr(GBytes) bytes = write->make(write->source, cancellable, error);
    if (bytes)
        output_write(write->file, bytes, write->opened.location, error);
}

void fm_notify_saved(GtkWidget *owner, const char *name)
{
    FmDocument *document = fm_document_of(owner);
    g_autofree char *drafts =
        document ? fm_drafts_describe(fm_drafts_for(document), PART_ALL) : NULL;
    if (drafts)
        fm_notify(owner, _("Saved “%s”. %s"), name, drafts);
    else
        fm_notify(owner, _("Saved “%s”"), name);
}

static void write_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    g_autofree char *name = fm_file_name(((WriteJob *)job)->file);
    if (error)
        fm_notify_error(owner, error, _("Could Not Save “%s”"), name);
    else
        fm_notify_saved(owner, name);
}

static void write_clear(FmJob *job)
{
    WriteJob *write = (WriteJob *)job;
    fm_opened_clear(&write->opened);
    g_object_unref(write->file);
    write->free_source(write->source);
}

void fm_make_file(GtkWidget *owner, const char *title, GFile *file, FmMakeBytes *make,
                  gpointer source, GDestroyNotify free_source)
{
    WriteJob *job = g_new(WriteJob, 1);
    *job = (WriteJob){
        {write_work, write_done, write_clear}, g_object_ref(file), {0}, make, source, free_source};
    FmDocument *document = fm_document_of(owner);
    if (document)
        job->opened = fm_document_copy_opened(document);
    fm_job_run(owner, title, &job->job);
}

static GBytes *same_bytes(gpointer bytes, GCancellable *cancellable, GError **error)
{
    return g_bytes_ref(bytes);
}

void fm_write_file(GtkWidget *owner, GFile *file, GBytes *bytes)
{
    fm_make_file(owner, _("Saving…"), file, same_bytes, g_bytes_ref(bytes),
                 (GDestroyNotify)g_bytes_unref);
}

static GBytes *encode(gpointer picture, GCancellable *cancellable, GError **error)
{
    return png_file_encode(picture);
}

void fm_write_picture(GtkWidget *owner, GFile *file, Picture *picture)
{
    fm_make_file(owner, _("Saving…"), file, encode, picture, (GDestroyNotify)picture_free);
}
