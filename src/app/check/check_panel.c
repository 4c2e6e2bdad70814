#include "app/check/check_panel.h"

#include "app/check/checker.h"
#include "app/check/finding_row.h"
#include "app/check/prove_bar.h"
#include "app/check/reach_layer.h"
#include "app/check/route_layer.h"
#include "app/check/spot_badge.h"
#include "app/widget_state.h"
#include "check/words.h"
#include "config.h"
#include <glib/gi18n.h>

enum { STEPS_IN_SIGHT = 50, MOST_FINDINGS_SHOWN = 40 };

struct _FmCheckPanel {
    GtkBox parent;
    GtkWidget *overlay_toggle;
    GtkCheckButton *only_level;
    GtkLabel *summary, *more;
    GtkListBox *findings, *spots;
    SpotId listed[SPOT_MAX_COUNT]; /* by row */
    bool listed_with_friend[SPOT_MAX_COUNT];
    FmDocument *document;
    FmMapCanvas *canvas;
};

G_DEFINE_FINAL_TYPE(FmCheckPanel, fm_check_panel, GTK_TYPE_BOX)

static FmRouteLayer *route_of(FmCheckPanel *self)
{
    return FM_ROUTE_LAYER(fm_route_layer_for(self->document));
}

/* A row that took the focus with it would leave the window deaf to keys. */
static void shorten(FmCheckPanel *self, GtkListBox *list, int length)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, length));) {
        GtkListBoxRow *last_kept = length ? gtk_list_box_get_row_at_index(list, length - 1) : NULL;
        if (gtk_widget_get_focus_child(GTK_WIDGET(list)) == GTK_WIDGET(row))
            gtk_widget_grab_focus(last_kept ? GTK_WIDGET(last_kept) : GTK_WIDGET(self->canvas));
        gtk_list_box_remove(list, GTK_WIDGET(row));
    }
}

/* Rows are used again, so that the focus and the scrolling stay where they are. */
static void show_findings(FmCheckPanel *self, int level, const GPtrArray *findings)
{
    int count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        if (level != RESCUE_NONE && finding->rescue != level && !finding->is_shared)
            continue;
        const int position = count++;
        if (position >= MOST_FINDINGS_SHOWN)
            continue;
        if (!gtk_list_box_get_row_at_index(self->findings, position))
            gtk_list_box_append(self->findings, fm_finding_row_new(self->document));
        fm_finding_row_show(FM_FINDING_ROW(gtk_list_box_get_row_at_index(self->findings, position)),
                            finding);
    }
    const int shown = MIN(count, MOST_FINDINGS_SHOWN), hidden = (int)findings->len - shown;
    shorten(self, self->findings, shown);
    gtk_widget_set_visible(GTK_WIDGET(self->findings), shown != 0);
    g_autofree char *more =
        g_strdup_printf(ngettext("%d is not shown", "%d are not shown", hidden), hidden);
    fm_show_text(self->more, hidden ? more : NULL);
}

/* An edit takes the proofs back at once, before there are new findings. */
static void show_summary(FmCheckPanel *self)
{
    FmChecker *checker = fm_checker_for(self->document);
    const Spots *spots = fm_checker_get_spots(checker);
    fm_set_css_class(self->summary, "dim-label", !fm_checker_is_current(checker));
    if (!spots) {
        gtk_label_set_label(self->summary, _("Checking…"));
        return;
    }
    bool all_proved = verdicts_all_proved(fm_checker_get_verdicts(checker), spots->count);
    g_autofree char *summary = findings_summary(fm_checker_get_findings(checker), all_proved);
    gtk_label_set_label(self->summary, summary);
}

static void add_spot_row(FmCheckPanel *self, const Levels *levels, int index)
{
    const SpotId id = self->listed[index] = spot_id(levels, index);
    self->listed_with_friend[index] = spot_has_friend(levels, index);
    g_autofree char *number = spot_tag(levels, index);
    g_autofree char *name = spot_name(levels, index);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", number, "width-chars", 4, "xalign", 1.0, NULL);
    gtk_widget_add_css_class(label, "numeric");
    GtkWidget *badge = fm_spot_badge_new(self->document, id.rescue, id.spot);
    gtk_widget_set_hexpand(badge, TRUE);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), badge);
    gtk_list_box_append(self->spots, box);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(box)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void show_chosen(FmCheckPanel *self)
{
    int index = fm_route_layer_get_chosen(route_of(self));
    if (index == SPOT_NONE)
        gtk_list_box_unselect_all(self->spots);
    else if (gtk_list_box_get_row_at_index(self->spots, index))
        gtk_list_box_select_row(self->spots, gtk_list_box_get_row_at_index(self->spots, index));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "check.hide-route", index != SPOT_NONE);
}

/* The rescue that the lists are narrowed to, or RESCUE_NONE. Rescues that are all alike offer no
 * such choice. */
static int offer_only_level(FmCheckPanel *self, const Spots *spots)
{
    const int level = fm_document_get_showing(self->document).level;
    const bool offered = spots->groups->len > 1;
    g_autofree char *label = g_strdup_printf(_("Only rescue %d"), level + 1);
    gtk_check_button_set_label(self->only_level, label);
    gtk_widget_set_visible(GTK_WIDGET(self->only_level), offered);
    return offered && gtk_check_button_get_active(self->only_level) ? level : RESCUE_NONE;
}

static void on_checked(FmCheckPanel *self)
{
    FmChecker *checker = fm_checker_for(self->document);
    const Spots *spots = fm_checker_get_spots(checker);
    show_summary(self);
    if (!spots) {
        g_autoptr(GPtrArray) none = findings_new();
        show_findings(self, RESCUE_NONE, none);
        shorten(self, self->spots, 0);
        return;
    }
    const int level = offer_only_level(self, spots);
    show_findings(self, level, fm_checker_get_findings(checker));
    const Levels *levels = &spots->levels;
    for (int index = 0; index < spots->count; index++) {
        if (spot_index(levels, self->listed[index]) != index ||
            self->listed_with_friend[index] != spot_has_friend(levels, index))
            shorten(self, self->spots, index);
        if (!gtk_list_box_get_row_at_index(self->spots, index))
            add_spot_row(self, levels, index);
        gtk_widget_set_visible(GTK_WIDGET(gtk_list_box_get_row_at_index(self->spots, index)),
                               level == RESCUE_NONE || level == self->listed[index].rescue);
    }
    shorten(self, self->spots, spots->count);
    show_chosen(self);
}

static void on_finding_activated(FmCheckPanel *self, FmFindingRow *row)
{
    fm_finding_row_go(row, self->canvas);
}

/* Shows as much of the route as fits with its spot in sight. */
static void show_route(FmCheckPanel *self, GtkListBoxRow *row)
{
    const Spots *spots = fm_checker_get_spots(fm_checker_for(self->document));
    int index = gtk_list_box_row_get_index(row);
    const SpotWays *ways = &spots->ways[index];
    Voxel spot = voxel_of_cell(spot_place(&spots->levels, index));
    const GArray *steps = ways->there.steps ? ways->there.steps : ways->to_break.steps;
    Box box = {spot, spot};
    /* With no friend, it is the route's beginning that must be in sight. */
    const guint length = steps ? steps->len : 0;
    const guint end = spot_has_friend(&spots->levels, index) ? length : MIN(length, STEPS_IN_SIGHT);
    for (guint i = end, shown = 0; i > 0 && shown < STEPS_IN_SIGHT; shown++) {
        Voxel at = voxel_of_cell(g_array_index(steps, RouteStep, --i).cell);
        box = box_union(box, (Box){at, at});
    }
    fm_route_layer_choose(route_of(self), self->listed[index]);
    fm_document_show_level(self->document, self->listed[index].rescue);
    fm_map_canvas_centre_on(self->canvas, (box.low.x + box.high.x) / 2.0,
                            (box.low.y + box.high.y) / 2.0);
    fm_map_canvas_reveal(self->canvas, spot);
}

static void on_spot_selected(FmCheckPanel *self, GtkListBoxRow *row)
{
    if (row && gtk_list_box_row_get_index(row) != fm_route_layer_get_chosen(route_of(self)))
        show_route(self, row);
}

static void hide_route(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fm_route_layer_choose(route_of(FM_CHECK_PANEL(widget)), NO_ROUTE);
}

static void fm_check_panel_class_init(FmCheckPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                APP_RESOURCES "/check/check_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, FmCheckPanel, overlay_toggle);
    gtk_widget_class_bind_template_child(widget_class, FmCheckPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, FmCheckPanel, only_level);
    gtk_widget_class_bind_template_child(widget_class, FmCheckPanel, more);
    gtk_widget_class_bind_template_callback(widget_class, on_checked);
    gtk_widget_class_bind_template_child(widget_class, FmCheckPanel, findings);
    gtk_widget_class_bind_template_child(widget_class, FmCheckPanel, spots);
    gtk_widget_class_bind_template_callback(widget_class, on_finding_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_spot_selected);
    gtk_widget_class_bind_template_callback(widget_class, show_route);
    gtk_widget_class_install_action(widget_class, "check.hide-route", NULL, hide_route);
}

static void fm_check_panel_init(FmCheckPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *fm_check_panel_new(FmDocument *document, FmMapCanvas *canvas)
{
    FmCheckPanel *self = g_object_new(FM_TYPE_CHECK_PANEL, NULL);
    self->document = document;
    self->canvas = canvas;
    gtk_box_append(GTK_BOX(self), fm_prove_bar_new(document));
    g_object_bind_property(fm_reach_layer_for(document), "visible", self->overlay_toggle, "active",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    FmChecker *checker = fm_checker_for(document);
    fm_checker_serve(checker, GTK_WIDGET(self));
    g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "proofs-changed", G_CALLBACK(show_summary), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "outdated", G_CALLBACK(show_summary), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "showing-changed", G_CALLBACK(on_checked), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(route_of(self), "changed", G_CALLBACK(show_chosen), self,
                            G_CONNECT_SWAPPED);
    show_chosen(self);
    on_checked(self);
    return GTK_WIDGET(self);
}
