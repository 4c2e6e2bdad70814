#include "game/font.h"

#include "config.h"
#include "font_resources.h"
#include "game/charset.h"

const uint8_t *font_glyph(uint8_t code)
{
    if (code < ' ' || code > LETTER_LAST_ACCENTED)
        return NULL;
    const bool is_extra = code >= LETTER_FIRST_GRAPHIC;
    /* The bytes are in the program itself, so they outlive this reference. */
    g_autoptr(GBytes) file = g_resource_lookup_data(
        font_get_resource(),
        is_extra ? APP_RESOURCES "/font/extras.ch8" : APP_RESOURCES "/font/letters.ch8", 0, NULL);
    const size_t index = code - (is_extra ? LETTER_FIRST_GRAPHIC : ' ');
    return g_bytes_get_region(file, FONT_GLYPH_SIZE, index * FONT_GLYPH_SIZE, 1);
}
