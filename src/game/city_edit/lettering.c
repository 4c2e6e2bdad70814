#include "game/city_edit/lettering.h"

#include "game/charset.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

enum { LETTER_HEIGHT = 5 };

/* The rows of each, from the top. */
static const char *const shapes[128] = {
    ['A'] = ".#. #.# ### #.# #.#",
    ['B'] = "##. #.# ##. #.# ##.",
    ['C'] = "### #.. #.. #.. ###",
    ['D'] = "##. #.# #.# #.# ##.",
    ['E'] = "### #.. ##. #.. ###",
    ['F'] = "### #.. ##. #.. #..",
    ['G'] = "#### #... #.## #..# ####",
    ['H'] = "#.# #.# ### #.# #.#",
    ['I'] = "### .#. .#. .#. ###",
    ['J'] = "..# ..# ..# #.# ###",
    ['K'] = "#..# #.#. ##.. #.#. #..#",
    ['L'] = "#.. #.. #.. #.. ###",
    ['M'] = "#...# ##.## #.#.# #...# #...#",
    ['N'] = "#..# ##.# #.## #..# #..#",
    ['O'] = "### #.# #.# #.# ###",
    ['P'] = "### #.# ### #.. #..",
    ['Q'] = "###. #.#. #.#. ###. ..##",
    ['R'] = "### #.# ##. #.# #.#",
    ['S'] = "### #.. ### ..# ###",
    ['T'] = "### .#. .#. .#. .#.",
    ['U'] = "#.# #.# #.# #.# ###",
    ['V'] = "#.# #.# #.# #.# .#.",
    ['W'] = "#...# #...# #.#.# ##.## #...#",
    ['X'] = "#.# #.# .#. #.# #.#",
    ['Y'] = "#.# #.# ### .#. .#.",
    ['Z'] = "### ..# .#. #.. ###",
    ['0'] = ".#. #.# #.# #.# .#.",
    ['1'] = ".#. ##. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",
    ['3'] = "### ..# .## ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",
    ['5'] = "### #.. ##. ..# ##.",
    ['6'] = "#.. #.. ### #.# ###",
    ['7'] = "### ..# ..# ..# ..#",
    ['8'] = "### #.# ### #.# ###",
    ['9'] = "### #.# ### ..# ..#",
    [' '] = ".. .. .. .. ..",
    ['!'] = "# # # . #",
    ['?'] = "### ..# .## ... .#.",
    ['.'] = ". . . . #",
    [','] = ".. .. .. .# ##",
    ['\''] = "# # . . .",
    ['-'] = ".. .. ## .. ..",
    ['+'] = "... .#. ### .#. ...",
    [':'] = ". # . # .",
    ['<'] = "..# .#. #.. .#. ..#",
    ['>'] = "#.. .#. ..# .#. #..",
    ['/'] = "..# ..# .#. #.. #..",
    ['='] = "... ### ... ### ...",
    ['&'] = ".#.. #.#. .#.. #.#. .#.#",
    ['('] = ".# #. #. #. .#",
    [')'] = "#. .# .# .# #.",
};

static const char *shape_of(gunichar letter)
{
    return letter < G_N_ELEMENTS(shapes) ? shapes[(int)g_ascii_toupper(letter)] : NULL;
}

gboolean lettering_make(Clip *clip, const char *words, bool upright, GError **error)
{
    City blocks = {0};
    int left = 0;
    g_autofree char *nearest = charset_nearest(words);
    for (const char *text = nearest; *text; text = g_utf8_next_char(text)) {
        const char *shape = shape_of(g_utf8_get_char(text));
        if (!shape) {
            g_autofree char *letter = g_utf8_substring(text, 0, 1);
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("“%s” cannot be made of blocks"), letter);
            return FALSE;
        }
        const int width = strcspn(shape, " ");
        if (left + width > CITY_SIDE) {
            g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                                _("the words are longer than the city"));
            return FALSE;
        }
        for (int row = 0; row < LETTER_HEIGHT; row++)
            for (int x = 0; x < width; x++)
                city_set_block(&blocks, left + x, upright ? 0 : row,
                               upright ? LETTER_HEIGHT - 1 - row : 0,
                               shape[row * (width + 1) + x] == '#');
        left += width + 1;
    }
    if (left == 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("there are no letters"));
        return FALSE;
    }
    const int last_row = LETTER_HEIGHT - 1;
    *clip = (Clip){{{0, 0, 0}, {left - 2, upright ? 0 : last_row, upright ? last_row : 0}}, blocks};
    return TRUE;
}
