#include "app/map/map_overlay.h"

#include "app/map/image_node.h"
#include <math.h>

static void on_changed(MapOverlay *overlay)
{
    overlay->stale = true;
    gtk_widget_queue_draw(GTK_WIDGET(overlay->canvas));
    g_signal_emit_by_name(overlay->canvas, "layer-changed");
}

MapOverlay *map_overlay_new(FmMapLayer *layer, FmMapCanvas *canvas)
{
    MapOverlay *overlay = g_new(MapOverlay, 1);
    *overlay = (MapOverlay){g_object_ref(layer), canvas, .stale = true};
    g_signal_connect_swapped(layer, "changed", G_CALLBACK(on_changed), overlay);
    return overlay;
}

static void clear_nodes(MapOverlay *overlay)
{
    for (OverlayPass pass = 0; pass < OVERLAY_PASS_COUNT; pass++)
        g_clear_pointer(&overlay->nodes[pass], gsk_render_node_unref);
}

void map_overlay_free(MapOverlay *overlay)
{
    g_signal_handlers_disconnect_by_data(overlay->layer, overlay);
    g_object_unref(overlay->layer);
    clear_nodes(overlay);
    g_free(overlay);
}

static GskRenderNode *rasterise(FmMapCanvas *canvas, cairo_surface_t *recording, Area ink,
                                double density)
{
    Picture *picture = picture_new(ink.width, ink.height);
    cairo_surface_t *image = picture_surface(picture);
    cairo_t *cairo = cairo_create(image);
    cairo_set_source_surface(cairo, recording, -ink.x, -ink.y);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(image);
    g_autoptr(GskRenderNode) node = image_node_new(GTK_WIDGET(canvas), picture, density);
    return image_node_place(node, ink.x, ink.y, density);
}

static GskRenderNode *draw(FmMapLayer *layer, OverlayPass pass, FmMapCanvas *canvas, double density)
{
    const FmMapLayerClass *class = FM_MAP_LAYER_GET_CLASS(layer);
    void (*method)(FmMapLayer *, FmMapCanvas *, cairo_t *) =
        pass == OVERLAY_MAIN ? class->draw : class->draw_on_top;
    if (!method || !fm_map_layer_get_visible(layer))
        return NULL;
    const cairo_rectangle_t whole = {0, 0, ceil(gtk_widget_get_width(GTK_WIDGET(canvas)) * density),
                                     ceil(gtk_widget_get_height(GTK_WIDGET(canvas)) * density)};
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &whole);
    cairo_t *cairo = cairo_create(recording);
    cairo_scale(cairo, density, density);
    method(layer, canvas, cairo);
    cairo_destroy(cairo);

    double x, y, width, height;
    cairo_recording_surface_ink_extents(recording, &x, &y, &width, &height);
    const Area ink = area_intersect(area_grow((Area){x, y, width, height}, 1),
                                    (Area){0, 0, whole.width, whole.height});
    GskRenderNode *node =
        width > 0 && !area_is_empty(ink) ? rasterise(canvas, recording, ink, density) : NULL;
    cairo_surface_destroy(recording);
    return node;
}

void map_overlay_snapshot(MapOverlay *overlay, OverlayPass pass, double density,
                          GtkSnapshot *snapshot)
{
    if (overlay->stale) {
        overlay->stale = false;
        clear_nodes(overlay);
        for (OverlayPass each = 0; each < OVERLAY_PASS_COUNT; each++)
            overlay->nodes[each] = draw(overlay->layer, each, overlay->canvas, density);
    }
    if (overlay->nodes[pass])
        gtk_snapshot_append_node(snapshot, overlay->nodes[pass]);
}
