#include "formats/pictures/png_file.h"
#include "formats/pictures/screen_files.h"
#include "spectrum/screen.h"
#include "sprites/pictures.h"
#include "support/pictures.h"
#include "support/test.h"

static Picture *shown(const Game *game)
{
    Picture *picture = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_draw(game->screen.bytes, false, picture, 0, 0);
    return picture;
}

static Picture *fitted(const Picture *picture, int scale)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(GBytes) file =
        png_in_style(picture, &(PngStyle){PNG_COLOR_TYPE_RGBA, 8, .scale = scale});
    g_assert_true(screen_import_png(game, file, NULL));
    g_assert_true(game->screen.present);
    return shown(game);
}

TEST(screen, export_then_import_changes_no_byte)
{
    g_autofree Game *game = game_with_random_art(1), *before = game_with_random_art(1);
    g_autoptr(GBytes) png = screen_export_png(game, NULL), scr = screen_export_scr(game, NULL);
    g_assert_true(screen_import_png(game, png, NULL));
    g_assert_cmpint(game_diff(game, before), ==, 0);
    game->screen = (LoadingScreen){0};
    g_assert_null(screen_export_png(game, NULL));
    g_assert_true(screen_import_scr(game, scr, NULL));
    g_assert_cmpint(game_diff(game, before), ==, 0);
}

TEST(screen, a_scr_file_may_have_a_disk_header_but_no_other_size)
{
    g_autofree Game *game = g_new0(Game, 1);
    uint8_t file[128 + 6912] = "PLUS3DOS";
    file[128] = 42;
    g_autoptr(GBytes) whole = g_bytes_new(file, sizeof file), cut = g_bytes_new(file, 6000);
    g_autoptr(GError) error = NULL;
    g_assert_false(screen_import_scr(game, cut, &error));
    g_assert_cmpstr(error->message, ==, "a Spectrum screen has 6912 bytes, but this file has 6000");
    g_assert_false(game->screen.present);
    g_assert_true(screen_import_scr(game, whole, NULL));
    g_assert_cmpint(game->screen.bytes[0], ==, 42);
}

static Game *from_scr(const uint8_t *data, size_t size)
{
    Game *game = game_with_random_art(9);
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    g_assert_true(part_import(game, "screen", "a.scr", file, NULL));
    return game;
}

static void assert_scr_shows(const uint8_t *data, size_t size, const Picture *expected)
{
    g_autofree Game *game = from_scr(data, size);
    g_autoptr(Picture) picture = shown(game);
    assert_same_picture(picture, expected);
}

TEST(screen, what_follows_a_plain_screen_is_left_out)
{
    g_autofree Game *source = game_with_random_art(3);
    uint8_t file[128 + 7040] = "PLUS3DOS\x1A\1\0\xC0\x1B";
    memcpy(file + 128, source->screen.bytes, SCREEN_SIZE);
    /* A border colour, a ULAplus palette that was never set, and that padded on a disk. */
    const size_t spans[][2] = {{128, 6913}, {128, 6976}, {0, sizeof file}};
    for (size_t i = 0; i < G_N_ELEMENTS(spans); i++) {
        g_autofree Game *game = from_scr(file + spans[i][0], spans[i][1]);
        g_assert_cmpmem(game->screen.bytes, SCREEN_SIZE, source->screen.bytes, SCREEN_SIZE);
    }
    g_autofree Game *mono = from_scr(file + 128, 6144);
    memset(source->screen.bytes + 6144, 0x38, 768);
    g_assert_cmpmem(mono->screen.bytes, SCREEN_SIZE, source->screen.bytes, SCREEN_SIZE);
}

TEST(screen, other_machines_screens_keep_their_looks)
{
    g_autofree Game *source = game_with_random_art(4);
    uint8_t *screen = source->screen.bytes, file[2 * SCREEN_SIZE];
    g_autoptr(Picture) plain = shown(source);
    memcpy(file, screen, SCREEN_SIZE);
    memcpy(file + SCREEN_SIZE, screen, SCREEN_SIZE);
    assert_scr_shows(file, sizeof file, plain);

    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int column = 0; column < SCREEN_COLUMNS; column++)
            file[6144 + screen_bitmap_offset(column, y)] =
                screen[screen_attribute_offset(column, y)];
    assert_scr_shows(file, 12288, plain);

    /* A palette of bright colours, in which the third set has its papers' order reversed. */
    uint8_t *palette = file + 12288;
    for (int i = 0; i < 64; i++) {
        const int colour = i / 8 == 5 ? ~i : i;
        palette[i] = (colour & 4 ? 0xE0 : 0) | (colour & 2 ? 0x1C : 0) | (colour & 1 ? 3 : 0);
    }
    uint8_t ulaplus[6976];
    memcpy(ulaplus, screen, SCREEN_SIZE);
    memcpy(ulaplus + SCREEN_SIZE, palette, 64);
    for (int i = 6144; i < SCREEN_SIZE; i++)
        screen[i] = (screen[i] ^ (screen[i] >> 6 == 2 ? 0x38 : 0)) | ATTRIBUTE_BRIGHT;
    g_autoptr(Picture) recoloured = shown(source);
    assert_scr_shows(ulaplus, sizeof ulaplus, recoloured);
    assert_scr_shows(file, 12352, recoloured);

    /* Hi-res, in blue on yellow, with each pixel doubled. */
    memset(file, 0xC0, 6144);
    memset(file + 6144, 0x0F, 6144);
    file[12288] = 1 << 3 | 6;
    memset(screen, 0x83, 6144);
    memset(screen + 6144, ATTRIBUTE_BRIGHT | 6 << 3 | 1, 768);
    g_autoptr(Picture) striped = shown(source);
    assert_scr_shows(file, 12289, striped);
}

TEST(screen, a_photo_is_fitted)
{
    g_autoptr(Picture) photo = picture_new(1100, 550);
    picture_fill(photo, 0xFFFF0000);
    g_autoptr(GBytes) file = picture_as(photo, "jpeg");
    g_autofree Game *game = g_new0(Game, 1);
    g_assert_true(part_import(game, "screen", "IMG_1.JPG", file, NULL));
    g_autoptr(Picture) screen = shown(game);
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        g_assert_cmphex(picture_row(screen, y)[y], ==,
                        y >= 32 && y < 160 ? 0xFFFF0000 : COLOUR_INK);
}

TEST(screen, a_screenshot_comes_back_exactly)
{
    g_autofree Game *game = game_with_random_art(2);
    g_autoptr(Picture) screen = shown(game), tripled = fitted(screen, 3);
    assert_same_picture(tripled, screen);

    /* With a border, doubled, in another emulator's duller palette. */
    g_autoptr(Picture) shot = picture_new(320, 240);
    picture_fill(shot, spectrum_palette[2]);
    screen_draw(game->screen.bytes, false, shot, 32, 24);
    uint8_t *channels = (uint8_t *)shot->pixels;
    for (int i = 0; i < 320 * 240 * 4; i++)
        if (channels[i] != 0 && channels[i] != 0xFF)
            channels[i] = 0xBD;
    g_autoptr(Picture) cropped = fitted(shot, 2);
    assert_same_picture(cropped, screen);
}

TEST(screen, a_tall_grey_picture_is_dithered_between_black_bars)
{
    g_autoptr(Picture) grey = picture_new(101, 202);
    picture_fill(grey, 0xFF606060);
    g_autoptr(Picture) screen = fitted(grey, 1);
    int sum = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++)
            if (x < 80 || x >= 176)
                g_assert_cmphex(picture_row(screen, y)[x], ==, COLOUR_INK);
            else
                sum += picture_row(screen, y)[x] >> 8 & 0xFF;
    g_assert_cmpfloat_with_epsilon(sum / (96.0 * SCREEN_HEIGHT), 0x60, 24);
}

TEST(screen, a_picture_of_nearly_its_shape_fills_it)
{
    g_autoptr(Picture) white = picture_new(578, 434);
    picture_fill(white, COLOUR_PAPER);
    g_autoptr(Picture) screen = fitted(white, 1);
    g_assert_cmphex(picture_row(screen, 191)[255], ==, COLOUR_PAPER);
}

TEST(screen, a_sliver_fits)
{
    g_autoptr(Picture) sliver = picture_new(3000, 1);
    picture_fill(sliver, COLOUR_PAPER);
    g_autoptr(Picture) screen = fitted(sliver, 1);
    g_assert_cmphex(picture_row(screen, 95)[255], ==, COLOUR_PAPER);
    g_assert_cmphex(picture_row(screen, 96)[255], ==, COLOUR_INK);
}
