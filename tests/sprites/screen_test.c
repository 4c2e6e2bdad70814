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

TEST(screen, a_sliver_fits)
{
    g_autoptr(Picture) sliver = picture_new(3000, 1);
    picture_fill(sliver, COLOUR_PAPER);
    g_autoptr(Picture) screen = fitted(sliver, 1);
    g_assert_cmphex(picture_row(screen, 95)[255], ==, COLOUR_PAPER);
    g_assert_cmphex(picture_row(screen, 96)[255], ==, COLOUR_INK);
}
