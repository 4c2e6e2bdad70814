#include "app/check/prove_bar.h"

#include "app/check/checker.h"
#include "app/notify.h"
#include "app/widget_state.h"
#include "config.h"
#include <glib/gi18n.h>

struct _FmProveBar {
    GtkBox parent;
    GtkLabel *status;
    GtkProgressBar *progress;
    GtkButton *button;
    FmDocument *document;
};

G_DEFINE_FINAL_TYPE(FmProveBar, fm_prove_bar, GTK_TYPE_BOX)

static bool is_keeping(const ProofKeeper *proofs)
{
    return proofs->wanted && !proofs->failure;
}

static void refresh(FmProveBar *self)
{
    FmChecker *checker = fm_checker_for(self->document);
    const ProofKeeper *proofs = fm_checker_get_proofs(checker);
    const Verdicts *verdicts = fm_checker_get_verdicts(checker);
    int count = spot_count(&fm_document_get_game(self->document)->levels);
    int proved = verdicts_count(verdicts, count, VERDICT_PROVED);
    int tried = verdicts_tried(verdicts, count);
    bool locked = fm_document_is_locked(self->document, PART_LEVELS);
    bool keeping = is_keeping(proofs), busy = keeping && tried < count;

    g_autofree char *status =
        locked ? g_strdup(_("This copy’s levels cannot be read, so its spots are not checked"))
        : proofs->failure ? fm_sentence(proofs->failure)
        : keeping || tried
            ? g_strdup_printf(ngettext("%d of %d spot proved", "%d of %d spots proved", count),
                              proved, count)
            : g_strdup(_("Can it be won?"));
    gtk_label_set_label(self->status, status);
    gtk_widget_set_visible(GTK_WIDGET(self->button), !locked);
    gtk_progress_bar_set_fraction(self->progress, (double)tried / MAX(count, 1));
    gtk_widget_set_visible(GTK_WIDGET(self->progress), busy);
    gtk_button_set_label(self->button, busy ? _("Cancel") : keeping ? _("Stop") : _("Prove"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->button),
                                busy      ? _("Stop Searching")
                                : keeping ? _("Stop Proving Again After Each Edit")
                                          : _("Search for Keys That Win Each Spot"));
    fm_set_css_class(self->button, "suggested-action", !keeping);
}

static void toggle(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmChecker *checker = fm_checker_for(FM_PROVE_BAR(widget)->document);
    if (is_keeping(fm_checker_get_proofs(checker)))
        fm_checker_stop_proving(checker);
    else
        fm_checker_prove(checker);
}

static void fm_prove_bar_class_init(FmProveBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, APP_RESOURCES "/check/prove_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, FmProveBar, status);
    gtk_widget_class_bind_template_child(widget_class, FmProveBar, progress);
    gtk_widget_class_bind_template_child(widget_class, FmProveBar, button);
    gtk_widget_class_install_action(widget_class, "proofs.toggle", NULL, toggle);
}

static void fm_prove_bar_init(FmProveBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *fm_prove_bar_new(FmDocument *document)
{
    FmProveBar *self = g_object_new(FM_TYPE_PROVE_BAR, NULL);
    self->document = document;
    g_signal_connect_object(fm_checker_for(document), "proofs-changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
