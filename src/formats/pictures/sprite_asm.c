#include "formats/pictures/sprite_files.h"
#include "game/sprite_edit/frames.h"

static void append_row(GString *text, const Sprite *sprite, int y)
{
    static const char looks[] = {
        [PIXEL_PAPER] = 'o', [PIXEL_INK_UNMASKED] = '#', [PIXEL_CLEAR] = '.', [PIXEL_INK] = '#'};
    g_string_append_printf(text, "\tdefb $%02X,$%02X,$%02X,$%02X ; ", sprite->rows[y][0].mask,
                           sprite->rows[y][0].data, sprite->rows[y][1].mask,
                           sprite->rows[y][1].data);
    for (int x = 0; x < SPRITE_SIDE; x++)
        g_string_append_c(text, looks[sprite_pixel(sprite, x, y)]);
    g_string_append_c(text, '\n');
}

GBytes *sprites_export_asm(const Game *game, GError **error)
{
    const int count = game_own_sprite_count(game);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "; %d frames of 16 rows: left mask, left data, right mask, right "
                    "data.\n; A pixel becomes (old AND mask) OR data.\n",
                    count);
    for (int index = 0; index < count; index++) {
        g_autofree char *label = frame_label(index);
        g_string_append_printf(text, "\n%s: ; frame $%02X\n", label, sprite_frame_of_index(index));
        for (int y = 0; y < SPRITE_SIDE; y++)
            append_row(text, &game->sprites[index], y);
    }
    return g_string_free_to_bytes(text);
}
