#include "app/shell/saving.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "app/shell/recent.h"
#include "app/shell/window_private.h"
#include "formats/disk.h"
#include "formats/game_file/output.h"
#include "formats/patch/unmodified.h"
#include <glib/gi18n.h>

typedef struct {
    FmJob job;
    FmOpened opened;
    Game game;
    FmOrigin target;
} SaveJob;

static void save(FmWindow *window);

static void set_next_step(FmSaving *saving, FmProceed *proceed, GVariant *argument)
{
    g_clear_pointer(&saving->argument, g_variant_unref);
    saving->proceed = proceed;
    saving->argument = argument ? g_variant_ref_sink(argument) : NULL;
}

static void run_next_step(FmWindow *window)
{
    FmSaving *saving = &window->saving;
    g_autoptr(GVariant) argument = g_steal_pointer(&saving->argument);
    FmProceed *proceed = saving->proceed;
    saving->proceed = NULL;
    if (proceed)
        proceed(window, argument);
}

/* A game that began as a template is nobody's mod. */
static void remember_unmodified(const FmOpened *opened, const Unmodified *copy, GBytes *tape)
{
    if (opened->location || copy->source == UNMODIFIED_REMEMBERED)
        unmodified_remember(copy, tape);
}

static void save_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    SaveJob *save_job = (SaveJob *)job;
    FmOrigin *target = &save_job->target;
    const FmOpened *opened = &save_job->opened;
    /* First, because the save may make a backup that is of another game. */
    g_auto(Unmodified) copy = unmodified_find(opened->file, opened->name, opened->location);
    g_autoptr(GBytes) tape =
        game_file_build_tape(opened->file, &save_job->game, target->format, error);
    g_autofree char *expected_etag = g_steal_pointer(&target->etag);
    if (tape && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
        disk_write(target->location, tape, BACKUP_FIRST_COPY, expected_etag, &target->etag,
                   error) &&
        target->overwritable)
        remember_unmodified(opened, &copy, tape);
}

static void save_clear(FmJob *job)
{
    fm_opened_clear(&((SaveJob *)job)->opened);
    fm_origin_clear(&((SaveJob *)job)->target);
}

static void ask_about_overwriting(FmWindow *window);

/* Sound is an export: the document stays as it was, and whatever waited for a save is off. */
static void finish_sound(FmWindow *window, const char *name)
{
    set_next_step(&window->saving, NULL, NULL);
    if (!fm_document_is_modified(fm_window_get_document(window))) {
        fm_notify_saved(GTK_WIDGET(window), name);
        return;
    }
    g_autofree char *saved =
        g_strdup_printf(_("Saved “%s”. The tape itself still has unsaved changes."), name);
    g_autofree char *drafts = fm_window_describe_drafts(window);
    g_autofree char *text = g_strjoin(" ", saved, drafts, NULL);
    fm_notify(GTK_WIDGET(window), "%s", text);
}

static void save_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    const SaveJob *save_job = (SaveJob *)job;
    FmWindow *window = FM_WINDOW(owner);
    FmDocument *document = fm_window_get_document(window);
    FmSaving *saving = &window->saving;
    const gboolean write_again = saving->write_again;
    const gboolean same_document = fm_document_get_file(document) == save_job->opened.file;
    g_autofree char *name = fm_file_name(save_job->target.location);
    saving->writing = saving->write_again = FALSE;

    if (same_document && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        ask_about_overwriting(window);
        return;
    }
    if (error) {
        fm_notify_error(owner, error, _("Could Not Save “%s”"), name);
        return;
    }
    if (save_job->target.format == TAPE_WAV) {
        finish_sound(window, name);
        if (write_again)
            save(window);
        return;
    }
    fm_recent_add(save_job->target.location);
    fm_notify_saved(owner, name);
    if (same_document)
        fm_document_mark_saved(document, &save_job->game, &save_job->target);
    if (fm_document_is_modified(document) && (write_again || saving->proceed))
        save(window);
    else
        run_next_step(window);
}

static void write_to(FmWindow *window, const FmOrigin *target)
{
    FmDocument *document = fm_window_get_document(window);
    fm_document_interrupt(document);
    SaveJob *job = g_new0(SaveJob, 1);
    job->job = (FmJob){save_work, save_done, save_clear};
    job->opened = fm_document_copy_opened(document);
    job->game = *fm_document_get_committed(document);
    fm_origin_set(&job->target, target);
    window->saving.writing = TRUE;
    fm_job_run(GTK_WIDGET(window), _("Saving…"), &job->job);
}

static void on_name_chosen(GtkWidget *owner, GFile *file)
{
    g_autofree char *name = fm_file_name(file);
    g_autoptr(GError) error = NULL;
    FmOrigin target = {.location = file};
    const FmOrigin *origin = fm_document_get_origin(fm_window_get_document(FM_WINDOW(owner)));
    if (!tape_format_from_name(name, &target.format, &error) ||
        !output_check_not_source(file, target.format,
                                 origin->overwritable ? NULL : origin->location, &error)) {
        fm_notify_error(owner, error, _("Could Not Save “%s”"), name);
        return;
    }
    target.overwritable = target.format != TAPE_WAV;
    write_to(FM_WINDOW(owner), &target);
}

static void save_as(FmWindow *window)
{
    FmDocument *document = fm_window_get_document(window);
    const FmOrigin *origin = fm_document_get_origin(document);
    const gboolean tzx = origin->location && origin->format == TAPE_TZX;
    const FmFileKind tap_kind = {_("Tape (.tap)"), "tap"},
                     tzx_kind = {_("Tape with Timings (.tzx)"), "tzx"};
    const FmFileKind kinds[] = {tzx ? tzx_kind : tap_kind,
                                tzx ? tap_kind : tzx_kind,
                                {_("Sound for a Real Spectrum (.wav)"), "wav"},
                                {0}};
    g_autofree char *stem = fm_document_get_stem(document),
                    *old_name = fm_document_get_name(document);
    g_autofree char *name = g_strconcat(stem, ".", kinds[0].extensions, NULL);
    if (!origin->overwritable && g_str_equal(name, old_name)) {
        g_free(name);
        /* Translators: the name for a tape that cannot replace its source; then its extension. */
        name = g_strdup_printf(_("%s edited.%s"), stem, kinds[0].extensions);
    }
    fm_ask_to_save(GTK_WIDGET(window), _("Save As"), kinds, name, on_name_chosen);
}

static void save(FmWindow *window)
{
    const FmOrigin *origin = fm_document_get_origin(fm_window_get_document(window));
    if (window->saving.writing)
        window->saving.write_again = TRUE;
    else if (origin->overwritable)
        write_to(window, origin);
    else
        save_as(window);
}

static void on_overwrite_answer(FmWindow *window, const char *response)
{
    FmOrigin target = *fm_document_get_origin(fm_window_get_document(window));
    target.etag = NULL;
    if (g_str_equal(response, "overwrite"))
        write_to(window, &target);
    else if (g_str_equal(response, "save-as"))
        save_as(window);
}

static void ask_about_overwriting(FmWindow *window)
{
    g_autofree char *name = fm_document_get_name(fm_window_get_document(window));
    g_autofree char *body = g_strdup_printf(
        _("“%s” has changed on disk since it was opened. Overwriting it would lose those changes."),
        name);
    const FmAnswer answers[] = {{"overwrite", _("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE},
                                {"save-as", _("Save _As…"), ADW_RESPONSE_SUGGESTED},
                                {0}};
    fm_ask(GTK_WIDGET(window), _("File Has Changed"), body, answers,
           G_CALLBACK(on_overwrite_answer), window);
}

static void on_unsaved_answer(FmWindow *window, const char *response)
{
    window->saving.asking = FALSE;
    if (g_str_equal(response, "save"))
        save(window);
    else if (g_str_equal(response, "discard"))
        run_next_step(window);
    else
        set_next_step(&window->saving, NULL, NULL);
}

void fm_ask_about_unsaved(FmWindow *window, FmProceed *proceed, GVariant *argument)
{
    FmDocument *document = fm_window_get_document(window);
    FmSaving *saving = &window->saving;
    fm_document_interrupt(document);
    set_next_step(saving, proceed, argument);
    g_autofree char *drafts = fm_window_describe_drafts(window);
    const gboolean modified = fm_document_is_modified(document);
    if (saving->asking)
        return;
    if (!modified && !drafts) {
        run_next_step(window);
        return;
    }
    g_autofree char *name = fm_document_get_name(document);
    g_autofree char *warning =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."), name);
    g_autofree char *body = modified ? g_strjoin("\n\n", warning, drafts, NULL) : g_strdup(drafts);
    const FmAnswer answers[] = {{"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                {modified ? "save" : NULL, _("_Save"), ADW_RESPONSE_SUGGESTED},
                                {0}};
    saving->asking = TRUE;
    fm_ask(GTK_WIDGET(window), modified ? _("Save Changes?") : _("Discard What You Typed?"), body,
           answers, G_CALLBACK(on_unsaved_answer), window);
}

static void on_save(GtkWidget *widget, const char *action, GVariant *parameter)
{
    set_next_step(&FM_WINDOW(widget)->saving, NULL, NULL);
    (g_str_equal(action, "win.save") ? save : save_as)(FM_WINDOW(widget));
}

void fm_saving_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.save", NULL, on_save);
    gtk_widget_class_install_action(class, "win.save-as", NULL, on_save);
}
