#include "sprites/pictures.h"

#include "formats/little_endian.h"
#include "formats/pictures/picture_file.h"
#include "formats/pictures/sprite_files.h"
#include "support/games.h"
#include <gdk-pixbuf/gdk-pixbuf.h>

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

Picture *read_picture(GBytes *bytes, int factor, GError **error)
{
    PictureFile file;
    return picture_file_open(&file, bytes, error) ? picture_file_read(&file, factor, error) : NULL;
}

enum { GIF_COLOURS = 128, GIF_RESET = 128, GIF_END = 129 };

/* Resetting before each pixel keeps every code a byte. Index 0 is transparent. */
static void append_gif_frame(GByteArray *file, const Picture *size, const uint8_t *indices)
{
    g_byte_array_append(file, (uint8_t[]){'!', 0xF9, 4, 1, 10, 0, 0, 0, ',', 0, 0, 0, 0}, 13);
    little_endian_append(file, 2, size->width);
    little_endian_append(file, 2, size->height);
    g_byte_array_append(file, (uint8_t[]){0, 7}, 2);
    for (int i = 0; i < size->width * size->height; i++)
        g_byte_array_append(file, (uint8_t[]){2, GIF_RESET, indices[i]}, 3);
    g_byte_array_append(file, (uint8_t[]){1, GIF_END, 0}, 3);
}

static GBytes *picture_as_gif(const Picture *picture)
{
    const int size = picture->width * picture->height;
    Colour palette[GIF_COLOURS] = {COLOUR_CLEAR};
    g_autofree uint8_t *indices = g_malloc0(size);
    for (int i = 0, count = 1; i < size; i++) {
        while (indices[i] < count && palette[indices[i]] != picture->pixels[i])
            indices[i]++;
        g_assert_cmpint(indices[i], <, GIF_COLOURS);
        palette[indices[i]] = picture->pixels[i];
        count += indices[i] == count;
    }
    GByteArray *file = g_byte_array_append(g_byte_array_new(), (const uint8_t *)"GIF89a", 6);
    little_endian_append(file, 2, picture->width);
    little_endian_append(file, 2, picture->height);
    g_byte_array_append(file, (uint8_t[]){0xF6, 0, 0}, 3);
    for (int i = 0; i < GIF_COLOURS; i++)
        g_byte_array_append(file, (uint8_t[]){palette[i] >> 16, palette[i] >> 8, palette[i]}, 3);
    append_gif_frame(file, picture, indices);
    append_gif_frame(file, picture, memset(indices, 1, size));
    return g_byte_array_free_to_bytes(g_byte_array_append(file, (const uint8_t *)";", 1));
}

GBytes *picture_as(const Picture *picture, const char *type)
{
    if (g_str_equal(type, "gif"))
        return picture_as_gif(picture);
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, picture->width, picture->height);
    for (int y = 0; y < picture->height; y++) {
        uint8_t *to = gdk_pixbuf_get_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < picture->width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *to++ = picture_row(picture, y)[x] >> shift;
    }
    char *data;
    size_t size;
    g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, type, NULL,
                                            g_str_equal(type, "jpeg") ? "quality" : NULL, "92",
                                            NULL));
    return g_bytes_new_take(data, size);
}

void replace_colour(Picture *picture, Colour from, Colour to)
{
    for (int i = 0; i < picture->width * picture->height; i++)
        if (picture->pixels[i] == from)
            picture->pixels[i] = to;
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

GBytes *frames_as_png(const Game *game, int frame, FrameScope scope)
{
    const FrameSet frames = frame_set_around(frame, scope);
    FrameSheet sheet;
    sheet_from_frames(&sheet, game, &frames);
    return sheet_export_png(&sheet);
}

Picture *grid_of_frames(const Sprite *sprites, int count, int across)
{
    static const Colour colours[] = {COLOUR_PAPER, COLOUR_INK, COLOUR_CLEAR, COLOUR_INK};
    Picture *grid = picture_new(across * SPRITE_SIDE, (count + across - 1) / across * SPRITE_SIDE);
    for (int i = 0; i < count; i++)
        for (int y = 0; y < SPRITE_SIDE; y++)
            for (int x = 0; x < SPRITE_SIDE; x++)
                picture_row(grid, i / across * SPRITE_SIDE + y)[i % across * SPRITE_SIDE + x] =
                    colours[sprite_pixel(&sprites[i], x, y)];
    return grid;
}
