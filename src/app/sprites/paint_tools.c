#include "app/sprites/paint_tools.h"

#include "config.h"

struct _FmPaintTools {
    GtkBox parent;
};

G_DEFINE_FINAL_TYPE(FmPaintTools, fm_paint_tools, GTK_TYPE_BOX)

static void fm_paint_tools_class_init(FmPaintToolsClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                                APP_RESOURCES "/sprites/tools.ui");
}

static void fm_paint_tools_init(FmPaintTools *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
