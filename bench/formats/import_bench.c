/* What one move of a control costs the import dialogs' thread. */
#include "formats/pictures/png_file.h"
#include "formats/pictures/screen_source.h"
#include "formats/voxels/city_source.h"
#include "formats/voxels/city_vox.h"
#include "support/test.h"
#include "support/timing.h"

enum { RUNS = 21 };

static GBytes *shaded_png(int width, int height)
{
    g_autoptr(Picture) picture = picture_new(width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            picture_row(picture, y)[x] =
                COLOUR_INK | (x / 3 & 0xFF) << 16 | (y / 2 & 0xFF) << 8 | ((x ^ y) / 8 & 0xFF);
    return png_file_encode(picture);
}

TEST(import, a_screen_follows_a_slider)
{
    for (int width = 250; width <= 4000; width *= 4) {
        g_autoptr(GBytes) png = shaded_png(width, width * 3 / 4);
        g_autoptr(ScreenSource) source = screen_source_read(png, NULL);
        ScreenFit fit = screen_source_plain_fit(source);
        double times[RUNS];
        for (int run = 0; run < RUNS; run++) {
            uint8_t screen[SCREEN_SIZE] = {0};
            fit.brightness = run;
            const double start = thread_milliseconds();
            g_assert_true(screen_source_fit(source, &fit, screen, NULL));
            times[run] = thread_milliseconds() - start;
        }
        g_test_message("a picture %d wide: %.1f ms", width, median(times, RUNS));
    }
}

static void time_city(const char *name, GBytes *bytes)
{
    g_autoptr(CitySource) source = city_source_read(bytes, NULL);
    CityFit fit = city_source_unscaled(source);
    double times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        City city = {0};
        city_source_scale(source, 100 + run, 0, &fit);
        const double start = thread_milliseconds();
        g_assert_true(city_source_fit_whole(source, &fit, &city, NULL));
        times[run] = thread_milliseconds() - start;
    }
    g_test_message("%s: %.1f ms", name, median(times, RUNS));
}

TEST(import, a_city_follows_its_size)
{
    g_autofree Game *game = g_new0(Game, 1);
    memset(&game->cities[0], COLUMN_FULL, sizeof game->cities[0]);
    g_autoptr(GBytes) vox = city_export_vox(game, NULL), small = shaded_png(1025, 1025),
                      large = shaded_png(4097, 4097);
    time_city("98,304 voxels", vox);
    time_city("a height map 1025 wide", small);
    time_city("a height map 4097 wide", large);
}
