#include "app/shell/folders.h"

#include "app/files.h"
#include "app/job.h"
#include "app/notify.h"
#include "formats/parts/folder.h"
#include <glib/gi18n.h>

typedef struct {
    FmJob job;
    GFile *folder;
    Game game;
    char *subfolder_name;
    bool may_replace, must_ask;
} ExportJob;

static void start_export(FmWindow *window, GFile *folder, bool may_replace);

static bool is_empty(GFile *folder)
{
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, G_FILE_ATTRIBUTE_STANDARD_NAME, 0, NULL, NULL);
    GFileInfo *child = NULL;
    while (children && g_file_enumerator_iterate(children, &child, NULL, NULL, NULL) && child)
        if (g_file_info_get_name(child)[0] != '.')
            return false;
    return true;
}

/* Among other files, the game gets a folder of its own. */
static void export_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    ExportJob *export = (ExportJob *)job;
    if (!folder_holds_game(export->folder) && !is_empty(export->folder)) {
        g_autoptr(GFile) chosen = export->folder;
        export->folder = g_file_get_child(chosen, export->subfolder_name);
    }
    export->must_ask = !export->may_replace && folder_holds_game(export->folder);
    if (!export->must_ask)
        folder_export(&export->game, export->folder, error);
}

typedef struct {
    FmWindow *window;
    GFile *folder;
} Question;

static void on_answered(Question *question, const char *answer)
{
    if (g_str_equal(answer, "replace"))
        start_export(question->window, question->folder, true);
    g_object_unref(question->folder);
    g_free(question);
}

static void ask_to_replace(FmWindow *window, GFile *folder, const char *name)
{
    const FmAnswer answers[] = {{"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {0}};
    g_autofree char *heading = g_strdup_printf(_("Replace the Game in “%s”?"), name);
    const Question question = {window, g_object_ref(folder)};
    fm_ask(GTK_WIDGET(window), heading,
           _("The files of the parts that differ will be replaced. Other files stay as they are."),
           answers, G_CALLBACK(on_answered), g_memdup2(&question, sizeof question));
}

static void export_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    const ExportJob *export = (ExportJob *)job;
    g_autofree char *name = fm_file_name(export->folder);
    if (error)
        fm_notify_error(owner, error, _("Could Not Export “%s”"), name);
    else if (export->must_ask)
        ask_to_replace(FM_WINDOW(owner), export->folder, name);
    else
        fm_notify_saved(owner, name);
}

static void export_clear(FmJob *job)
{
    g_object_unref(((ExportJob *)job)->folder);
    g_free(((ExportJob *)job)->subfolder_name);
}

static void start_export(FmWindow *window, GFile *folder, bool may_replace)
{
    FmDocument *document = fm_window_get_document(window);
    fm_document_interrupt(document);
    ExportJob *job = g_new0(ExportJob, 1);
    job->job = (FmJob){export_work, export_done, export_clear};
    job->folder = g_object_ref(folder);
    job->game = *fm_document_get_committed(document);
    /* The stem may be a title, and so even "..". */
    job->subfolder_name = g_strdelimit(fm_document_get_stem(document), ".", '-');
    job->may_replace = may_replace;
    fm_job_run(GTK_WIDGET(window), _("Saving…"), &job->job);
}

static void on_chosen(GtkWidget *owner, GFile *folder)
{
    const GameFile *file = fm_document_get_file(fm_window_get_document(FM_WINDOW(owner)));
    g_autofree char *name = fm_file_name(folder);
    g_autoptr(GError) error = NULL;
    if (game_file_check_unlocked(file, PART_ALL & ~PART_WORDING, &error))
        start_export(FM_WINDOW(owner), folder, false);
    else
        fm_notify_error(owner, error, _("Could Not Export “%s”"), name);
}

void fm_ask_to_export_folder(FmWindow *window)
{
    fm_ask_for_folder(GTK_WIDGET(window), _("Export to a Folder"), on_chosen);
}
