#include "app/shell/patches.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "app/shell/saving.h"
#include "formats/disk.h"
#include "formats/patch/game_patch.h"
#include <glib/gi18n.h>

typedef struct {
    FmJob job;
    GFile *location;
    GameFile *base;
    char *base_name;
    Game game;
    GameFile *patched;
} PatchJob;

static void patch_clear(FmJob *job)
{
    PatchJob *patch = (PatchJob *)job;
    g_object_unref(patch->location);
    game_file_unref(patch->base);
    g_clear_pointer(&patch->patched, game_file_unref);
    g_free(patch->base_name);
}

static void start(FmWindow *window, GFile *location, const char *title, FmJob kind)
{
    FmDocument *document = fm_window_get_document(window);
    fm_document_interrupt(document);
    PatchJob *job = g_new0(PatchJob, 1);
    job->job = kind;
    job->location = g_object_ref(location);
    job->base = game_file_ref(fm_document_get_file(document));
    job->base_name = g_strdup(fm_document_get_opened_name(document));
    job->game = *fm_document_get_committed(document);
    fm_job_run(GTK_WIDGET(window), title, &job->job);
}

static void export_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    const PatchJob *patch = (PatchJob *)job;
    g_autoptr(GBytes) bytes = game_patch_export(patch->base, patch->base_name, &patch->game, error);
    if (bytes)
        disk_write(patch->location, bytes, BACKUP_NONE, NULL, NULL, error);
}

static void export_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    const PatchJob *patch = (PatchJob *)job;
    g_autofree char *name = fm_file_name(patch->location);
    if (error)
        fm_notify_error(owner, error, _("Could Not Export “%s”"), name);
    else
        fm_notify(owner, _("Saved “%s”, a patch for “%s”"), name, patch->base_name);
}

static void apply_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    PatchJob *patch = (PatchJob *)job;
    g_autoptr(GBytes) bytes = disk_read(patch->location, NULL, cancellable, error);
    patch->patched = bytes ? game_patch_apply(patch->base, bytes, error) : NULL;
}

static void open_patched(FmWindow *window, GVariant *argument)
{
    g_autoptr(GameFile) patched = g_object_steal_data(G_OBJECT(window), "patched");
    fm_document_replace(fm_window_get_document(window), patched, &(FmOrigin){0},
                        game_file_game(patched));
    fm_notify(GTK_WIDGET(window),
              _("This is the patched game. The tape that you opened is as it was."));
}

static void apply_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    const PatchJob *patch = (PatchJob *)job;
    g_autofree char *name = fm_file_name(patch->location);
    if (error) {
        fm_notify_error(owner, error, _("Could Not Apply “%s”"), name);
        return;
    }
    g_object_set_data_full(G_OBJECT(owner), "patched", game_file_ref(patch->patched),
                           (GDestroyNotify)game_file_unref);
    fm_ask_about_unsaved(FM_WINDOW(owner), open_patched, NULL);
}

void fm_apply_patch(FmWindow *window, GFile *location)
{
    start(window, location, _("Opening…"), (FmJob){apply_work, apply_done, patch_clear});
}

static void on_apply_chosen(GtkWidget *owner, GFile *location)
{
    fm_apply_patch(FM_WINDOW(owner), location);
}

static void on_export_chosen(GtkWidget *owner, GFile *location)
{
    start(FM_WINDOW(owner), location, _("Saving…"), (FmJob){export_work, export_done, patch_clear});
}

static void on_patch(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmDocument *document = fm_window_get_document(FM_WINDOW(widget));
    const FmFileKind kinds[] = {{_("Patch (.bps)"), "bps"}, {0}};
    g_autofree char *stem = fm_document_get_stem(document);
    g_autofree char *name = g_strconcat(stem, ".bps", NULL);
    if (g_str_equal(action, "win.apply-patch"))
        fm_ask_to_open(widget, _("Apply a Patch"), kinds, on_apply_chosen);
    else if (game_diff(fm_document_get_committed(document),
                       game_file_game(fm_document_get_file(document))))
        fm_ask_to_save(widget, _("Export a Patch"), kinds, name, on_export_chosen);
    else
        fm_notify(widget,
                  _("Nothing has changed since this game was opened. To share a saved mod, open "
                    "the unchanged tape and take the mod’s parts with Take From Another Game."));
}

void fm_patches_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "win.apply-patch", NULL, on_patch);
    gtk_widget_class_install_action(class, "win.export-patch", NULL, on_patch);
}
