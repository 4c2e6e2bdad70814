#include "app/sprites/cast_picker.h"

#include "app/pixel_view.h"
#include "app/sprites/sprite_pictures.h"
#include "config.h"
#include "formats/pictures/casts.h"

GtkWidget *fm_cast_picker_new(FmDocument *document)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_autofree Game *game = g_memdup2(fm_document_get_committed(document), sizeof *game);
    for (Cast cast = 0; cast < CAST_COUNT; cast++) {
        g_autoptr(GtkBuilder) builder =
            gtk_builder_new_from_resource(APP_RESOURCES "/sprites/cast.ui");
        GtkWidget *button = GTK_WIDGET(gtk_builder_get_object(builder, "button"));
        cast_apply(cast, game);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", cast);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "sprites.cast");
        gtk_label_set_label(GTK_LABEL(gtk_builder_get_object(builder, "name")), cast_label(cast));
        fm_pixel_view_take_picture(FM_PIXEL_VIEW(gtk_builder_get_object(builder, "picture")),
                                   sprite_cast_picture(game));
        gtk_box_append(GTK_BOX(list), button);
    }
    return list;
}
