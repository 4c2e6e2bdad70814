#include "app/music/tune_edits.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "app/page.h"
#include "formats/disk.h"
#include "formats/music/tune_file.h"
#include "game/tune_choices.h"
#include <glib/gi18n.h>

static void fill_silence(Game *game, TuneUse use)
{
    if (game->levels.tunes[use] == TUNE_NONE)
        game->levels.tunes[use] = music_count(&game->music);
}

void fm_tune_add_own(GtkWidget *owner, OwnTune tune)
{
    FmDocument *document = fm_document_of(owner);
    g_autofree Game *game = fm_document_begin_edit(document);
    g_autoptr(GError) error = NULL;
    if (!music_set(&game->music, music_count(&game->music), own_tune_module(tune), &error)) {
        fm_notify_error(owner, error, "%s", _("Could Not Add the Tune"));
        return;
    }
    fill_silence(game, tune == OWN_TUNE_TITLE    ? TUNE_FOR_TITLE
                       : tune == OWN_TUNE_ENDING ? TUNE_FOR_ENDING
                                                 : TUNE_FOR_RESCUES);
    fm_document_commit(document, game, _("Add Tune"), NULL);
}

typedef struct {
    FmJob job;
    GFile *location;
    GameFile *file; /* that was open when it began */
    int tune;
    GBytes *bytes;
} TuneJob;

static void read_tune(FmJob *job, GCancellable *cancellable, GError **error)
{
    TuneJob *import = (TuneJob *)job;
    import->bytes = disk_read(import->location, NULL, cancellable, error);
    if (import->bytes && tune_check(game_file_game(import->file), import->bytes, error))
        g_cancellable_set_error_if_cancelled(cancellable, error);
}

static gboolean put_tune(Game *game, const TuneJob *import, GError **error)
{
    const int count = music_count(&game->music);
    const int tune = import->tune == FM_NEW_TUNE ? count : MIN(import->tune, count);
    if (!music_set(&game->music, tune, module_of_bytes(import->bytes), error))
        return FALSE;
    if (count == 0) {
        fill_silence(game, TUNE_FOR_TITLE);
        fill_silence(game, TUNE_FOR_RESCUES);
    }
    return TRUE;
}

static void commit_tune(FmJob *job, GtkWidget *owner, const GError *error)
{
    const TuneJob *import = (const TuneJob *)job;
    FmDocument *document = fm_document_of(owner);
    if (!document || fm_document_get_file(document) != import->file)
        return;
    g_autofree char *name = fm_file_name(import->location);
    g_autofree Game *game = fm_document_begin_edit(document);
    g_autoptr(GError) cause = NULL;
    if (error || !put_tune(game, import, &cause))
        fm_notify_error(owner, error ? error : cause, _("Could Not Import “%s”"), name);
    else if (fm_document_commit(document, game, _("Import"), NULL))
        fm_notify(owner, _("Imported “%s”"), name);
}

static void clear_job(FmJob *job)
{
    TuneJob *import = (TuneJob *)job;
    g_object_unref(import->location);
    game_file_unref(import->file);
    g_clear_pointer(&import->bytes, g_bytes_unref);
}

void fm_tune_import(GtkWidget *owner, GFile *location, int tune)
{
    TuneJob *import = g_new(TuneJob, 1);
    *import = (TuneJob){{read_tune, commit_tune, clear_job},
                        g_object_ref(location),
                        game_file_ref(fm_document_get_file(fm_document_of(owner))),
                        tune};
    fm_job_run(owner, _("Importing…"), &import->job);
}
