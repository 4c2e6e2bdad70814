#include "formats/parts/parts.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/screen_files.h"
#include "formats/pictures/screen_source.h"
#include "sprites/pictures.h"
#include "support/pictures.h"
#include "support/shell.h"
#include "support/test.h"
#include <gio/gio.h>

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

TEST(screen, one_with_a_disk_header_that_is_cut_to_a_screens_size_is_refused)
{
    g_autofree Game *game = g_new0(Game, 1);
    uint8_t file[6912] = "PLUS3DOS";
    g_autoptr(GBytes) bytes = g_bytes_new_static(file, sizeof file);
    g_autoptr(GError) error = NULL;
    g_assert_false(screen_import_scr(game, bytes, &error));
    g_assert_cmpstr(error->message, ==, "the file ends before the picture does");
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

static Picture *fitted_with(const Picture *picture, ScreenFit fit)
{
    g_autofree Game *game = g_new0(Game, 1);
    g_autoptr(GBytes) file = png_file_encode(picture);
    g_autoptr(ScreenSource) source = screen_source_read(file, NULL);
    if (area_is_empty(fit.crop))
        fit.crop = screen_source_area(source);
    g_assert_true(screen_source_fit(source, &fit, game->screen.bytes, NULL));
    return shown(game);
}

/* Upright strokes, three of the screen's pixels wide, whose sides fall within pixels. */
static bool is_in_stroke(int x, int y)
{
    return y >= 200 && y < 400 && x >= 100 && x < 900 && (x - 101 + 44) % 44 < 12;
}

TEST(screen, smooth_lettering_comes_out_in_two_solid_colours)
{
    const Colour cases[][4] = {
        /* The letters and the ground; and what they become. */
        {0xFF222222, 0xFFF4F0E8, COLOUR_INK, COLOUR_PAPER},
        {0xFFFFC020, 0xFF101840, 0xFFFFFF00, COLOUR_INK},
        {0xFF909090, COLOUR_INK, 0xFFD7D7D7, COLOUR_INK},
        {COLOUR_INK, COLOUR_CLEAR, COLOUR_INK, COLOUR_PAPER},
        {COLOUR_PAPER, COLOUR_CLEAR, COLOUR_PAPER, COLOUR_INK},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Picture) title = picture_new(1024, 768);
        for (int at = 0; at < 1024 * 768; at++)
            title->pixels[at] = cases[i][!is_in_stroke(at % 1024, at / 1024)];
        g_autoptr(Picture) screen = fitted(title, 1);
        for (int y = 0; y < SCREEN_HEIGHT; y++)
            for (int x = 0; x < SCREEN_WIDTH; x++)
                g_assert_cmphex(picture_row(screen, y)[x], ==,
                                cases[i][2 + !is_in_stroke(4 * x + 2, 4 * y)]);
    }
}

TEST(screen, lettering_over_shades_is_solid_while_they_are_dithered)
{
    g_autoptr(Picture) title = picture_new(1024, 768);
    for (int at = 0; at < 1024 * 768; at++)
        title->pixels[at] = is_in_stroke(at % 1024, at / 1024)
                                ? COLOUR_PAPER
                                : COLOUR_INK | at / 1024 / 5 * 0x010101;
    g_autoptr(Picture) screen = fitted(title, 1);
    for (int y = 50; y < 100; y++)
        for (int x = 25; x < 223; x++)
            if ((x - 25 + 1) % 11 < 5)
                g_assert_cmpint(colour_lightness(picture_row(screen, y)[x]) > 0x80, ==,
                                is_in_stroke(4 * x + 2, 4 * y));
    g_assert_cmphex(picture_row(screen, 190)[0], !=, picture_row(screen, 190)[1]);
}

static int mean_lightness(const Picture *picture)
{
    int sum = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        sum += colour_lightness(picture->pixels[i]);
    return sum / (picture->width * picture->height);
}

TEST(screen, a_grey_follows_the_brightness_contrast_and_dither)
{
    const struct {
        ScreenFit fit;
        int lightness;
    } cases[] = {
        {{.dither = DITHER_ORDERED}, 80}, {{.dither = DITHER_DIFFUSION}, 80},
        {{.dither = DITHER_NONE}, 0},     {{.brightness = 50}, 144},
        {{.brightness = -100}, 0},        {{.contrast = 100}, 0},
        {{.contrast = -100}, 122},        {{.brightness = 100, .contrast = 100}, 255},
    };
    g_autoptr(Picture) grey = picture_new(4, 3);
    picture_fill(grey, 0xFF505050);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Picture) screen = fitted_with(grey, cases[i].fit);
        g_assert_cmpint(abs(mean_lightness(screen) - cases[i].lightness), <=, 4);
    }
}

TEST(screen, a_crop_of_a_large_picture_has_all_its_detail)
{
    g_autofree Game *game = game_with_random_art(5);
    g_autoptr(Picture) large = picture_new(2100, 900), expected = shown(game);
    screen_draw(game->screen.bytes, false, large, 1001, 333);
    g_autoptr(Picture) screen = fitted_with(large, (ScreenFit){{1001, 333, 256, 192}});
    assert_same_picture(screen, expected);
}

TEST(screen, the_import_command_takes_each_adjustment)
{
    g_autoptr(Picture) picture = picture_new(300, 300);
    for (int i = 0; i < 300 * 300; i++)
        picture->pixels[i] = COLOUR_INK | i % 300 / 2 << 16 | i / 300 / 2 << 8;
    g_autoptr(GBytes) file = png_file_encode(picture);
    g_autofree char *in = test_scratch_path("in.png"), *out = test_scratch_path("out.png");
    g_assert_true(
        g_file_set_contents(in, g_bytes_get_data(file, NULL), g_bytes_get_size(file), NULL));
    const struct {
        const char *options;
        ScreenFit fit;
    } cases[] = {
        {"--fit crop --dither diffusion", {{0, 37, 300, 225}, .dither = DITHER_DIFFUSION}},
        {"--crop 9,8,70,200 --brightness -5 --contrast +20 --background white",
         {{9, 8, 70, 200}, -5, 20, true}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ShellResult) result =
            test_shell("formicary-cli new --force a.tap && formicary-cli import a.tap screen "
                       "in.png a.tap %s && formicary-cli export a.tap screen out.png",
                       cases[i].options);
        g_assert_cmpint(result.status, ==, 0);
        g_autoptr(GFile) location = g_file_new_for_path(out);
        g_autoptr(GBytes) png = g_file_load_bytes(location, NULL, NULL, NULL);
        g_autoptr(Picture) screen = test_read_picture(png, NULL),
                           expected = fitted_with(picture, cases[i].fit);
        assert_same_picture(screen, expected);
    }
    g_auto(ShellResult) refused =
        test_shell("formicary-cli import a.tap screen in.png a.tap --crop 200,0,101,5");
    g_assert_cmpint(refused.status, ==, 2);
    g_assert_nonnull(
        strstr(refused.errors, "the crop is not within the picture, which is 300×300"));
}
