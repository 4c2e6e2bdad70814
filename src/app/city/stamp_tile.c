#include "app/city/stamp_tile.h"

#include "render/scene.h"

enum { THUMBNAIL_WIDTH = 72, THUMBNAIL_HEIGHT = 52, MOST_SHRINK = 16 };

struct _FmStampTile {
    GtkFlowBoxChild parent;
    Clip clip;
    char *name, *path;
};

G_DEFINE_FINAL_TYPE(FmStampTile, fm_stamp_tile, GTK_TYPE_FLOW_BOX_CHILD)

/* At about twice the size that it is shown, for dense displays. */
static GtkWidget *thumbnail_new(const Clip *clip)
{
    const Scene scene = {.city = &clip->blocks, .look = LOOK_COLOUR, .backdrop = BACKDROP_CLEAR};
    const Area area = area_grow(scene_tight_area(&scene), 1);
    const int shrink = MAX(area.width / THUMBNAIL_WIDTH, area.height / THUMBNAIL_HEIGHT) / 2;
    g_autoptr(Picture) picture =
        scene_picture(&scene, area, (Zoom){1, CLAMP(shrink, 1, MOST_SHRINK)});
    const size_t stride = picture->width * sizeof(Colour);
    g_autoptr(GBytes) pixels = g_bytes_new(picture->pixels, stride * picture->height);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(picture->width, picture->height, GDK_MEMORY_DEFAULT, pixels, stride);

    /* An overlay's child does not count toward its size. */
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "width-request", THUMBNAIL_WIDTH,
                                    "height-request", THUMBNAIL_HEIGHT, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame),
                            g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "content-fit",
                                         GTK_CONTENT_FIT_SCALE_DOWN, NULL));
    return frame;
}

GtkWidget *fm_stamp_tile_new(const Clip *clip, const char *name, const char *path)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "single-line-mode", TRUE, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, "caption");
    gtk_box_append(GTK_BOX(box), thumbnail_new(clip));
    gtk_box_append(GTK_BOX(box), label);

    const Voxel size = box_size(clip->box);
    g_autofree char *tooltip = g_strdup_printf("%s\n%d × %d × %d", name, size.x, size.y, size.z);
    FmStampTile *self =
        g_object_new(FM_TYPE_STAMP_TILE, "child", box, "tooltip-text", tooltip, NULL);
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
    g_free(FM_STAMP_TILE(object)->name);
    g_free(FM_STAMP_TILE(object)->path);
    G_OBJECT_CLASS(fm_stamp_tile_parent_class)->finalize(object);
}

static void fm_stamp_tile_class_init(FmStampTileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fm_stamp_tile_finalize;
}

static void fm_stamp_tile_init(FmStampTile *self)
{
}
