#include "app/shell/notice_place.h"

#include <math.h>

enum { STEP = 16, FOOT_MARGIN = 32 };

/* A canvas counts while it is only a strip of the page, as the piano roll is. */
static bool is_control(GtkWidget *widget, GtkWidget *page)
{
    return GTK_IS_ACTIONABLE(widget) || GTK_IS_TEXT_VIEW(widget) || GTK_IS_FLOW_BOX(widget) ||
           (gtk_widget_get_focusable(widget) &&
            3 * gtk_widget_get_height(widget) < gtk_widget_get_height(page));
}

static void add_controls(GArray *areas, GtkWidget *widget, GtkWidget *page)
{
    graphene_rect_t area;
    if (!gtk_widget_get_mapped(widget) || GTK_IS_NATIVE(widget))
        return;
    if (is_control(widget, page) && gtk_widget_compute_bounds(widget, page, &area)) {
        g_array_append_val(areas, area);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        add_controls(areas, child, page);
}

static float covered_area(const GArray *areas, const graphene_rect_t *note)
{
    float sum = 0;
    for (guint i = 0; i < areas->len; i++) {
        const graphene_rect_t *area = &g_array_index(areas, graphene_rect_t, i);
        graphene_rect_t shared;
        if (graphene_rect_intersection(area, note, &shared))
            sum += shared.size.width * shared.size.height;
    }
    return sum;
}

graphene_point_t fm_notice_place(GtkWidget *page, graphene_size_t size)
{
    g_autoptr(GArray) controls = g_array_new(FALSE, FALSE, sizeof(graphene_rect_t));
    add_controls(controls, page, page);
    const int spare_width = gtk_widget_get_width(page) - (int)size.width,
              spare_height = gtk_widget_get_height(page) - (int)size.height;
    const int middle = spare_width / 2, foot = MAX(spare_height - FOOT_MARGIN, 0);
    graphene_point_t best = {middle, foot};
    float least = INFINITY;
    /* In rings ever farther from the preferred place. */
    for (int reach = 0; reach <= foot + middle && least > 0; reach += STEP)
        for (int aside = -reach; aside <= reach; aside += STEP) {
            const graphene_rect_t note = {{middle + aside, foot - reach + ABS(aside)}, size};
            const float covered =
                ABS(aside) > middle || note.origin.y < 0 ? INFINITY : covered_area(controls, &note);
            if (covered < least) {
                least = covered;
                best = note.origin;
            }
        }
    return best;
}
