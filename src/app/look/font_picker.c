#include "app/look/font_picker.h"

#include "app/sprites/picture_button.h"
#include "formats/pictures/fonts.h"
#include "render/letters.h"

static Picture *sample_of(ReadyFont choice)
{
    enum { MARGIN = 2 };
    static const char sample[] = "ABCDE abcde 123";
    GameFont font;
    font_choose(&font, choice);
    Picture *picture = picture_new((int)strlen(sample) * FONT_GLYPH_SIZE + 2 * MARGIN,
                                   FONT_GLYPH_SIZE + 2 * MARGIN);
    picture_fill(picture, COLOUR_PAPER);
    for (int i = 0; sample[i]; i++)
        letters_draw_glyph(picture, MARGIN + i * FONT_GLYPH_SIZE, MARGIN,
                           font_get(&font, sample[i]), COLOUR_INK);
    return picture;
}

GtkWidget *fm_font_picker_new(void)
{
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (ReadyFont choice = 0; choice < READY_FONT_COUNT; choice++)
        gtk_box_append(GTK_BOX(list), fm_picture_button_new(font_label(choice), sample_of(choice),
                                                            "font.choose", choice));
    return list;
}
