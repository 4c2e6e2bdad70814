#include "app/sprites/picture_button.h"

#include "app/pixel_view.h"
#include "config.h"

GtkWidget *fm_picture_button_new(const char *name, Picture *picture, const char *action, int target)
{
    g_type_ensure(FM_TYPE_PIXEL_VIEW);
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(APP_RESOURCES "/sprites/picture_button.ui");
    GObject *button = g_object_ref(gtk_builder_get_object(builder, "button"));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_label_set_label(GTK_LABEL(gtk_builder_get_object(builder, "name")), name);
    fm_pixel_view_take_picture(FM_PIXEL_VIEW(gtk_builder_get_object(builder, "picture")), picture);
    /* Floating, as any new widget is. */
    g_object_force_floating(button);
    return GTK_WIDGET(button);
}
