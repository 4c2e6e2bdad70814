#include "app/check/finding_row.h"

#include "app/check/checker.h"
#include "app/check/route_layer.h"
#include "app/messages/messages_page.h"
#include "app/notify.h"
#include "app/sprites/sprites_page.h"
#include "config.h"
#include <glib/gi18n.h>

struct _FmFindingRow {
    GtkListBoxRow parent;
    GtkImage *icon;
    GtkLabel *label;
    GtkWidget *fix;
    FmDocument *document;
    Finding finding; /* without its words */
};

G_DEFINE_FINAL_TYPE(FmFindingRow, fm_finding_row, GTK_TYPE_LIST_BOX_ROW)

/* In the moment after an edit, the finding is that of a game which is no more. */
static bool check_current(FmFindingRow *self)
{
    const bool is_current = fm_checker_is_current(fm_checker_for(self->document));
    if (!is_current)
        fm_notify(GTK_WIDGET(self), "%s", _("The last edit is still being checked"));
    return is_current;
}

static void fix(GtkWidget *widget, const char *action, GVariant *parameter)
{
    FmFindingRow *self = FM_FINDING_ROW(widget);
    g_autofree Game *game = fm_document_begin_edit(self->document);
    if (!check_current(self))
        return;
    finding_fix(&self->finding, game);
    fm_document_commit(self->document, game, _("Fix"), NULL);
}

static void fm_finding_row_class_init(FmFindingRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/check/finding_row.ui");
    gtk_widget_class_bind_template_child(widget_class, FmFindingRow, icon);
    gtk_widget_class_bind_template_child(widget_class, FmFindingRow, label);
    gtk_widget_class_bind_template_child(widget_class, FmFindingRow, fix);
    gtk_widget_class_install_action(widget_class, "finding.fix", NULL, fix);
}

static void fm_finding_row_init(FmFindingRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *fm_finding_row_new(FmDocument *document)
{
    FmFindingRow *self = g_object_new(FM_TYPE_FINDING_ROW, NULL);
    self->document = document;
    return GTK_WIDGET(self);
}

void fm_finding_row_show(FmFindingRow *self, const Finding *finding)
{
    bool error = finding->severity == SEVERITY_ERROR;
    self->finding = *finding;
    self->finding.text = self->finding.fix = NULL;
    gtk_image_set_from_icon_name(self->icon, error ? "fm-error-symbolic" : "fm-warning-symbolic");
    gtk_widget_set_css_classes(GTK_WIDGET(self->icon),
                               (const char *[]){error ? "error" : "warning", NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   error ? _("Error") : _("Warning"), -1);
    gtk_label_set_label(self->label, finding->text);
    gtk_widget_set_visible(self->fix, finding->fix != NULL);
    gtk_widget_set_tooltip_text(self->fix, finding->fix);
}

static void go_to_place(FmFindingRow *self, FmMapCanvas *canvas)
{
    const Finding *finding = &self->finding;
    const Spots *spots = fm_checker_get_spots(fm_checker_for(self->document));
    const bool has_spot = finding->subject == SUBJECT_SPOT;
    const Voxel at = voxel_of_cell(finding->cell);
    fm_route_layer_choose(FM_ROUTE_LAYER(fm_route_layer_for(self->document)),
                          has_spot ? spot_id(&spots->levels, finding->index) : NO_ROUTE);
    /* This may give the row another finding. */
    fm_document_show_level(self->document, finding->rescue);
    fm_map_canvas_go_to(canvas, at.x, at.y);
}

void fm_finding_row_go(FmFindingRow *self, FmMapCanvas *canvas)
{
    const Finding *finding = &self->finding;
    GtkWidget *widget = GTK_WIDGET(self);
    if (finding->rescue != RESCUE_NONE) {
        go_to_place(self, canvas);
        return;
    }
    if (!check_current(self))
        return;
    if (finding->subject == SUBJECT_FRAME)
        fm_sprites_show(widget, finding->index);
    else
        fm_messages_show(widget, finding->index);
}
