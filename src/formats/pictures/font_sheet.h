/* Finds the letters in a picture of a font, as font editors, paint programs and web sites save
 * them: in a grid of any shape that starts at the space or at code 0, in any two colours, perhaps
 * enlarged, and perhaps with a margin, or lines or gaps between the cells. */
#pragma once

#include "game/font.h"

typedef struct {
    PlainLetters plain;
    bool has_accented;
    Glyph accented[FONT_ACCENTED_COUNT];
    bool follows[FONT_ACCENTED_COUNT]; /* its plain letter, since it is not drawn */
} FontSheet;

/* A sheet in ASCII has no £ or ©, and leaves those as they are. */
gboolean font_sheet_read(FontSheet *sheet, GBytes *bytes, GError **error);
