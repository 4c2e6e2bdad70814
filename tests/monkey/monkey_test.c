#include "monkey/monkey.h"

#include "game/cities.h"
#include "game/placing.h"
#include "monkey/dialogs.h"
#include "monkey/props.h"
#include "shell/fixture.h"

static void let_loose(guint32 seed, int steps, const char *tape)
{
    g_auto(GStrv) props = props_write();
    g_autofree char *path = test_scratch_path(tape);
    FmWindow *window = driver_window(1100, 700);
    driver_open(window, path);
    g_object_unref(window);
    monkey_run(seed, steps, props);
    dialogs_close_all();
    driver_reset_settings();
}

TEST(monkey, on_the_open_engine)
{
    let_loose(1, 200, "game.tap");
}

TEST(monkey, among_things_and_cities)
{
    g_auto(GStrv) props = props_write();
    FmWindow *window = driver_window(1100, 700);
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof *game);
    cities_duplicate(game, 0);
    cities_add_level(game, 1);
    for (int i = 0; i < PIECE_MAX_COUNT; i++) {
        const Cell cell = cell_settle(&game->cities[0], (Cell){46 + i % 9 * 4, 46 + i / 9 * 4});
        placing_add(&game->levels, 0, piece_new(i % PIECE_KIND_COUNT, cell));
    }
    g_assert_true(fm_document_commit(fm_window_get_document(window), game, "Crowd", NULL));
    driver_press("shift+t");
    g_object_unref(window);
    monkey_place_things(3, g_test_slow() ? 1000 : 80, props);
    dialogs_close_all();
    driver_reset_settings();
}

TEST(monkey, on_the_original)
{
    g_autofree char *real = test_real_path("ANTATTCK.TAP");
    if (real)
        let_loose(2, 120, "real.tap");
}

/* The program's --seed repeats one, as far as the threads' timing lets it. */
TEST(monkey, for_a_long_time)
{
    if (g_test_slow())
        let_loose(g_test_rand_int(), 3000, "game.tap");
    else
        g_test_skip("it needs -m slow");
}

/* Long enough for each note to be shown, replaced and taken down while another is fading. */
static void hold_with_animations(const char *keys)
{
    driver_animate(TRUE);
    driver_repeat(keys, 80);
    driver_animate(FALSE);
}

TEST(held_keys, save)
{
    g_autofree char *path = write_tape("game.tap", 500);
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_open(window, path);
    edit_time(window, 501);
    hold_with_animations("ctrl+s");
    DRIVER_WAIT(!is_modified(window) && driver_try_find(window, "Saved “game.tap”"));
    driver_screenshot("notice");
    g_assert_cmpint(time_in_tape(path), ==, 501);
}

TEST(held_keys, a_letter_that_the_game_lacks)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    driver_press("alt+3");
    driver_click(driver_find(window, "screen"));
    hold_with_animations("shift+grave");
    g_assert_nonnull(driver_try_find(driver_find(window, "FmNotice"), "label"));
    g_assert_false(is_modified(window));
}

TEST(held_keys, repeat_as_on_a_desktop)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    for (int time = 1; time <= 9; time++)
        edit_time(window, time);
    driver_repeat("ctrl+z", 12);
    g_assert_false(is_modified(window));
}
