#include "formats/pictures/font_files.h"

#include "formats/pictures/font_sheet.h"
#include "formats/pictures/png_file.h"
#include "formats/text_file.h"
#include "game/abilities.h"
#include "render/letters.h"
#include <glib/gi18n.h>

enum { LETTERS_ACROSS = 16 };

static const Colour following_colour = 0xFFC8C8C8;

static gboolean check_has_font(const Game *game, GError **error)
{
    return game_abilities(game)->has_look ||
           text_refuse(error, _("only a game on the open engine has a font of its own"));
}

GBytes *font_export_ch8(const Game *game, GError **error)
{
    const PlainLetters letters = font_get_plain(&game->look.font);
    return check_has_font(game, error) ? g_bytes_new(&letters, sizeof letters) : NULL;
}

gboolean font_import_ch8(Game *game, GBytes *bytes, GError **error)
{
    const int size = (int)g_bytes_get_size(bytes);
    if (!check_has_font(game, error))
        return FALSE;
    if (size != sizeof(PlainLetters))
        return text_refuse(error,
                           ngettext("it has %d byte, but a font is a picture or 768 bytes",
                                    "it has %d bytes, but a font is a picture or 768 bytes", size),
                           size);
    font_set_plain(&game->look.font, g_bytes_get_data(bytes, NULL));
    return TRUE;
}

GBytes *font_export_png(const Game *game, GError **error)
{
    if (!check_has_font(game, error))
        return NULL;
    const GameFont *font = &game->look.font;
    const int count = font_has_drawn_accents(font) ? FONT_LETTER_COUNT : FONT_PLAIN_COUNT;
    const int rows = (count + LETTERS_ACROSS - 1) / LETTERS_ACROSS;
    g_autoptr(Picture) picture =
        picture_new(LETTERS_ACROSS * FONT_GLYPH_SIZE, rows * FONT_GLYPH_SIZE);
    picture_fill(picture, COLOUR_PAPER);
    for (int index = 0; index < count; index++) {
        const uint8_t code = font_code_of(index);
        letters_draw_glyph(picture, index % LETTERS_ACROSS * FONT_GLYPH_SIZE,
                           index / LETTERS_ACROSS * FONT_GLYPH_SIZE, font_get(font, code),
                           font_follows(font, code) ? following_colour : COLOUR_INK);
    }
    return png_file_encode(picture);
}

gboolean font_import_png(Game *game, GBytes *bytes, GError **error)
{
    GameFont *font = &game->look.font;
    FontSheet sheet = {font_get_plain(font)};
    if (!check_has_font(game, error) || !font_sheet_read(&sheet, bytes, error))
        return FALSE;
    font_set_plain(font, &sheet.plain);
    for (int i = 0; i < FONT_ACCENTED_COUNT && sheet.has_accented; i++)
        if (sheet.follows[i])
            font_reset(font, LETTER_FIRST_ACCENTED + i);
        else
            font_set(font, LETTER_FIRST_ACCENTED + i, sheet.accented[i]);
    return TRUE;
}
