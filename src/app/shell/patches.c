#include "app/shell/patches.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "app/shell/loading.h"
#include "app/shell/saving.h"
#include "app/shell/window_private.h"
#include "formats/disk.h"
#include "formats/game_file/output.h"
#include "formats/patch/game_patch.h"
#include "formats/patch/unmodified.h"
#include <glib/gi18n.h>

typedef struct {
    FmJob job;
    FmOpened opened;
    Game game;
    GFile *location; /* the patch's */
    Unmodified base;
    GameFile *patched;
} PatchJob;

static void move_base(Unmodified *to, Unmodified *from)
{
    unmodified_clear(to);
    *to = *from;
    *from = (Unmodified){0};
}

static void patch_clear(FmJob *job)
{
    PatchJob *patch = (PatchJob *)job;
    fm_opened_clear(&patch->opened);
    g_clear_object(&patch->location);
    unmodified_clear(&patch->base);
    g_clear_pointer(&patch->patched, game_file_unref);
}

/* `location` may be NULL. */
static PatchJob *patch_job_new(FmWindow *window, GFile *location, FmJob kind)
{
    FmDocument *document = fm_window_get_document(window);
    fm_document_interrupt(document);
    PatchJob *job = g_new0(PatchJob, 1);
    job->job = kind;
    job->opened = fm_document_copy_opened(document);
    job->game = *fm_document_get_committed(document);
    g_set_object(&job->location, location);
    return job;
}

static void export_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    const PatchJob *patch = (PatchJob *)job;
    const GameFile *opened = patch->opened.file;
    g_autoptr(GBytes) bytes =
        game_patch_can_hold(patch->base.file, opened, error)
            ? game_patch_export(patch->base.file, patch->base.name, &patch->game, error)
            : NULL;
    if (!bytes || !output_write(patch->location, bytes, patch->opened.location, error))
        return;
    /* With edits, the opened tape may itself be the unmodified copy. */
    if (patch->base.source == UNMODIFIED_CHOSEN && !game_diff(&patch->game, game_file_game(opened)))
        unmodified_remember(&patch->base, game_file_tape(opened));
}

static void export_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    const PatchJob *patch = (PatchJob *)job;
    g_autofree char *name = fm_file_name(patch->location);
    if (error) {
        fm_notify_error(owner, error, _("Could Not Export “%s”"), name);
        return;
    }
    g_autofree char *drafts = fm_window_describe_drafts(FM_WINDOW(owner));
    if (drafts)
        fm_notify(owner, _("Saved “%s”, a patch for “%s”. %s"), name, patch->base.name, drafts);
    else
        fm_notify(owner, _("Saved “%s”, a patch for “%s”"), name, patch->base.name);
}

static void on_export_chosen(GtkWidget *owner, GFile *location)
{
    PatchJob *job =
        patch_job_new(FM_WINDOW(owner), location, (FmJob){export_work, export_done, patch_clear});
    const Unmodified *base = &FM_WINDOW(owner)->patch.base;
    job->base = (Unmodified){game_file_ref(base->file), g_strdup(base->name), base->source};
    fm_job_run(owner, _("Saving…"), &job->job);
}

static void ask_about_base(FmWindow *window);

static void on_base_loaded(FmWindow *window, GameFile *file, const FmOrigin *origin)
{
    g_autoptr(GError) error = NULL;
    g_auto(Unmodified) base = {game_file_ref(file), fm_file_name(origin->location),
                               UNMODIFIED_CHOSEN};
    if (!game_patch_can_hold(file, fm_document_get_file(fm_window_get_document(window)), &error)) {
        fm_notify_error(GTK_WIDGET(window), error, _("Could Not Make a Patch for “%s”"), base.name);
        return;
    }
    move_base(&window->patch.base, &base);
    ask_about_base(window);
}

static void on_base_chosen(GtkWidget *owner, GFile *location)
{
    fm_load_game(FM_WINDOW(owner), location, on_base_loaded);
}

static void on_base_answer(FmWindow *window, const char *response)
{
    const FmFileKind kinds[] = {{_("Patch (.bps)"), "bps"}, {0}};
    g_autofree char *stem = fm_document_get_stem(fm_window_get_document(window));
    g_autofree char *name = g_strconcat(stem, ".bps", NULL);
    if (g_str_equal(response, "export"))
        fm_ask_to_save(GTK_WIDGET(window), _("Export a Patch"), kinds, name, on_export_chosen);
    else if (g_str_equal(response, "choose"))
        fm_ask_for_game(window, _("Choose the Unmodified Copy"), on_base_chosen);
}

static char *describe_base(const Unmodified *base)
{
    switch (base->source) {
    case UNMODIFIED_REMEMBERED:
        return g_strdup_printf(_("The patch is for “%s”, as it was before you first changed it."),
                               base->name);
    case UNMODIFIED_BACKUP:
        return g_strdup_printf(_("The patch is for “%s”, the copy that the first save kept."),
                               base->name);
    case UNMODIFIED_OPENED:
        return g_strdup_printf(_("The patch is for “%s”, as you opened it. If that was a mod "
                                 "already, choose the unmodified copy."),
                               base->name);
    default: return g_strdup_printf(_("The patch is for “%s”."), base->name);
    }
}

static void ask_about_base(FmWindow *window)
{
    const Unmodified *base = &window->patch.base;
    const gboolean differs = game_diff(fm_document_get_committed(fm_window_get_document(window)),
                                       game_file_game(base->file)) != 0;
    g_autofree char *which = describe_base(base), *identity = game_patch_identify(base->file);
    g_autofree char *body =
        differs ? g_strdup_printf(_("%s\n\nIt applies only to that copy: %s."), which, identity)
                : g_strdup_printf(_("This game is the same as “%s”, so a patch would hold nothing. "
                                    "If it is a mod, choose the unmodified copy."),
                                  base->name);
    const FmAnswer answers[] = {{"choose", _("C_hoose Another…")},
                                {differs ? "export" : NULL, _("_Export…"), ADW_RESPONSE_SUGGESTED},
                                {0}};
    fm_ask(GTK_WIDGET(window), _("Export a Patch"), body, answers, G_CALLBACK(on_base_answer),
           window);
}

static void find_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    PatchJob *patch = (PatchJob *)job;
    patch->base = unmodified_find(patch->opened.file, patch->opened.name, patch->opened.location);
}

static void find_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    move_base(&FM_WINDOW(owner)->patch.base, &((PatchJob *)job)->base);
    ask_about_base(FM_WINDOW(owner));
}

static void on_export(GtkWidget *widget, const char *action, GVariant *parameter)
{
    PatchJob *job =
        patch_job_new(FM_WINDOW(widget), NULL, (FmJob){find_work, find_done, patch_clear});
    fm_job_run(widget, _("Opening…"), &job->job);
}

static void apply_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    PatchJob *patch = (PatchJob *)job;
    g_autoptr(GBytes) bytes = disk_read(patch->location, NULL, cancellable, error);
    patch->patched = bytes ? game_patch_apply(patch->opened.file, bytes, error) : NULL;
    if (!patch->patched)
        return;
    find_work(job, cancellable, error);
    unmodified_remember(&patch->base, game_file_tape(patch->patched));
}

static void open_patched(FmWindow *window, GVariant *argument)
{
    g_autoptr(GameFile) patched = g_steal_pointer(&window->patch.patched);
    fm_document_replace(fm_window_get_document(window), patched, &(FmOrigin){0},
                        game_file_game(patched));
    fm_notify(GTK_WIDGET(window),
              _("This is the patched game. The tape that you opened is as it was."));
}

static void apply_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    PatchJob *patch = (PatchJob *)job;
    g_autofree char *name = fm_file_name(patch->location);
    if (error) {
        fm_notify_error(owner, error, _("Could Not Apply “%s”"), name);
        return;
    }
    FmPendingPatch *pending = &FM_WINDOW(owner)->patch;
    g_clear_pointer(&pending->patched, game_file_unref);
    pending->patched = g_steal_pointer(&patch->patched);
    fm_ask_about_unsaved(FM_WINDOW(owner), open_patched, NULL);
}

void fm_apply_patch(FmWindow *window, GFile *location)
{
    PatchJob *job = patch_job_new(window, location, (FmJob){apply_work, apply_done, patch_clear});
    fm_job_run(GTK_WIDGET(window), _("Opening…"), &job->job);
}

static void on_apply_chosen(GtkWidget *owner, GFile *location)
{
    fm_apply_patch(FM_WINDOW(owner), location);
}

static void on_apply(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const FmFileKind kinds[] = {{_("Patch (.bps)"), "bps"}, {0}};
    fm_ask_to_open(widget, _("Apply a Patch"), kinds, on_apply_chosen);
}

void fm_patches_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.apply-patch", NULL, on_apply);
    gtk_widget_class_install_action(class, "win.export-patch", NULL, on_export);
}
