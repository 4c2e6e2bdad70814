#include "app/map/map_controls.h"

#include "config.h"

struct _FmMapControls {
    GtkBox parent;
};

G_DEFINE_FINAL_TYPE(FmMapControls, fm_map_controls, GTK_TYPE_BOX)

static void fm_map_controls_class_init(FmMapControlsClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                                APP_RESOURCES "/map/map_controls.ui");
}

static void fm_map_controls_init(FmMapControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
