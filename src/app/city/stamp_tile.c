#include "app/city/stamp_tile.h"

#include "app/density.h"
#include "app/map/image_node.h"
#include "app/widget_state.h"
#include "render/scene.h"
#include <math.h>

enum { THUMBNAIL_WIDTH = 68, THUMBNAIL_HEIGHT = 52, MOST_SHRINK = 16 };

struct _FmStampTile {
    GtkFlowBoxChild parent;
    Clip clip;
    char *name, *path;
    GskRenderNode *thumbnail;
    double density; /* of the thumbnail */
};

G_DEFINE_FINAL_TYPE(FmStampTile, fm_stamp_tile, GTK_TYPE_FLOW_BOX_CHILD)

static void paint_thumbnail(FmStampTile *self, double density)
{
    const Scene scene = {
        .city = &self->clip.blocks, .look = LOOK_COLOUR, .backdrop = BACKDROP_CLEAR};
    const Area area = area_grow(scene_tight_area(&scene), 1);
    const int width = THUMBNAIL_WIDTH * density, height = THUMBNAIL_HEIGHT * density;
    const double fit =
        MIN(floor(density), MIN((double)width / area.width, (double)height / area.height));
    /* The painter shrinks by a whole number, and cairo by the rest. */
    const int shrink = CLAMP((int)(1 / fit), 1, MOST_SHRINK);
    g_autoptr(Picture) painted = scene_picture(&scene, area, (Zoom){1, shrink});
    Picture *picture = picture_new(width, height);
    cairo_surface_t *source = picture_surface(painted), *target = picture_surface(picture);
    cairo_t *cairo = cairo_create(target);
    cairo_translate(cairo, floor((width - area.width * fit) / 2),
                    floor((height - area.height * fit) / 2));
    cairo_scale(cairo, fit * shrink, fit * shrink);
    cairo_set_source_surface(cairo, source, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             fit == floor(density) ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(source);
    cairo_surface_destroy(target);
    g_clear_pointer(&self->thumbnail, gsk_render_node_unref);
    self->thumbnail = image_node_new(GTK_WIDGET(self), picture, density);
    self->density = density;
}

/* The thumbnail goes in the label's top margin. */
static void fm_stamp_tile_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FmStampTile *self = FM_STAMP_TILE(widget);
    if (self->density != fm_density(widget))
        paint_thumbnail(self, fm_density(widget));
    const graphene_point_t corner = fm_snap_to_display(
        widget, floor((gtk_widget_get_width(widget) - THUMBNAIL_WIDTH) / 2.0), 0);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &corner);
    gtk_snapshot_append_node(snapshot, self->thumbnail);
    gtk_snapshot_restore(snapshot);
    GTK_WIDGET_CLASS(fm_stamp_tile_parent_class)->snapshot(widget, snapshot);
}

GtkWidget *fm_stamp_tile_new(const Clip *clip, const char *name, const char *path)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, "wrap", TRUE,
                     "lines", 2, "justify", GTK_JUSTIFY_CENTER, "yalign", 0.0, "max-width-chars", 1,
                     "width-request", THUMBNAIL_WIDTH, "margin-top", THUMBNAIL_HEIGHT, NULL);
    gtk_widget_add_css_class(label, "caption");

    const Voxel size = box_size(clip->box);
    g_autofree char *tooltip = g_strdup_printf("%s\n%d × %d × %d", name, size.x, size.y, size.z);
    FmStampTile *self = g_object_new(FM_TYPE_STAMP_TILE, "child", label, NULL);
    fm_set_tooltip(GTK_WIDGET(self), tooltip);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    self->clip = *clip;
    self->name = g_strdup(name);
    self->path = g_strdup(path);
    return GTK_WIDGET(self);
}

const Clip *fm_stamp_tile_get_clip(FmStampTile *self)
{
    return &self->clip;
}

const char *fm_stamp_tile_get_name(FmStampTile *self)
{
    return self->name;
}

const char *fm_stamp_tile_get_path(FmStampTile *self)
{
    return self->path;
}

static void fm_stamp_tile_finalize(GObject *object)
{
    g_clear_pointer(&FM_STAMP_TILE(object)->thumbnail, gsk_render_node_unref);
    g_free(FM_STAMP_TILE(object)->name);
    g_free(FM_STAMP_TILE(object)->path);
    G_OBJECT_CLASS(fm_stamp_tile_parent_class)->finalize(object);
}

static void fm_stamp_tile_class_init(FmStampTileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_stamp_tile_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = fm_stamp_tile_snapshot;
}

static void fm_stamp_tile_init(FmStampTile *self)
{
}
