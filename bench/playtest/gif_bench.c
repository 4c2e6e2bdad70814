/* Ten seconds of a proof as a GIF, beside ffmpeg and ImageMagick. Ours emulates the game as well.
 * They are given the frames unpacked, and the palette. */
#include "formats/pictures/png_file.h"
#include "playtest/animation.h"
#include "playtest/key_script.h"
#include "playtest/keys.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"
#include "support/timing.h"
#include <glib/gstdio.h>

static void save(const char *name, GBytes *taken)
{
    g_autoptr(GBytes) bytes = taken;
    g_autofree char *path = test_scratch_path(name);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
}

static void save_inputs(GameFile *file)
{
    save("game.tap", g_bytes_ref(game_file_tape(file)));
    g_auto(ShellResult) proved = test_shell("formicary-cli check game.tap --prove .");
    g_assert_cmpint(proved.status, ==, 0);
    g_auto(ShellResult) proof = test_shell("cat 10-1.keys");
    g_autoptr(GBytes) text = g_bytes_new_static(proof.output, strlen(proof.output));
    g_autoptr(GArray) keys = keys_file_read(text, NULL);
    g_assert_cmpuint(keys->len, >, 0);
    g_autoptr(Playtest) test = playtest_new(file, NULL, NULL, &(Start){.rescue = 9}, NULL);

    GByteArray *frames = g_byte_array_new();
    g_autoptr(Display) display = display_new();
    KeyScript script = {keys};
    display_refresh(display, &test->spectrum);
    for (int frame = 0; frame < ANIMATION_RECENT_FRAMES; frame++) {
        key_script_run_frame(&script, test, &(Peripherals){.display = display});
        g_byte_array_append(frames, (const uint8_t *)display->pixels, sizeof display->pixels);
    }
    save("frames.bgra", g_byte_array_free_to_bytes(frames));

    g_autoptr(Picture) palette = picture_new(16, 16); /* ffmpeg wants 256, the last transparent */
    for (int i = 0; i < 255; i++)
        palette->pixels[i] = spectrum_palette[i % SPECTRUM_COLOUR_COUNT];
    save("palette.png", png_file_encode(palette));
}

/* `command` writes out.gif at the scale $N. */
static void measure(const char *name, int scale, const char *command)
{
    const double began = children_milliseconds();
    g_auto(ShellResult) result = test_shell("N=%d; %s", scale, command);
    const double time = children_milliseconds() - began;
    g_autofree char *path = test_scratch_path("out.gif");
    GStatBuf status;
    if (result.status == 0 && g_stat(path, &status) == 0)
        g_test_message("%d× %-12s %7.0f ms %6ld KB", scale, name, time,
                       (long)status.st_size / 1000);
    else
        g_test_message("%d× %-12s failed: %s", scale, name, result.errors);
}

static void compare(GameFile *file)
{
    save_inputs(file);
    for (int scale = 1; scale <= FRAMING_MOST_SCALE; scale *= 2) {
        measure("Formicary", scale,
                "formicary-cli run 10-1.sna --keys 10-1.keys --frames 500 --border --scale $N "
                "--gif out.gif");
        measure("ffmpeg", scale,
                "ffmpeg -v error -y -f rawvideo -pix_fmt bgra -s 320x240 -r 50 -i frames.bgra "
                "-i palette.png -lavfi \"[0]mpdecimate=hi=0:lo=0,scale=iw*$N:-1:flags=neighbor[v];"
                "[v][1]paletteuse=dither=none:diff_mode=rectangle\" -vsync vfr out.gif");
        if (scale == 1)
            measure("ImageMagick", scale,
                    "convert -size 320x240 -depth 8 -delay 2 bgra:frames.bgra -layers RemoveDups "
                    "-layers Optimize out.gif");
    }
}

TEST(gif, starter)
{
    g_autoptr(GameFile) file = test_starter_file();
    compare(file);
}

TEST(gif, original)
{
    g_autoptr(GameFile) file = test_real_file("ANTATTCK.TAP");
    if (file)
        compare(file);
}
