#include "sprites/pictures.h"

#include "support/games.h"

enum { KEY = 0x55 };

static void append(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, size);
}

static void append_pixel(GByteArray *row, Colour colour, const PngStyle *style)
{
    if (colour == COLOUR_CLEAR)
        colour = KEY * 0x010101;
    uint8_t samples[4] = {colour >> 16, colour >> 8, colour};
    int count = style->type & PNG_COLOR_MASK_COLOR ? 3 : 1;
    if (style->type & PNG_COLOR_MASK_ALPHA)
        samples[count++] = colour >> 24;
    if (style->type == PNG_COLOR_TYPE_PALETTE) {
        const int index = colour == COLOUR_INK ? 0 : colour == COLOUR_PAPER ? 1 : 2;
        samples[0] = (index + style->clear_first) % 3;
        count = 1;
    }
    for (int i = 0; i < count * style->depth / 8; i++)
        g_byte_array_append(row, &samples[i * 8 / style->depth], 1);
}

GBytes *png_in_style(const Picture *picture, const PngStyle *style)
{
    GByteArray *file = g_byte_array_new();
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, NULL);
    const int width = picture->width * style->scale, height = picture->height * style->scale;
    png_set_IHDR(png, info, width, height, style->depth, style->type, style->interlaced, 0, 0);
    if (style->type == PNG_COLOR_TYPE_PALETTE) {
        const png_color colours[] = {{0, 0, 0}, {0, 0, 0}, {255, 255, 255}, {0, 0, 0}};
        const png_byte alphas[] = {0, 255, 255, 0};
        png_set_PLTE(png, info, colours + !style->clear_first, 3);
        png_set_tRNS(png, info, alphas + !style->clear_first, 3, NULL);
    } else if (!(style->type & PNG_COLOR_MASK_ALPHA)) {
        const int key = style->depth == 16 ? KEY * 0x101 : KEY;
        png_set_tRNS(png, info, NULL, 0, &(png_color_16){0, key, key, key, key});
    }
    png_write_info(png, info);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--)
        for (int y = 0; y < height; y++) {
            g_autoptr(GByteArray) row = g_byte_array_new();
            for (int x = 0; x < width; x++)
                append_pixel(row, picture_row(picture, y / style->scale)[x / style->scale], style);
            png_write_row(png, row->data);
        }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    return g_byte_array_free_to_bytes(file);
}

Game *game_with_random_art(guint32 seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Game *game = g_new0(Game, 1);
    test_random_art(game, random);
    game->screen.present = true;
    for (int i = 0; i < SCREEN_FILE_SIZE; i++)
        game->screen.bytes[i] = g_rand_int(random);
    return game;
}
