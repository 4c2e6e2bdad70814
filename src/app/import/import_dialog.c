#include "app/import/import_dialog.h"

#include "app/notify.h"
#include "app/pixel_view.h"
#include "config.h"
#include "game/misplaced.h"
#include <glib/gi18n.h>

typedef struct {
    FmImportTarget target;
    FmWorker *worker;
    Game *result; /* of the last trial; NULL if that failed */
    bool is_accepted;

    FmPixelView *preview;
    GtkLabel *remark;
    AdwBin *form_holder;
} FmImportDialogPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FmImportDialog, fm_import_dialog, ADW_TYPE_WINDOW)

enum { PROP_FORM = 1 };

void fm_import_target_commit(const FmImportTarget *target, GtkWidget *window, const Game *after)
{
    const GameParts parts = game_diff(target->before, after);
    g_autofree Game *game = fm_document_begin_edit(target->document);
    if (fm_document_get_file(target->document) != target->file)
        return;
    /* A part is taken whole, so it would undo an edit that was made to it meanwhile. */
    if (game_diff(target->before, game) & parts) {
        fm_notify(window, _("The game changed while “%s” was being read. Import it again."),
                  target->name);
        return;
    }
    game_copy_parts(game, after, parts);
    if (!fm_document_commit(target->document, game, _("Import"), NULL))
        return;
    g_autofree char *misplaced = misplaced_describe_change(target->before, after);
    if (misplaced)
        fm_notify(window, _("Imported “%s”, but %s"), target->name, misplaced);
    else
        fm_notify(window, parts ? _("Imported “%s”") : _("“%s” is what the game has already"),
                  target->name);
}

void fm_import_target_clear(FmImportTarget *target)
{
    g_clear_object(&target->document);
    g_clear_pointer(&target->file, game_file_unref);
    g_clear_pointer(&target->name, g_free);
    g_clear_pointer(&target->before, g_free);
}

bool fm_import_dialog_is_busy(FmImportDialog *self)
{
    const FmImportDialogPrivate *dialog = fm_import_dialog_get_instance_private(self);
    return dialog->worker && fm_worker_is_busy(dialog->worker);
}

/* Import may be pressed before the last change of a control has been worked out. */
static void finish_if_accepted(FmImportDialog *self)
{
    FmImportDialogPrivate *dialog = fm_import_dialog_get_instance_private(self);
    if (!dialog->is_accepted || fm_import_dialog_is_busy(self))
        return;
    dialog->is_accepted = false;
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    if (!dialog->result || !parent)
        return;
    fm_import_target_commit(&dialog->target, GTK_WIDGET(parent), dialog->result);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void focus_import_button(GtkWindow *window)
{
    gtk_window_set_focus(window, gtk_window_get_default_widget(window));
}

static void accept(GtkWidget *widget, const char *action, GVariant *unused)
{
    FmImportDialog *self = FM_IMPORT_DIALOG(widget);
    FmImportDialogPrivate *dialog = fm_import_dialog_get_instance_private(self);
    /* A field takes in what has been typed when it loses the focus. */
    focus_import_button(GTK_WINDOW(self));
    dialog->is_accepted = true;
    finish_if_accepted(self);
}

static void trial_work(FmRequest *request, gpointer source, GError **error)
{
    FmImportTrial *trial = (FmImportTrial *)request;
    if (trial->run(trial, source, error))
        game_file_accepts(trial->file, &trial->game, error);
}

static void trial_done(FmRequest *request, gpointer owner, const GError *error)
{
    FmImportTrial *trial = (FmImportTrial *)request;
    FmImportDialog *self = owner;
    FmImportDialogPrivate *dialog = fm_import_dialog_get_instance_private(self);
    g_free(dialog->result);
    dialog->result = error ? NULL : g_memdup2(&trial->game, sizeof trial->game);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.accept", !error);

    g_autofree char *remark = fm_sentence(error           ? error->message
                                          : trial->remark ? trial->remark
                                                          : "");
    gtk_label_set_text(dialog->remark, remark);
    gtk_widget_set_css_classes(GTK_WIDGET(dialog->remark),
                               (const char *[]){error               ? "error"
                                                : trial->is_warning ? "warning"
                                                                    : "dim-label",
                                                NULL});
    if (FM_IMPORT_DIALOG_GET_CLASS(self)->show_trial)
        FM_IMPORT_DIALOG_GET_CLASS(self)->show_trial(self, trial);
    fm_pixel_view_take_picture(dialog->preview, g_steal_pointer(&trial->preview));
    finish_if_accepted(self);
}

static void trial_clear(FmRequest *request)
{
    FmImportTrial *trial = (FmImportTrial *)request;
    game_file_unref(trial->file);
    g_clear_pointer(&trial->preview, picture_free);
    g_clear_pointer(&trial->thumbnail, picture_free);
    g_free(trial->remark);
}

void fm_import_dialog_try(FmImportDialog *self, FmImportTrial *trial)
{
    FmImportDialogPrivate *dialog = fm_import_dialog_get_instance_private(self);
    /* Controls also change as the dialog is set up and taken down. */
    if (!dialog->worker) {
        g_free(trial);
        return;
    }
    trial->request = (FmRequest){trial_work, trial_done, trial_clear};
    trial->file = game_file_ref(dialog->target.file);
    trial->game = *dialog->target.before;
    trial->city = dialog->target.city;
    fm_worker_submit(dialog->worker, &trial->request);
}

void fm_import_dialog_present(FmImportDialog *self, GtkWindow *parent, FmImportTarget *target,
                              gpointer source, GDestroyNotify free_source)
{
    FmImportDialogPrivate *dialog = fm_import_dialog_get_instance_private(self);
    dialog->target = *target;
    *target = (FmImportTarget){0};
    dialog->worker = fm_worker_new(self, source, free_source);
    g_autofree char *title = g_strdup_printf(_("Import “%s”"), dialog->target.name);
    gtk_window_set_title(GTK_WINDOW(self), title);
    gtk_window_set_transient_for(GTK_WINDOW(self), parent);
    gtk_window_present(GTK_WINDOW(self));
    focus_import_button(GTK_WINDOW(self));
}

static void fm_import_dialog_set_property(GObject *object, guint id, const GValue *value,
                                          GParamSpec *spec)
{
    const FmImportDialogPrivate *dialog =
        fm_import_dialog_get_instance_private(FM_IMPORT_DIALOG(object));
    adw_bin_set_child(dialog->form_holder, g_value_get_object(value));
}

static void fm_import_dialog_dispose(GObject *object)
{
    FmImportDialogPrivate *dialog = fm_import_dialog_get_instance_private(FM_IMPORT_DIALOG(object));
    g_clear_pointer(&dialog->worker, fm_worker_free);
    g_clear_pointer(&dialog->result, g_free);
    fm_import_target_clear(&dialog->target);
    G_OBJECT_CLASS(fm_import_dialog_parent_class)->dispose(object);
}

static void fm_import_dialog_class_init(FmImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = fm_import_dialog_set_property;
    G_OBJECT_CLASS(class)->dispose = fm_import_dialog_dispose;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_FORM,
                                    g_param_spec_object("form", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_install_action(widget_class, "import.accept", NULL, accept);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(FM_TYPE_PIXEL_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/import/import_dialog.ui");
    gtk_widget_class_bind_template_child_private(widget_class, FmImportDialog, preview);
    gtk_widget_class_bind_template_child_private(widget_class, FmImportDialog, remark);
    gtk_widget_class_bind_template_child_private(widget_class, FmImportDialog, form_holder);
}

static void fm_import_dialog_init(FmImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
