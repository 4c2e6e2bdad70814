#include "app/files.h"

#include "app/job.h"
#include "app/page.h"
#include <glib/gi18n.h>

typedef struct {
    GtkWidget *owner;
    FmFileChosen *chosen;
    GPtrArray *filters, *extensions; /* a GtkFileFilter and a GStrv for each kind */
    GtkWindow *dialog;               /* weak */
} Choice;

static GFile *last_folder;

char *fm_file_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_filename_display_name(name);
}

static GFile *starting_folder(GtkWidget *owner)
{
    FmDocument *document = fm_document_of(owner);
    GFile *location = document ? fm_document_get_origin(document)->location : NULL;
    return location ? g_file_get_parent(location) : last_folder ? g_object_ref(last_folder) : NULL;
}

/* The index of the kind whose extension `name` has, or -1. */
static int kind_of_name(const Choice *choice, const char *name)
{
    const char *dot = strrchr(name, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    for (guint i = 0; i < choice->extensions->len; i++)
        if (g_strv_contains(choice->extensions->pdata[i], extension))
            return i;
    return -1;
}

static int chosen_kind(GtkFileChooser *chooser, const Choice *choice)
{
    guint index;
    return g_ptr_array_find(choice->filters, gtk_file_chooser_get_filter(chooser), &index) ? index
                                                                                           : 0;
}

static char *name_as_kind(const Choice *choice, const char *name, int kind)
{
    const int old_kind = kind_of_name(choice, name);
    if (old_kind == kind)
        return g_strdup(name);
    const size_t stem = old_kind < 0 ? strlen(name) : (size_t)(strrchr(name, '.') - name);
    return g_strdup_printf("%.*s.%s", (int)stem, name, ((GStrv)choice->extensions->pdata[kind])[0]);
}

static void on_kind_chosen(GtkFileChooser *chooser, GParamSpec *property, const Choice *choice)
{
    g_autofree char *name = gtk_file_chooser_get_current_name(chooser);
    if (!name || !*name)
        return;
    g_autofree char *renamed = name_as_kind(choice, name, chosen_kind(chooser, choice));
    gtk_file_chooser_set_current_name(chooser, renamed);
}

/* GTK's own dialog, which shows where the desktop has none, keeps its signals to itself. */
static void follow_kind(Choice *choice)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);
        if (GTK_IS_FILE_CHOOSER(window) &&
            g_ptr_array_find(choice->filters, gtk_file_chooser_get_filter(GTK_FILE_CHOOSER(window)),
                             NULL)) {
            g_set_weak_pointer(&choice->dialog, window);
            g_signal_connect(window, "notify::filter", G_CALLBACK(on_kind_chosen), choice);
        }
    }
}

/* A desktop's own chooser does not tell of the kind until it closes, and then the name still has
 * the extension that was suggested. */
static GFile *file_to_save(GtkFileChooser *chooser, const Choice *choice, GFile *typed)
{
    g_autofree char *name = g_file_get_basename(typed);
    if (kind_of_name(choice, name) > 0)
        return g_object_ref(typed);
    g_autofree char *renamed = name_as_kind(choice, name, chosen_kind(chooser, choice));
    g_autoptr(GFile) folder = g_file_get_parent(typed);
    return g_file_get_child(folder, renamed);
}

static void on_response(GtkFileChooser *chooser, GtkResponseType response, Choice *choice)
{
    g_autoptr(GFile) typed =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (typed) {
        const gboolean saving =
            gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE;
        g_autoptr(GFile) file = saving ? file_to_save(chooser, choice, typed) : g_object_ref(typed);
        g_clear_object(&last_folder);
        last_folder = g_file_get_parent(file);
        /* The chooser has not asked about replacing this one, so it comes back with it. */
        if (!g_file_equal(file, typed) && g_file_query_exists(file, NULL)) {
            gtk_file_chooser_set_file(chooser, file, NULL);
            gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
            return;
        }
        if (fm_is_in_open_window(choice->owner))
            choice->chosen(choice->owner, file);
    }
    if (choice->dialog)
        g_signal_handlers_disconnect_by_data(choice->dialog, choice);
    g_clear_weak_pointer(&choice->dialog);
    g_object_unref(choice->owner);
    g_ptr_array_unref(choice->filters);
    g_ptr_array_unref(choice->extensions);
    g_free(choice);
    g_object_unref(chooser);
}

static GtkFileChooser *chooser_new(GtkWidget *owner, const char *title, GtkFileChooserAction action,
                                   const FmFileKind *kinds, FmFileChosen *chosen)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        title, GTK_WINDOW(gtk_widget_get_root(owner)), action, NULL, NULL));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){g_object_ref(owner), chosen, g_ptr_array_new_with_free_func(g_object_unref),
                       g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev)};
    for (const FmFileKind *kind = kinds; kind->name; kind++) {
        GtkFileFilter *filter = gtk_file_filter_new();
        GStrv extensions = g_strsplit(kind->extensions, " ", -1);
        gtk_file_filter_set_name(filter, kind->name);
        for (GStrv extension = extensions; *extension; extension++)
            gtk_file_filter_add_suffix(filter, *extension);
        g_ptr_array_add(choice->filters, filter);
        g_ptr_array_add(choice->extensions, extensions);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    if (action == GTK_FILE_CHOOSER_ACTION_SAVE) {
        gtk_file_chooser_set_filter(chooser, choice->filters->pdata[0]);
        follow_kind(choice);
    }
    g_autoptr(GFile) folder = starting_folder(owner);
    if (folder)
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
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

void fm_ask_for_folder(GtkWidget *owner, const char *title, FmFileChosen *chosen)
{
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser_new(
        owner, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, &(FmFileKind){0}, chosen)));
}
