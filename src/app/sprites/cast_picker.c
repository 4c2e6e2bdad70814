#include "app/sprites/cast_picker.h"

#include "app/sprites/picture_button.h"
#include "app/sprites/sprite_pictures.h"
#include "formats/pictures/casts.h"

GtkWidget *fm_cast_picker_new(FmDocument *document)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    g_autofree Game *game = g_memdup2(fm_document_get_committed(document), sizeof *game);
    for (Cast cast = 0; cast < CAST_COUNT; cast++) {
        cast_apply(cast, game);
        gtk_box_append(GTK_BOX(list),
                       fm_picture_button_new(cast_label(cast), sprite_cast_picture(game),
                                             "sprites.cast", cast));
    }
    return list;
}
