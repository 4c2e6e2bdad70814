/* Something shown on an FmMapCanvas besides the city. Subclass it, fill in the methods that you
 * need, and make it with its "document" property set; it can be a document's companion and can be
 * on several canvases at once. Its "visible" property turns all of it off and on.
 *
 * A canvas keeps what draw() drew. It asks again when its camera, ceiling or theme changes and
 * after fm_map_layer_changed(), but not for an edit, so that strokes stay quick. Figures are asked
 * for at every frame. */
#pragma once

#include "app/document.h"
#include "render/scene.h"
#include <gtk/gtk.h>

typedef struct _FmMapCanvas FmMapCanvas;

/* The mouse, or the keyboard's cursor, for which Return and Backspace are the two buttons. */
typedef struct {
    double x, y;  /* in the canvas */
    Hit hit;      /* the block, or the ground, under it */
    Voxel stand;  /* where a figure that was dropped there would stand */
    guint button; /* GDK_BUTTON_PRIMARY or _SECONDARY in a drag; otherwise 0 */
    GdkModifierType modifiers;
    bool by_keyboard;
} FmMapPointer;

#define FM_TYPE_MAP_LAYER fm_map_layer_get_type()
G_DECLARE_DERIVABLE_TYPE(FmMapLayer, fm_map_layer, FM, MAP_LAYER, GObject)

struct _FmMapLayerClass {
    GObjectClass parent_class;

    /* Over the map, in the canvas's coordinates; map_draw.h helps. */
    void (*draw)(FmMapLayer *self, FmMapCanvas *canvas, cairo_t *cairo);
    /* The same, over what every layer's draw() drew: for words that nothing may hide. */
    void (*draw_on_top)(FmMapLayer *self, FmMapCanvas *canvas, cairo_t *cairo);
    /* Appends Figures, which are painted among the blocks at their proper depth. */
    void (*add_figures)(FmMapLayer *self, FmMapCanvas *canvas, GArray *figures);
    /* Changes which blocks are shown and marked. */
    void (*stage)(FmMapLayer *self, Scene *scene);

    /* The name of a cursor if a press here would be claimed; then the layers below get a NULL
     * `pointer`, as all do when the pointer has left. */
    const char *(*hover)(FmMapLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer);
    /* Offered to the top layer first. The one that returns TRUE gets any drag() and then either
     * release() or, after Escape, cancel(). The document's `interrupt` is a release. */
    gboolean (*press)(FmMapLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer);
    void (*drag)(FmMapLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer);
    void (*release)(FmMapLayer *self, FmMapCanvas *canvas, const FmMapPointer *pointer);
    void (*cancel)(FmMapLayer *self);
};

/* Not a reference: the layer must not outlive it. Set by the time `constructed` runs. */
FmDocument *fm_map_layer_get_document(FmMapLayer *self);

gboolean fm_map_layer_get_visible(FmMapLayer *self);
void fm_map_layer_set_visible(FmMapLayer *self, gboolean visible);

/* Its drawing or its figures are out of date. Emits "changed". */
void fm_map_layer_changed(FmMapLayer *self);
