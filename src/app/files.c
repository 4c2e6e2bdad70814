#include "app/files.h"

#include "app/job.h"
#include "app/notify.h"
#include "formats/disk.h"
#include <glib/gi18n.h>

typedef struct {
    GtkWidget *owner;
    FmFileChosen *chosen;
} Choice;

typedef struct {
    FmJob job;
    GFile *file;
    FmMakeBytes *make;
    gpointer source;
    GDestroyNotify free_source;
} WriteJob;

static GFile *last_folder;

char *fm_file_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name);
}

static GStrv extensions_of(GtkFileFilter *filter)
{
    return filter ? g_object_get_data(G_OBJECT(filter), "extensions") : NULL;
}

static gboolean has_known_extension(GtkFileChooser *chooser, const char *name)
{
    const char *dot = strrchr(name, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    g_autoptr(GListModel) filters = gtk_file_chooser_get_filters(chooser);
    for (guint i = 0; i < g_list_model_get_n_items(filters); i++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(filters, i);
        if (g_strv_contains((const char *const *)extensions_of(filter), extension))
            return TRUE;
    }
    return FALSE;
}

static void on_response(GtkFileChooser *chooser, GtkResponseType response, Choice *choice)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (file) {
        g_autofree char *name = fm_file_name(file);
        g_clear_object(&last_folder);
        last_folder = g_file_get_parent(file);
        GStrv extensions = extensions_of(gtk_file_chooser_get_filter(chooser));
        if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE && extensions &&
            !has_known_extension(chooser, name)) {
            g_autofree char *whole_name = g_strconcat(name, ".", extensions[0], NULL);
            g_object_unref(file);
            file = g_file_get_child(last_folder, whole_name);
            /* The chooser has not asked about replacing this one, so it comes back with it. */
            if (g_file_query_exists(file, NULL)) {
                gtk_file_chooser_set_file(chooser, file, NULL);
                gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
                return;
            }
        }
        if (fm_is_in_open_window(choice->owner))
            choice->chosen(choice->owner, file);
    }
    g_object_unref(choice->owner);
    g_free(choice);
    g_object_unref(chooser);
}

static GtkFileChooser *chooser_new(GtkWidget *owner, const char *title, GtkFileChooserAction action,
                                   const FmFileKind *kinds, FmFileChosen *chosen)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        title, GTK_WINDOW(gtk_widget_get_root(owner)), action, NULL, NULL));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    for (const FmFileKind *kind = kinds; kind->name; kind++) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        GStrv extensions = g_strsplit(kind->extensions, " ", -1);
        gtk_file_filter_set_name(filter, kind->name);
        for (GStrv extension = extensions; *extension; extension++)
            gtk_file_filter_add_suffix(filter, *extension);
        g_object_set_data_full(G_OBJECT(filter), "extensions", extensions,
                               (GDestroyNotify)g_strfreev);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    if (last_folder)
        gtk_file_chooser_set_current_folder(chooser, last_folder, NULL);
    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){g_object_ref(owner), chosen};
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), choice);
    return chooser;
}

void fm_ask_to_open(GtkWidget *owner, const char *title, const FmFileKind *kinds,
                    FmFileChosen *chosen)
{
    GtkFileChooser *chooser =
        chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_OPEN, kinds, chosen);
    g_autoptr(GtkFileFilter) anything = gtk_file_filter_new();
    gtk_file_filter_set_name(anything, _("All Files"));
    gtk_file_filter_add_pattern(anything, "*");
    gtk_file_chooser_add_filter(chooser, anything);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void fm_ask_to_save(GtkWidget *owner, const char *title, const FmFileKind *kinds,
                    const char *suggested_name, FmFileChosen *chosen)
{
    GtkFileChooser *chooser =
        chooser_new(owner, title, GTK_FILE_CHOOSER_ACTION_SAVE, kinds, chosen);
    gtk_file_chooser_set_current_name(chooser, suggested_name);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void write_work(FmJob *job, GCancellable *cancellable, GError **error)
{
    const WriteJob *write = (WriteJob *)job;
    g_autoptr(GBytes) bytes = write->make(write->source, cancellable, error);
    if (bytes)
        disk_write(write->file, bytes, BACKUP_NONE, NULL, NULL, error);
}

static void write_done(FmJob *job, GtkWidget *owner, const GError *error)
{
    g_autofree char *name = fm_file_name(((WriteJob *)job)->file);
    if (error)
        fm_notify_error(owner, error, _("Could Not Save “%s”"), name);
    else
        fm_notify(owner, _("Saved “%s”"), name);
}

static void write_clear(FmJob *job)
{
    const WriteJob *write = (WriteJob *)job;
    g_object_unref(write->file);
    write->free_source(write->source);
}

void fm_make_file(GtkWidget *owner, const char *title, GFile *file, FmMakeBytes *make,
                  gpointer source, GDestroyNotify free_source)
{
    WriteJob *job = g_new(WriteJob, 1);
    *job = (WriteJob){
        {write_work, write_done, write_clear}, g_object_ref(file), make, source, free_source};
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
