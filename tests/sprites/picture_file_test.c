#include "formats/little_endian.h"
#include "formats/parts/parts.h"
#include "formats/pictures/picture_file.h"
#include "formats/pictures/png_file.h"
#include "render/area.h"
#include "sprites/pictures.h"
#include "support/pictures.h"
#include "support/test.h"
#include <gif_lib.h>
#include <gio/gio.h>
#include <zlib.h>

static const char *const exact_types[] = {"gif", "bmp", "tiff"};

static Picture *random_picture(guint32 seed, int width, int height)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Picture *picture = picture_new(width, height);
    for (int i = 0; i < width * height; i++)
        picture->pixels[i] = COLOUR_INK | g_rand_int_range(random, 0, 100) * 0x9E3779U;
    return picture;
}

/* Black, but for a white quarter at the top left and a grey one at the top right. */
static GBytes *jpeg_with_orientation(int width, int height, uint8_t orientation)
{
    g_autoptr(Picture) picture = picture_new(width, height);
    for (int y = 0; y < height / 2; y++)
        for (int x = 0; x < width; x++)
            picture_row(picture, y)[x] = x < width / 2 ? COLOUR_PAPER : 0xFF808080;
    g_autoptr(GBytes) plain = picture_as(picture, "jpeg");
    uint8_t start[38] = "\xFF\xD8\xFF\xE1\0\x22"
                        "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0";
    start[30] = orientation;
    GByteArray *file = g_byte_array_append(g_byte_array_new(), start, sizeof start);
    const size_t rest = g_bytes_get_size(plain) - 2;
    g_byte_array_append(file, g_bytes_get_region(plain, 1, 2, rest), rest);
    return g_byte_array_free_to_bytes(file);
}

TEST(picture_file, exact_kinds_read_and_reduce_as_a_png_does)
{
    for (size_t i = 0; i < G_N_ELEMENTS(exact_types); i++)
        for (int factor = 1; factor < 6; factor++) {
            g_autoptr(Picture) picture = random_picture(factor, 17 + factor, 11);
            g_autoptr(GBytes) png = png_file_encode(picture);
            g_autoptr(GBytes) other = picture_as(picture, exact_types[i]);
            g_autoptr(Picture) expected = read_picture(png, factor, NULL);
            g_autoptr(Picture) read = read_picture(other, factor, NULL);
            assert_same_picture(read, expected);
        }
}

TEST(picture_file, a_gif_keeps_its_transparency)
{
    g_autoptr(Picture) picture = random_picture(1, 9, 9);
    picture->pixels[4] = COLOUR_CLEAR;
    g_autoptr(GBytes) gif = picture_as(picture, "gif");
    g_autoptr(Picture) read = read_picture(gif, 1, NULL);
    assert_same_picture(read, picture);
}

TEST(picture_file, a_photo_is_turned_upright_at_any_reduction)
{
    /* For each orientation, the corner that is white and the one that is grey, in reading order. */
    const int corners[8][2] = {{0, 1}, {1, 0}, {3, 2}, {2, 3}, {0, 2}, {1, 3}, {3, 1}, {2, 0}};
    for (int orientation = 1; orientation <= 8; orientation++) {
        g_autoptr(GBytes) jpeg = jpeg_with_orientation(203, 101, orientation);
        PictureFile file;
        g_assert_true(picture_file_open(&file, jpeg, NULL));
        g_assert_cmpint(file.width, ==, orientation < 5 ? 203 : 101);
        g_assert_cmpint(file.height, ==, orientation < 5 ? 101 : 203);
        for (int factor = 1; factor <= 16; factor++) {
            g_autoptr(Picture) read = picture_file_read(&file, factor, NULL);
            g_assert_cmpint(read->width, ==, (file.width + factor - 1) / factor);
            for (int i = 0; i < 4; i++) {
                const int *lit = corners[orientation - 1];
                const Colour colour =
                    picture_row(read, i / 2 * (read->height - 1))[i % 2 * (read->width - 1)];
                const int expected = i == lit[0] ? 0xFF : i == lit[1] ? 0x80 : 0;
                g_assert_cmpfloat_with_epsilon(colour_lightness(colour), expected, 4);
            }
        }
    }
}

TEST(picture_file, a_cut_off_file_is_refused_unless_every_pixel_is_there)
{
    const char *const types[] = {"jpeg", "gif", "bmp", "tiff"};
    g_autoptr(Picture) picture = random_picture(2, 9, 33);
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(GBytes) file = picture_as(picture, types[i]);
        g_autoptr(Picture) whole = read_picture(file, 1, NULL);
        for (size_t size = 0; size < g_bytes_get_size(file); size++) {
            g_autoptr(GBytes) cut = g_bytes_new_from_bytes(file, 0, size);
            g_autoptr(GError) error = NULL;
            g_autoptr(Picture) read = read_picture(cut, 1, &error);
            if (read)
                assert_same_picture(read, whole);
            else
                g_assert_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
        }
    }
}

/* A small file whose header claims these sides. */
static GBytes *claiming(const char *type, uint32_t width, uint32_t height)
{
    g_autoptr(Picture) picture = random_picture(3, 8, 8);
    const bool png = g_str_equal(type, "png");
    GByteArray *file =
        g_bytes_unref_to_array(png ? png_file_encode(picture) : picture_as(picture, type));
    uint8_t *data = file->data;
    if (png) {
        png_save_uint_32(data + 16, width);
        png_save_uint_32(data + 20, height);
        png_save_uint_32(data + 29, crc32(0, data + 12, 17));
    } else if (g_str_equal(type, "jpeg")) {
        while (data[0] != 0xFF || data[1] != 0xC0)
            data++;
        png_save_uint_16(data + 5, height);
        png_save_uint_16(data + 7, width);
    } else {
        const bool gif = g_str_equal(type, "gif");
        little_endian_put(data + (gif ? 6 : 18), 2, width);
        little_endian_put(data + (gif ? 8 : 22), 2, height);
    }
    return g_byte_array_free_to_bytes(file);
}

TEST(picture_file, a_gifs_frame_need_not_fill_it)
{
    g_autoptr(GBytes) gif = claiming("gif", 12, 12);
    g_autoptr(Picture) read = read_picture(gif, 1, NULL);
    g_assert_cmphex(picture_row(read, 7)[7] >> 24, ==, 0xFF);
    g_assert_cmphex(picture_row(read, 11)[11], ==, COLOUR_CLEAR);
}

static int append_to_array(GifFileType *gif, const GifByteType *bytes, int count)
{
    g_byte_array_append(gif->UserData, bytes, count);
    return count;
}

/* A 20 x 20 GIF with one frame, in which the pixel at x, y has the grey 16 * ((x + 3 * y) % 16). */
static GBytes *gif_with_frame(Area frame, bool interlaced)
{
    GByteArray *file = g_byte_array_new();
    GifFileType *gif = EGifOpen(file, append_to_array, NULL);
    gif->SWidth = gif->SHeight = 20;
    gif->SColorResolution = 8;
    SavedImage *image = GifMakeSavedImage(gif, NULL);
    image->ImageDesc = (GifImageDesc){frame.x,      frame.y,    frame.width,
                                      frame.height, interlaced, GifMakeMapObject(16, NULL)};
    for (int i = 0; i < 16; i++)
        image->ImageDesc.ColorMap->Colors[i] = (GifColorType){16 * i, 16 * i, 16 * i};
    image->RasterBits = malloc((size_t)frame.width * frame.height);
    for (int i = 0; i < frame.width * frame.height; i++)
        image->RasterBits[i] = (i % frame.width + 3 * (i / frame.width)) % 16;
    GifFileType saved = *gif; /* writing frees the file, but not its frames */
    g_assert_cmpint(EGifSpew(gif), ==, GIF_OK);
    GifFreeSavedImages(&saved);
    return g_byte_array_free_to_bytes(file);
}

TEST(picture_file, a_gifs_frame_may_be_anywhere_and_interlaced)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(20);
    for (int round = 0; round < 200; round++) {
        const Area frame = {g_rand_int_range(random, 0, 23), g_rand_int_range(random, 0, 23),
                            g_rand_int_range(random, 1, 25), g_rand_int_range(random, 1, 25)};
        g_autoptr(Picture) picture = picture_new(20, 20);
        for (int i = 0; i < 20 * 20; i++) {
            const int x = i % 20 - frame.x, y = i / 20 - frame.y;
            const bool inside = x >= 0 && x < frame.width && y >= 0 && y < frame.height;
            picture->pixels[i] = inside ? COLOUR_INK | (x + 3 * y) % 16 * 0x101010 : COLOUR_CLEAR;
        }
        g_autoptr(GBytes) gif = gif_with_frame(frame, round % 2), png = png_file_encode(picture);
        g_autoptr(Picture) expected = read_picture(png, 1 + round % 3, NULL);
        g_autoptr(Picture) read = read_picture(gif, 1 + round % 3, NULL);
        assert_same_picture(read, expected);
    }
}

TEST(picture_file, a_gif_whose_frame_has_no_pixels_is_refused)
{
    enum { FRAME_WIDTH_AT = 18 };
    for (int side = 0; side < 2; side++) {
        GByteArray *file = g_bytes_unref_to_array(gif_with_frame((Area){0, 0, 8, 8}, false));
        g_assert_cmpint(file->data[FRAME_WIDTH_AT + 2 * side], ==, 8);
        file->data[FRAME_WIDTH_AT + 2 * side] = 0;
        g_autoptr(GBytes) gif = g_byte_array_free_to_bytes(file);
        g_autoptr(GError) error = NULL;
        g_assert_null(read_picture(gif, 1, &error));
        g_assert_cmpstr(error->message, ==, "the picture has no pixels");
    }
}

TEST(picture_file, photos_and_panoramas_are_within_the_limits_which_are_named)
{
    const struct {
        const char *type;
        int width, height;
        const char *refusal;
    } cases[] = {
        {"png", 9248, 6936},
        {"png", 100000, 5000},
        {"jpeg", 16320, 12240},
        {"jpeg", 60000, 4000},
        {"bmp", 12000, 9000},
        {"png", 1, 100001,
         "is 1×100001, and the limit for its format is 500 megapixels and 100000"},
        {"jpeg", 25000, 20001, "is 25000×20001, and the limit for its format is 500 megapixels"},
        {"gif", 65535, 65535, "is 65535×65535, and the limit for its format is 500 megapixels"},
        {"bmp", 15000, 10001, "is 15000×10001, and the limit for its format is 150 megapixels"},
        {"gif", 0, 0, "the picture has no pixels"},
        {"gif", 16, 0, "the picture has no pixels"},
        {"gif", 0, 16, "the picture has no pixels"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) bytes = claiming(cases[i].type, cases[i].width, cases[i].height);
        g_autoptr(GError) error = NULL;
        PictureFile file;
        g_assert_cmpint(picture_file_open(&file, bytes, &error), ==, !cases[i].refusal);
        if (error)
            g_assert_nonnull(strstr(error->message, cases[i].refusal));
        else
            g_assert_true(file.width == cases[i].width && file.height == cases[i].height);
    }
}

TEST(picture_file, reading_can_be_cancelled)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_cancellable_push_current(cancellable);
    const char *const types[] = {"png", "jpeg", "gif", "bmp"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(GBytes) bytes = claiming(types[i], 8, 8);
        g_autoptr(GError) error = NULL;
        g_assert_null(read_picture(bytes, 1, &error));
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
    g_cancellable_pop_current(cancellable);
}

TEST(picture_file, every_part_that_takes_a_picture_takes_each_kind)
{
    const char *const parts[] = {"city", "sprites", "blocks", "screen"};
    g_autofree Game *source = game_with_random_art(1);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 3000; i++)
        city_set_block(&source->cities[0], i % CITY_SIDE, g_rand_int_range(random, 0, CITY_SIDE),
                       i % CITY_HEIGHT, true);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        const PartFormat *format = part_format_find(parts[i], "a.png", NULL);
        g_autoptr(GBytes) png = format->export(source, NULL);
        g_autoptr(Picture) picture = test_read_picture(png, NULL);
        replace_colour(picture, COLOUR_CLEAR, 0xFFFF00FF);
        for (size_t j = 0; j < G_N_ELEMENTS(exact_types); j++) {
            g_autofree char *name = g_strconcat("a.", exact_types[j], NULL);
            g_autofree Game *game = game_with_random_art(2);
            g_autoptr(GBytes) file = picture_as(picture, exact_types[j]);
            g_assert_true(part_format_reads(format, name));
            g_assert_true(part_import(game, parts[i], j ? name : "wrong.scr", file, NULL));
            g_autoptr(GBytes) again = format->export(game, NULL);
            g_assert_true(g_bytes_equal(again, png));
        }
    }
}
