#include "app/sprites/transform_buttons.h"

#include "config.h"

struct _FmTransformButtons {
    GtkBox parent;
};

G_DEFINE_FINAL_TYPE(FmTransformButtons, fm_transform_buttons, GTK_TYPE_BOX)

static void fm_transform_buttons_class_init(FmTransformButtonsClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                                APP_RESOURCES "/sprites/transforms.ui");
}

static void fm_transform_buttons_init(FmTransformButtons *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
