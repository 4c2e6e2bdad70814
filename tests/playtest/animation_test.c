/* GIFs and scaled screenshots, decoded and compared with the machine. */
#include "playtest/games.h"
#include "playtest/gif_viewer.h"
#include "support/games.h"
#include "support/pictures.h"
#include "support/shell.h"

#include "formats/pictures/png_file.h"
#include "formats/snapshots/snapshot.h"
#include "playtest/animation.h"
#include "playtest/key_script.h"
#include "playtest/keys.h"
#include "playtest/playthrough.h"
#include "support/machine.h"

static const Framing whole = {.border = true, .scale = 1};

static void paint_something(Picture *picture, GRand *random)
{
    const int left = g_rand_int_range(random, 0, picture->width);
    const int top = g_rand_int_range(random, 0, picture->height);
    const int right = g_rand_int_range(random, left, picture->width);
    const int bottom = g_rand_int_range(random, top, picture->height);
    const int rarity = 1 << g_rand_int_range(random, 0, 8);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++)
            if (g_rand_int_range(random, 0, rarity) == 0)
                picture_row(picture, y)[x] = spectrum_palette[g_rand_int_range(random, 0, 16)];
}

/* Into the writer, or else against the viewer. */
static void paint_at_random(int seed, Framing framing, GifWriter *writer, GifViewer *viewer)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Picture) picture = picture_new(DISPLAY_WIDTH, DISPLAY_HEIGHT);
    picture_fill(picture, spectrum_palette[seed]);
    for (int i = 0; i < 16; i++) {
        const double seconds = g_rand_double_range(random, 0.02, 0.1);
        for (int count = g_rand_int_range(random, 0, 3); count > 0; count--)
            paint_something(picture, random);
        g_autoptr(Picture) framed = writer ? NULL : framing_copy(picture, framing);
        if (writer)
            gif_writer_add(writer, picture, seconds);
        else
            gif_viewer_expect(viewer, framed, seconds);
    }
}

TEST(animation, any_pictures_come_back_at_any_size)
{
    for (int seed = 0; seed < 2 * FRAMING_MOST_SCALE; seed++) {
        const Framing framing = {seed % 2, 1 + seed / 2};
        g_autoptr(GifWriter) writer = animation_new(framing);
        paint_at_random(seed, framing, writer, NULL);
        g_autoptr(GBytes) gif = gif_writer_finish(writer, NULL);
        g_autoptr(GifViewer) viewer = gif_viewer_new(gif);
        paint_at_random(seed, framing, NULL, viewer);
        gif_viewer_expect_end(viewer);
    }
}

TEST(animation, stores_only_changes_and_keeps_time)
{
    g_autoptr(Picture) picture = picture_new(8, 8);
    picture_fill(picture, COLOUR_PAPER);
    g_autoptr(GifWriter) writer =
        gif_writer_new((Area){1, 1, 7, 7}, 3, (Colour[]){COLOUR_INK, COLOUR_PAPER}, 2);
    gif_writer_add(writer, picture, 0.001);
    picture_row(picture, 2)[3] = picture_row(picture, 5)[4] = COLOUR_INK;
    /* Longer than one delay can be. */
    for (int second = 0; second < 1000; second++)
        gif_writer_add(writer, picture, 1);
    g_autoptr(GBytes) gif = gif_writer_finish(writer, NULL);
    g_autoptr(GifViewer) viewer = gif_viewer_new(gif);
    const Area stored = gif_viewer_area(viewer, 1), changed = {6, 3, 6, 12};
    g_assert_cmpmem(&stored, sizeof stored, &changed, sizeof changed);
    g_assert_cmpint(gif_viewer_count_frames(viewer), ==, 3);
    g_assert_cmpfloat_with_epsilon(gif_viewer_seconds(viewer), 1000, 0.001);
}

static double frame_seconds(const Spectrum *spectrum)
{
    return spectrum->model == SPECTRUM_48K ? 69888 / 3.5e6 : 70908 / 3.5469e6;
}

static void play_frames(Playthrough *run, int count, KeySet turn, GPtrArray *seen)
{
    const Spectrum *spectrum = &playthrough_machine(run)->spectrum;
    g_autoptr(Display) display = display_new();
    display_refresh(display, spectrum);
    for (int frame = 0; frame < count; frame++) {
        playthrough_hold(run, frame % 50 < 8 ? turn : KEY_BIT(KEY_V));
        playthrough_run(run, &(Peripherals){.display = display}, spectrum_frame_left(spectrum),
                        RUN_ON);
        g_ptr_array_add(seen, framing_copy(display_picture(display), whole));
    }
}

static void assert_past_shows(const Playthrough *run, const GPtrArray *seen)
{
    g_autoptr(GBytes) gif = animation_of_recent_past(playthrough_timeline(run), whole, NULL, NULL);
    g_autoptr(GifViewer) viewer = gif_viewer_new(gif);
    for (guint i = seen->len - MIN(seen->len, 500); i < seen->len; i++)
        gif_viewer_expect(viewer, seen->pdata[i],
                          frame_seconds(&playthrough_machine(run)->spectrum));
    gif_viewer_expect_end(viewer);
    g_assert_cmpint(gif_viewer_count_frames(viewer), >, 5);
}

TEST_BOTH(animation, the_past_has_edits_and_rewinds_as_they_were_seen)
{
    for (int model = 0; model < SPECTRUM_MODEL_COUNT; model++) {
        g_autoptr(Playtest) test = start_under_test(which, NULL, (Start){0});
        spectrum_set_model(&test->spectrum, model);
        g_autoptr(Playthrough) run = playthrough_new(test, game, &(Start){0});
        g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func((GDestroyNotify)picture_free);
        playthrough_set_cheats(run, CHEAT_ENERGY);
        play_frames(run, 100, KEY_BIT(KEY_M), seen);
        assert_past_shows(run, seen);

        g_autofree Game *edited = g_memdup2(game, sizeof *game);
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        test_random_art(edited, random);
        playthrough_edit(run, edited);
        play_frames(run, 300, KEY_BIT(KEY_M), seen);
        playthrough_seek(run, playthrough_progress(run).frame - 70);
        g_ptr_array_set_size(seen, (int)seen->len - 70);
        play_frames(run, 200, KEY_BIT(KEY_C), seen);
        assert_past_shows(run, seen);
    }
}

TEST(animation, a_run_that_has_just_begun_gives_a_still_and_work_can_be_cancelled)
{
    g_autoptr(Playtest) test = start_under_test(GAME_STARTER, NULL, (Start){0});
    g_autoptr(Timeline) timeline = timeline_new(&test->spectrum);
    g_autoptr(GBytes) gif = animation_of_recent_past(timeline, whole, NULL, NULL);
    g_autoptr(GifViewer) viewer = gif_viewer_new(gif);
    g_assert_cmpint(gif_viewer_count_frames(viewer), ==, 1);

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(KeySet));
    g_autoptr(GError) past_error = NULL, keys_error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(animation_of_recent_past(timeline, whole, cancellable, &past_error));
    g_assert_null(animation_of_keys(test, keys, whole, cancellable, &keys_error));
    g_assert_error(past_error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_error(keys_error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static GFile *scratch_file(const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    return g_file_new_for_path(path);
}

static void save(const char *name, GBytes *taken)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GFile) file = scratch_file(name);
    g_assert_true(g_file_replace_contents(file, g_bytes_get_data(bytes, NULL),
                                          g_bytes_get_size(bytes), NULL, FALSE, 0, NULL, NULL,
                                          NULL));
}

static GBytes *load(const char *name)
{
    g_autoptr(GFile) file = scratch_file(name);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

/* Writes game.szx and game.keys, and returns the keys. */
static GArray *save_walk(const Playtest *test, int ticks)
{
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(KeySet));
    for (int tick = 0; tick < ticks; tick++)
        g_array_append_vals(keys, &(KeySet){KEY_BIT(tick % 9 == 8 ? KEY_M : KEY_V)}, 1);
    save("game.szx", snapshot_write(&test->spectrum, SNAPSHOT_SZX, NULL));
    save("game.keys", keys_file_write(&g_array_index(keys, KeySet, 0), keys->len));
    return keys;
}

static void run(const char *options, const char *error_pattern)
{
    g_autofree char *rom = rom_find("opense.rom");
    g_auto(ShellResult) result =
        test_shell("formicary-cli run game.szx --rom '%s' %s", rom, options);
    g_test_message("%s", result.errors);
    g_assert_true(g_pattern_match_simple(error_pattern, result.errors));
    g_assert_cmpint(result.status, ==, *error_pattern ? 2 : 0);
}

TEST_BOTH(animation, run_writes_the_last_ten_seconds)
{
    enum { FRAMES = 520 };
    const Framing framing = {which == GAME_STARTER, which == GAME_STARTER ? 1 : 2};
    g_autoptr(Playtest) test = start_under_test(which, NULL, (Start){0});
    g_autoptr(GArray) keys = save_walk(test, 60);
    g_autofree char *options = g_strdup_printf(
        "--keys game.keys --frames %d --gif a.gif --screenshot a.png --sound a.wav %s", FRAMES,
        framing.border ? "--border" : "--scale 2");
    run(options, "");
    g_autoptr(GBytes) gif = load("a.gif"), png = load("a.png");
    g_autoptr(GifViewer) viewer = gif_viewer_new(gif);
    g_autoptr(Display) display = display_new();
    KeyScript script = {keys};
    for (int frame = 0; frame < FRAMES; frame++) {
        key_script_run_frame(&script, test, &(Peripherals){.display = display});
        g_autoptr(Picture) seen = framing_copy(display_picture(display), framing);
        if (frame >= FRAMES - 500)
            gif_viewer_expect(viewer, seen, frame_seconds(&test->spectrum));
    }
    gif_viewer_expect_end(viewer);
    g_autoptr(Picture) shot = test_read_picture(png, NULL);
    g_assert_cmpint(shot->width, ==, framing.border ? 320 : 512);
    assert_same_picture(shot, gif_viewer_skip_to_end(viewer));
}

TEST_BOTH(animation, run_without_frames_plays_all_the_keys_as_the_window_does)
{
    enum { TICKS = 150 };
    g_autoptr(Playtest) test = start_under_test(which, NULL, (Start){0});
    g_autoptr(GArray) keys = save_walk(test, TICKS);
    run("--keys game.keys --gif a.gif --border", "");
    g_autoptr(GBytes) gif = load("a.gif"), same = animation_of_keys(test, keys, whole, NULL, NULL);
    g_assert_true(g_bytes_equal(gif, same));

    const uint64_t began = spectrum_time(&test->spectrum);
    for (int tick = 0; tick < TICKS; tick++)
        g_assert_cmpint(playtest_tick(test, NULL, g_array_index(keys, KeySet, tick)), ==,
                        TICK_DONE);
    const double seconds = (double)(spectrum_time(&test->spectrum) - began) / SPECTRUM_HZ;
    g_autoptr(GifViewer) viewer = gif_viewer_new(gif);
    g_assert_cmpfloat(seconds, >, 10);
    g_assert_cmpfloat_with_epsilon(gif_viewer_seconds(viewer), seconds + 2, 0.06);
}

TEST(animation, run_refuses_what_it_should)
{
    g_autoptr(Playtest) test = start_under_test(GAME_STARTER, NULL, (Start){0});
    g_array_unref(save_walk(test, 5));
    g_autoptr(GBytes) before = load("game.szx");
    run("--frames 5 --gif game.szx", "*game.szx: *\n");
    g_autoptr(GBytes) after = load("game.szx");
    g_assert_true(g_bytes_equal(before, after));
    run("--gif a.gif", "*--frames: this is needed*");
    run("--frames 5 --gif a.gif --scale 0", "*--scale: give a number from 1 to 4\n");
    run("--frames 5 --gif a.gif --scale 5", "*--scale: give a number from 1 to 4\n");
    g_assert_null(load("a.gif"));

    run("--frames 0 --gif a.gif --scale 4", "");
    g_autoptr(GBytes) gif = load("a.gif");
    g_autoptr(GifViewer) viewer = gif_viewer_new(gif);
    g_assert_cmpint(gif_viewer_count_frames(viewer), ==, 1);
    g_assert_cmpint(gif_viewer_area(viewer, 0).width, ==, 1024);
}

TEST(animation, keys_that_are_never_asked_for_are_an_error)
{
    g_autoptr(Playtest) test = start_under_test(GAME_STARTER, NULL, (Start){0});
    g_autoptr(GArray) keys = save_walk(test, 5);
    static const uint8_t stop_dead[] = {0xF3, 0x76}; /* DI, HALT */
    memcpy(test->spectrum.memory + test->spectrum.cpu.pc, stop_dead, sizeof stop_dead);
    g_autoptr(GError) error = NULL;
    g_assert_null(animation_of_keys(test, keys, whole, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
}

TEST(animation, a_scaled_screenshot_has_square_pixels)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Picture) picture = picture_new(DISPLAY_WIDTH, DISPLAY_HEIGHT);
    for (int i = 0; i < DISPLAY_WIDTH * DISPLAY_HEIGHT; i++)
        picture->pixels[i] = g_rand_int(random);
    g_autoptr(Picture) copy = framing_copy(picture, (Framing){.scale = 3});
    g_assert_true(copy->width == 768 && copy->height == 576);
    for (int y = 0; y < copy->height; y++)
        for (int x = 0; x < copy->width; x++)
            g_assert_cmphex(picture_row(copy, y)[x], ==,
                            picture_row(picture, 24 + y / 3)[32 + x / 3]);
}
