#include "app/chase/chase_layer.h"

#include "app/map/map_draw.h"
#include "check/chase.h"
#include "render/game_view.h"
#include <glib/gi18n.h>

enum { TICKS_A_SECOND = 12, GRIP_RADIUS = 14, RING_RADIUS = 7, HINT_BOTTOM = 32 };

struct _FmChaseLayer {
    FmMapLayer parent;
    Chase chase;
    bool dropped, dragging, hovering;
    Cell pointed; /* where the stand-in is held, or would be dropped */
    Cell before_drag;
    guint timer;
};

G_DEFINE_FINAL_TYPE(FmChaseLayer, fm_chase_layer, FM_TYPE_MAP_LAYER)

static const Game *game_of(FmChaseLayer *self)
{
    return fm_document_get_game(fm_map_layer_get_document(FM_MAP_LAYER(self)));
}

static Cell stand_in_cell(FmChaseLayer *self)
{
    return object_cell(&self->chase.state.objects[OBJECT_PLAYER]);
}

static void begin(FmChaseLayer *self, Cell stand_in)
{
    chase_begin(&self->chase, game_of(self),
                fm_document_get_showing(fm_map_layer_get_document(FM_MAP_LAYER(self))), stand_in);
}

static void pick_up(FmChaseLayer *self)
{
    self->dropped = self->dragging = self->hovering = false;
    g_clear_handle_id(&self->timer, g_source_remove);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void on_tick(gpointer data)
{
    FmChaseLayer *self = data;
    self->timer = 0;
    chase_tick(&self->chase, game_of(self));
    if (self->dragging)
        chase_move_stand_in(&self->chase, self->pointed);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void append_figure(FmChaseLayer *self, FmMapCanvas *canvas, GArray *figures,
                          const Object *object)
{
    Figure figure = figure_of_object(game_of(self), object, fm_map_canvas_get_turn(canvas));
    if (figure.sprite && object_is_present(object))
        g_array_append_val(figures, figure);
}

static void fm_chase_layer_add_figures(FmMapLayer *layer, FmMapCanvas *canvas, GArray *figures)
{
    FmChaseLayer *self = FM_CHASE_LAYER(layer);
    if (!self->dropped) {
        Object ghost = {.base = FRAME_BOY};
        object_move_to(&ghost, self->pointed);
        if (self->hovering)
            append_figure(self, canvas, figures, &ghost);
        return;
    }
    for (int index = 0; index < state_object_count(&self->chase.state); index++)
        if (index == OBJECT_PLAYER || index >= OBJECT_FIRST_ANT)
            append_figure(self, canvas, figures, &self->chase.state.objects[index]);
    /* Each frame asks for the next tick, so the chase rests whenever it is not drawn. */
    if (!self->timer)
        self->timer = g_timeout_add_once(1000 / TICKS_A_SECOND, on_tick, self);
}

static void draw_trail(FmMapCanvas *canvas, cairo_t *cairo, const Cell *trail)
{
    for (int age = 0; age < CHASE_TRAIL_LENGTH; age++)
        fm_map_path_step(canvas, cairo, age ? &trail[age - 1] : NULL, trail[age],
                         (Point){0.5, 0.5});
}

static void draw_ring(FmMapCanvas *canvas, cairo_t *cairo, Cell cell)
{
    graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, voxel_of_cell(cell));
    graphene_point_t centre;
    graphene_rect_get_center(&bounds, &centre);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, centre.x, centre.y, MAX(RING_RADIUS, 0.7 * bounds.size.width), 0, 2 * G_PI);
}

static void fm_chase_layer_draw(FmMapLayer *layer, FmMapCanvas *canvas, cairo_t *cairo)
{
    FmChaseLayer *self = FM_CHASE_LAYER(layer);
    if (!self->dropped) {
        Point top = {gtk_widget_get_width(GTK_WIDGET(canvas)) / 2.0, HINT_BOTTOM};
        fm_map_draw_label(canvas, cairo, top, _("Click to drop a stand-in to be chased"), MAP_BLUE);
        return;
    }
    for (int ant = 0; ant < chase_chaser_count(&self->chase); ant++) {
        if (!object_is_present(&self->chase.state.objects[OBJECT_FIRST_ANT + ant]))
            continue;
        draw_trail(canvas, cairo, self->chase.trails[ant]);
        draw_ring(canvas, cairo, self->chase.trails[ant][0]);
    }
    fm_map_stroke(cairo, MAP_RED);
    draw_ring(canvas, cairo, stand_in_cell(self));
    fm_map_stroke(cairo, MAP_BLUE);

    int bites = self->chase.bites;
    g_autofree char *text = bites ? g_strdup_printf(ngettext("%d bite", "%d bites", bites), bites)
                                  : g_strdup(_("Drag me"));
    graphene_rect_t bounds =
        fm_map_canvas_figure_bounds(canvas, voxel_of_cell(stand_in_cell(self)));
    Point above = {bounds.origin.x + bounds.size.width / 2,
                   bounds.origin.y - 0.2 * bounds.size.height - RING_RADIUS};
    fm_map_draw_label(canvas, cairo, above, text, MAP_BLUE);
}

static bool is_on_stand_in(FmChaseLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    graphene_rect_t bounds =
        fm_map_canvas_figure_bounds(canvas, voxel_of_cell(stand_in_cell(self)));
    float slack = MAX(GRIP_RADIUS - bounds.size.width / 2, 0);
    graphene_rect_inset(&bounds, -slack, -slack);
    return graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT(pointer->x, pointer->y));
}

static const char *fm_chase_layer_hover(FmMapLayer *layer, FmMapCanvas *canvas,
                                        const FmMapPointer *pointer)
{
    FmChaseLayer *self = FM_CHASE_LAYER(layer);
    if (self->dropped)
        return pointer && is_on_stand_in(self, canvas, pointer) ? "grab" : NULL;
    self->hovering = pointer != NULL;
    if (pointer)
        self->pointed = voxel_to_cell(pointer->stand);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
    return pointer ? "crosshair" : NULL;
}

static gboolean fm_chase_layer_press(FmMapLayer *layer, FmMapCanvas *canvas,
                                     const FmMapPointer *pointer)
{
    FmChaseLayer *self = FM_CHASE_LAYER(layer);
    if (self->dropped && !is_on_stand_in(self, canvas, pointer))
        return FALSE;
    if (pointer->button == GDK_BUTTON_SECONDARY) {
        pick_up(self);
        return TRUE;
    }
    if (!self->dropped)
        begin(self, voxel_to_cell(pointer->stand));
    self->pointed = self->before_drag = stand_in_cell(self);
    self->dropped = self->dragging = true;
    fm_map_layer_changed(layer);
    return TRUE;
}

static void hold_at(FmChaseLayer *self, Cell cell)
{
    if (!self->dragging)
        return;
    self->pointed = cell;
    chase_move_stand_in(&self->chase, cell);
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

static void fm_chase_layer_drag(FmMapLayer *layer, FmMapCanvas *canvas, const FmMapPointer *pointer)
{
    hold_at(FM_CHASE_LAYER(layer), voxel_to_cell(pointer->stand));
}

static void fm_chase_layer_release(FmMapLayer *layer, FmMapCanvas *canvas,
                                   const FmMapPointer *pointer)
{
    FM_CHASE_LAYER(layer)->dragging = false;
}

static void fm_chase_layer_cancel(FmMapLayer *layer)
{
    FmChaseLayer *self = FM_CHASE_LAYER(layer);
    hold_at(self, self->before_drag);
    self->dragging = false;
}

static void begin_again(FmChaseLayer *self)
{
    if (!self->dropped)
        return;
    begin(self, stand_in_cell(self));
    fm_map_layer_changed(FM_MAP_LAYER(self));
}

/* New homes or a new period take effect only in a new attempt. */
static void on_game_changed(FmChaseLayer *self, GameParts parts)
{
    if (parts & PART_LEVELS)
        begin_again(self);
}

static void fm_chase_layer_constructed(GObject *object)
{
    G_OBJECT_CLASS(fm_chase_layer_parent_class)->constructed(object);
    FmDocument *document = fm_map_layer_get_document(FM_MAP_LAYER(object));
    g_signal_connect_object(document, "changed", G_CALLBACK(on_game_changed), object,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "showing-changed", G_CALLBACK(begin_again), object,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "replaced", G_CALLBACK(pick_up), object, G_CONNECT_SWAPPED);
    g_signal_connect(object, "notify::visible", G_CALLBACK(pick_up), NULL);
}

static void fm_chase_layer_dispose(GObject *object)
{
    g_clear_handle_id(&FM_CHASE_LAYER(object)->timer, g_source_remove);
    G_OBJECT_CLASS(fm_chase_layer_parent_class)->dispose(object);
}

static void fm_chase_layer_class_init(FmChaseLayerClass *class)
{
    G_OBJECT_CLASS(class)->constructed = fm_chase_layer_constructed;
    G_OBJECT_CLASS(class)->dispose = fm_chase_layer_dispose;
    FmMapLayerClass *layer_class = FM_MAP_LAYER_CLASS(class);
    layer_class->draw = fm_chase_layer_draw;
    layer_class->add_figures = fm_chase_layer_add_figures;
    layer_class->hover = fm_chase_layer_hover;
    layer_class->press = fm_chase_layer_press;
    layer_class->drag = fm_chase_layer_drag;
    layer_class->release = fm_chase_layer_release;
    layer_class->cancel = fm_chase_layer_cancel;
}

static void fm_chase_layer_init(FmChaseLayer *self)
{
    fm_map_layer_set_visible(FM_MAP_LAYER(self), FALSE);
}

FmMapLayer *fm_chase_layer_for(FmDocument *document)
{
    return FM_MAP_LAYER(fm_document_get_companion(document, FM_TYPE_CHASE_LAYER));
}
