#include "app/shell/loading.h"

#include "app/job.h"
#include "app/notify.h"
#include <glib/gi18n.h>

typedef struct {
    FmJob job;
    OpenMode mode;
    FmLoaded *loaded;
    FmOrigin origin;
    GameFile *file;
    gboolean unasked; /* so a failure is only noted */
} LoadJob;

typedef struct {
    FmWindow *window;
    GFile *location;
    FmLoaded *loaded;
} Retry;

static void load(FmWindow *window, GFile *location, LoadJob job);

static void load_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    LoadJob *load_job = (LoadJob *)job;
    load_job->file = game_file_load(load_job->origin.location, load_job->mode,
                                    &load_job->origin.etag, cancellable, error);
    if (load_job->file) {
        load_job->origin.overwritable = game_file_is_tape(load_job->file);
        load_job->origin.format = game_file_format(load_job->file);
    }
}

static void on_checksum_answer(Retry *retry, const char *response)
{
    if (g_str_equal(response, "force"))
        load(retry->window, retry->location, (LoadJob){.mode = OPEN_FORCE, retry->loaded});
    g_object_unref(retry->location);
    g_free(retry);
}

static void ask_about_checksum(FmWindow *window, const LoadJob *job, const char *name,
                               const GError *error)
{
    g_autofree char *heading = g_strdup_printf(_("“%s” Is Damaged"), name);
    g_autofree char *cause = fm_sentence(error->message);
    g_autofree char *body = g_strjoin(
        "\n\n", cause, _("Some of the game may be wrong. Saving it writes good checksums."), NULL);
    const FmAnswer answers[] = {{"force", _("_Open Anyway")}, {0}};
    Retry *retry = g_new(Retry, 1);
    *retry = (Retry){window, g_object_ref(job->origin.location), job->loaded};
    fm_ask(GTK_WIDGET(window), heading, body, answers, G_CALLBACK(on_checksum_answer), retry);
}

static void load_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    const LoadJob *load_job = (LoadJob *)job;
    g_autofree char *name = fm_file_name(load_job->origin.location);
    if (!error)
        load_job->loaded(FM_WINDOW(owner), load_job->file, &load_job->origin);
    gtk_widget_set_visible(owner, TRUE);
    if (error && load_job->unasked)
        fm_notify(owner, _("“%s” was not opened again: %s"), name, error->message);
    else if (g_error_matches(error, GAME_FILE_ERROR, GAME_FILE_ERROR_CHECKSUM))
        ask_about_checksum(FM_WINDOW(owner), load_job, name, error);
    else if (error)
        fm_notify_error(owner, error, _("Could Not Open “%s”"), name);
}

static void load_clear(FmJob *job)
{
    g_clear_pointer(&((LoadJob *)job)->file, game_file_unref);
    fm_origin_clear(&((LoadJob *)job)->origin);
}

static void load(FmWindow *window, GFile *location, LoadJob job)
{
    job.job = (FmJob){load_work, load_done, load_clear};
    job.origin.location = g_object_ref(location);
    fm_job_run(GTK_WIDGET(window), _("Opening…"), g_memdup2(&job, sizeof job));
}

void fm_load_game(FmWindow *window, GFile *location, FmLoaded *loaded)
{
    load(window, location, (LoadJob){.mode = OPEN_STRICT, loaded});
}

void fm_load_game_unasked(FmWindow *window, GFile *location, FmLoaded *loaded)
{
    load(window, location, (LoadJob){.mode = OPEN_STRICT, loaded, .unasked = TRUE});
}

void fm_ask_for_game(FmWindow *window, const char *title, FmFileChosen *chosen)
{
    const FmFileKind kinds[] = {{_("Tapes, Snapshots and Recordings"),
                                 "tap tzx pzx csw z80 sna szx rzx html zip wav rf64 "
                                 "w64 flac ogg oga opus mp3 aif aiff voc"},
                                {0}};
    fm_ask_to_open(GTK_WIDGET(window), title, kinds, chosen);
}
