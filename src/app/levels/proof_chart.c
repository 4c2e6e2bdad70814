#include "app/levels/proof_chart.h"

#include "app/check/checker.h"
#include "app/controllers.h"
#include "app/widget_drawing.h"
#include "check/words.h"
#include "game/marker.h"
#include <glib/gi18n.h>
#include <math.h>

enum { AXIS_WIDTH = 44, TEXT_HEIGHT = 20, LABEL_GAP = 6, WIDEST_BAR = 28, MOST_GRID_LINES = 5 };
enum { NUMBER_WIDTH = 22 };

struct _FmProofChart {
    GtkWidget parent_instance;
    FmDocument *document;
    ChartFigure figure;
};

G_DEFINE_FINAL_TYPE(FmProofChart, fm_proof_chart, GTK_TYPE_WIDGET)

static const Levels *levels_of(FmProofChart *self)
{
    return &fm_document_get_game(self->document)->levels;
}

static const Verdicts *verdicts_of(FmProofChart *self)
{
    return fm_checker_get_verdicts(fm_checker_for(self->document));
}

/* In percent, or in bites. */
static double value_of(FmProofChart *self, const Verdicts *verdicts, int index)
{
    const Verdict *verdict = &verdicts->of[index];
    if (verdict->kind != VERDICT_PROVED)
        return 0;
    return self->figure == CHART_BITES
               ? verdict->bites
               : 100 * spot_time_share(levels_of(self), index, verdict->tick);
}

static graphene_rect_t plot_bounds(FmProofChart *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return GRAPHENE_RECT_INIT(AXIS_WIDTH, TEXT_HEIGHT / 2.0,
                              gtk_widget_get_width(widget) - AXIS_WIDTH,
                              gtk_widget_get_height(widget) - TEXT_HEIGHT * 1.5);
}

static double rescue_width(FmProofChart *self)
{
    return plot_bounds(self).size.width / MAX(levels_of(self)->rescue_count, 1);
}

static int most_spots(const Levels *levels)
{
    int most = 1;
    for (int rescue = 0; rescue < levels->rescue_count; rescue++)
        most = MAX(most, rescue_spot_count(&levels->rescues[rescue]));
    return most;
}

/* The room for a spot's bar, from the top of the plot to its foot. */
static graphene_rect_t bar_room(FmProofChart *self, int index)
{
    const SpotId id = spot_id(levels_of(self), index);
    const int spots = rescue_spot_count(&levels_of(self)->rescues[id.rescue]);
    graphene_rect_t room = plot_bounds(self);
    room.size.width =
        floor(MIN(rescue_width(self) / (most_spots(levels_of(self)) + 1), WIDEST_BAR));
    room.origin.x += round((id.rescue + 0.5) * rescue_width(self) - spots * room.size.width / 2) +
                     id.spot * room.size.width;
    return room;
}

/* 1, 2 or 5 times a power of ten. */
static int grid_step(double most)
{
    for (int power = 1;; power *= 10)
        for (int digit = 1; digit <= 5; digit = digit == 2 ? 5 : digit + 1)
            if (most <= digit * power * MOST_GRID_LINES)
                return digit * power;
}

/* `xalign` says which part of the text is at `x`; its middle is at `y`. */
static void draw_text(FmProofChart *self, GtkSnapshot *snapshot, const char *text,
                      graphene_point_t at, float xalign, GdkRGBA colour)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    fm_draw_layout(snapshot, layout, roundf(at.x - xalign * width), roundf(at.y - height / 2.0f),
                   colour);
}

/* Returns the value at the top. */
static int draw_axes(FmProofChart *self, const Verdicts *verdicts, GtkSnapshot *snapshot)
{
    const graphene_rect_t plot = plot_bounds(self);
    const float foot = plot.origin.y + plot.size.height;
    const GdkRGBA ink = fm_theme_colour(GTK_WIDGET(self), "window_fg_color", 0.8f),
                  faint = fm_theme_colour(GTK_WIDGET(self), "window_fg_color", 0.15f);
    double most = 2;
    for (int index = 0; index < spot_count(levels_of(self)); index++)
        most = MAX(most, value_of(self, verdicts, index));
    const int step = grid_step(most), top = ceil(most / step) * step;
    for (int value = 0; value <= top; value += step) {
        const float y = roundf(foot - plot.size.height * value / top);
        gtk_snapshot_append_color(snapshot, &faint,
                                  &GRAPHENE_RECT_INIT(plot.origin.x, y, plot.size.width, 1));
        g_autofree char *text =
            g_strdup_printf(self->figure == CHART_BITES ? "%.0f" : _("%.0f%%"), (double)value);
        draw_text(self, snapshot, text, GRAPHENE_POINT_INIT(plot.origin.x - LABEL_GAP, y), 1, ink);
    }
    const int stride = ceil(NUMBER_WIDTH / MAX(rescue_width(self), 1));
    for (int rescue = 0; rescue < levels_of(self)->rescue_count; rescue += stride) {
        g_autofree char *number = g_strdup_printf("%d", rescue + 1);
        const float x = plot.origin.x + (rescue + 0.5) * rescue_width(self);
        draw_text(self, snapshot, number, GRAPHENE_POINT_INIT(x, foot + TEXT_HEIGHT / 2.0f), 0.5f,
                  ink);
    }
    return top;
}

static void fm_proof_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmProofChart *self = FM_PROOF_CHART(widget);
    const Verdicts *verdicts = verdicts_of(self);
    const int top = draw_axes(self, verdicts, snapshot);
    const GdkRGBA fill = fm_theme_colour(
        GTK_WIDGET(self), self->figure == CHART_BITES ? "orange_4" : "accent_bg_color", 1);
    for (int index = 0; index < spot_count(levels_of(self)); index++) {
        const graphene_rect_t room = bar_room(self, index);
        const float foot = roundf(room.origin.y + room.size.height);
        /* A stub tells a proof with no bites from no proof. */
        const float height =
            MAX(round(room.size.height * value_of(self, verdicts, index) / top), 2);
        if (verdicts->of[index].kind == VERDICT_PROVED)
            gtk_snapshot_append_color(
                snapshot, &fill,
                &GRAPHENE_RECT_INIT(room.origin.x, foot - height, room.size.width - 1, height));
        else if (verdicts->of[index].kind != VERDICT_UNTRIED)
            draw_text(
                self, snapshot, "×",
                GRAPHENE_POINT_INIT(room.origin.x + room.size.width / 2, foot - TEXT_HEIGHT / 2.0f),
                0.5f, fm_theme_colour(GTK_WIDGET(self), "error_color", 1));
    }
}

static int spot_at(FmProofChart *self, double x)
{
    for (int index = 0; index < spot_count(levels_of(self)); index++) {
        const graphene_rect_t room = bar_room(self, index);
        if (x >= room.origin.x && x < room.origin.x + room.size.width)
            return index;
    }
    return SPOT_NONE;
}

static gboolean fm_proof_chart_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip)
{
    FmProofChart *self = FM_PROOF_CHART(widget);
    const int index = spot_at(self, x);
    if (index == SPOT_NONE)
        return FALSE;
    const Verdict *verdict = &verdicts_of(self)->of[index];
    g_autofree char *name = spot_name(levels_of(self), index);
    g_autofree char *outcome = verdict->kind == VERDICT_PROVED
                                   ? proof_describe(verdict, levels_of(self), index)
                                   : verdict_describe(verdict);
    g_autofree char *text = g_strjoin(": ", name, outcome, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void on_clicked(FmProofChart *self, int presses, double x, double y)
{
    const int index = spot_at(self, x);
    if (index == SPOT_NONE)
        return;
    const SpotId id = spot_id(levels_of(self), index);
    gtk_widget_activate_action(GTK_WIDGET(self), "levels.select", "i",
                               marker_of_spot(id.rescue, id.spot));
}

void fm_proof_chart_attach(FmProofChart *self, FmDocument *document, ChartFigure figure)
{
    self->document = document;
    self->figure = figure;
    g_signal_connect_object(fm_checker_for(document), "proofs-changed",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

static void fm_proof_chart_class_init(FmProofChartClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = fm_proof_chart_snapshot;
    widget_class->query_tooltip = fm_proof_chart_query_tooltip;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void fm_proof_chart_init(FmProofChart *self)
{
    fm_handle_clicks(GTK_WIDGET(self), GDK_BUTTON_PRIMARY, "released", G_CALLBACK(on_clicked));
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}
