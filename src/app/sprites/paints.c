#include "app/sprites/paints.h"

#include "app/sprites/pixel_swatch.h"
#include "config.h"

struct _FmPaints {
    GtkBox parent;
    GtkWidget *clear, *unmasked;
};

G_DEFINE_FINAL_TYPE(FmPaints, fm_paints, GTK_TYPE_BOX)

void fm_paints_offer_masks(FmPaints *self, gboolean offered)
{
    gtk_widget_set_visible(self->clear, offered);
    gtk_widget_set_visible(self->unmasked, offered);
}

static void fm_paints_class_init(FmPaintsClass *class)
{
    g_type_ensure(FM_TYPE_PIXEL_SWATCH);
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                                APP_RESOURCES "/sprites/paints.ui");
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), FmPaints, clear);
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), FmPaints, unmasked);
}

static void fm_paints_init(FmPaints *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
