#include "app/map/map_layer.h"

#include "app/document_property.h"

typedef struct {
    FmDocument *document;
    gboolean visible;
} FmMapLayerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FmMapLayer, fm_map_layer, G_TYPE_OBJECT)

enum { PROP_DOCUMENT = 1, PROP_VISIBLE };

static guint changed_signal;

static FmMapLayerPrivate *private_of(FmMapLayer *self)
{
    return fm_map_layer_get_instance_private(self);
}

static void fm_map_layer_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
    if (id == PROP_DOCUMENT)
        private_of(FM_MAP_LAYER(object))->document = g_value_get_object(value);
    else
        fm_map_layer_set_visible(FM_MAP_LAYER(object), g_value_get_boolean(value));
}

static void fm_map_layer_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, fm_map_layer_get_visible(FM_MAP_LAYER(object)));
}

static void fm_map_layer_class_init(FmMapLayerClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = fm_map_layer_set_property;
    object_class->get_property = fm_map_layer_get_property;
    fm_install_document_property(object_class, PROP_DOCUMENT);
    g_object_class_install_property(
        object_class, PROP_VISIBLE,
        g_param_spec_boolean("visible", NULL, NULL, TRUE,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
    changed_signal = g_signal_new("changed", FM_TYPE_MAP_LAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void fm_map_layer_init(FmMapLayer *self)
{
    private_of(self)->visible = TRUE;
}

FmDocument *fm_map_layer_get_document(FmMapLayer *self)
{
    return private_of(self)->document;
}

gboolean fm_map_layer_get_visible(FmMapLayer *self)
{
    return private_of(self)->visible;
}

void fm_map_layer_set_visible(FmMapLayer *self, gboolean visible)
{
    if (private_of(self)->visible == !!visible)
        return;
    private_of(self)->visible = !!visible;
    g_object_notify(G_OBJECT(self), "visible");
    fm_map_layer_changed(self);
}

void fm_map_layer_changed(FmMapLayer *self)
{
    g_signal_emit(self, changed_signal, 0);
}
