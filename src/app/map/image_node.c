#include "app/map/image_node.h"

cairo_surface_t *picture_surface(Picture *picture)
{
    return cairo_image_surface_create_for_data((uint8_t *)picture->pixels, CAIRO_FORMAT_ARGB32,
                                               picture->width, picture->height,
                                               picture->width * sizeof(Colour));
}

static GskRenderNode *texture_node_new(Picture *picture, const graphene_rect_t *bounds)
{
    const size_t stride = picture->width * sizeof(Colour);
    g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(picture->pixels, stride * picture->height,
                                                          (GDestroyNotify)picture_free, picture);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(picture->width, picture->height, GDK_MEMORY_DEFAULT, pixels, stride);
    return gsk_texture_node_new(texture, bounds);
}

static GskRenderNode *cairo_node_new(Picture *picture, const graphene_rect_t *bounds)
{
    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cairo = gsk_cairo_node_get_draw_context(node);
    cairo_surface_t *surface = picture_surface(picture);
    cairo_scale(cairo, bounds->size.width / picture->width, bounds->size.height / picture->height);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    /* This makes the node's recording take its own copy. */
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    picture_free(picture);
    return node;
}

GskRenderNode *image_node_new(GtkWidget *widget, Picture *picture, double density)
{
    const graphene_rect_t bounds =
        GRAPHENE_RECT_INIT(0, 0, picture->width / density, picture->height / density);
    /* A graphics card keeps a texture, but the cairo renderer converts it again for every frame. */
    if (GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget))))
        return cairo_node_new(picture, &bounds);
    return texture_node_new(picture, &bounds);
}

GskRenderNode *image_node_place(GskRenderNode *node, int x, int y, double density)
{
    g_autoptr(GskTransform) move =
        gsk_transform_translate(NULL, &GRAPHENE_POINT_INIT(x / density, y / density));
    return move ? gsk_transform_node_new(node, move) : gsk_render_node_ref(node);
}
