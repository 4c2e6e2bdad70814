/* Several frames at once in the window: selecting, dragging, pasting and linking. */
#include "app/shell/exchange.h"
#include "formats/pictures/casts.h"
#include "formats/pictures/png_file.h"
#include "game/sprite_edit/clip.h"
#include "sprites/page_driver.h"
#include "sprites/pictures.h"
#include "support/shell.h"
#include <glib/gstdio.h>

enum { GIRL = 4, BOY = 24 };

static void assert_selected(FmWindow *window, const char *expected)
{
    g_autoptr(GString) got = g_string_new(NULL);
    for (int frame = 0; frame <= GROUND_FRAME; frame++)
        if (frame_exists(frame) &&
            gtk_widget_get_state_flags(thumbnail_of(window, frame)) & GTK_STATE_FLAG_SELECTED)
            g_string_append_printf(got, got->len ? " %d" : "%d", frame);
    g_assert_cmpstr(got->str, ==, expected);
}

static void click_holding(GtkWidget *widget, const char *key)
{
    driver_hold(key, TRUE);
    driver_click(widget);
    driver_hold(key, FALSE);
}

static Game *copy_of_game(FmWindow *window)
{
    return g_memdup2(driver_game(window), sizeof(Game));
}

static void assert_game_is(FmWindow *window, const Game *expected)
{
    g_assert_cmpint(game_diff(driver_game(window), expected), ==, 0);
}

TEST(frames_page, clicks_and_keys_select_frames)
{
    g_autoptr(TestWindow) window = sprites_window();
    driver_click(thumbnail_of(window, 5));
    click_holding(thumbnail_of(window, 10), "shift");
    assert_selected(window, "5 6 9 10");
    click_holding(thumbnail_of(window, 6), "ctrl");
    click_holding(thumbnail_of(window, 0), "ctrl");
    assert_selected(window, "0 5 9 10");
    driver_press("Escape");
    click_holding(thumbnail_of(window, 0), "ctrl");
    assert_selected(window, "0");
    driver_click(driver_find(window, "walking"));
    assert_selected(window, "8 9 10 11");
    press_each("Escape c");
    assert_selected(window, "4 8 12 16 20");
    press_each("Escape shift+Page_Down");
    assert_selected(window, "8 12");

    gtk_widget_grab_focus(thumbnail_of(window, 12));
    press_each("Right shift+Right ctrl+Down ctrl+Down space");
    assert_selected(window, "13 14 22");
    press_each("Escape Menu");
    DRIVER_WAIT(driver_try_find(window, "Select the Pose"));
    driver_click(driver_find(window, "Select the Pose"));
    assert_selected(window, "20 21 22 23");
}

TEST(frames_page, the_frame_in_hand_is_kept_for_the_next_start)
{
    g_autoptr(TestWindow) window = sprites_window();
    FmPage *page = fm_window_get_page(window);
    g_autoptr(GVariantDict) view = g_variant_dict_new(NULL);
    press_each("period a");
    FM_PAGE_GET_CLASS(page)->save_view(page, view);
    driver_press("Page_Up");
    FM_PAGE_GET_CLASS(page)->restore_view(page, view);
    assert_selected(window, "25");
    g_variant_dict_insert(view, "frame", "i", 1000);
    FM_PAGE_GET_CLASS(page)->restore_view(page, view);
    assert_selected(window, "25");
}

TEST(frames_page, a_stroke_reaches_every_selected_frame_as_one_step)
{
    g_autoptr(TestWindow) window = sprites_window();
    g_autofree Game *before = copy_of_game(window), *expected = copy_of_game(window);
    driver_click(driver_find(window, "Boy"));
    driver_press("7");
    stroke(window, "picture_canvas", 0, 0, 15, 0, LEFT_BUTTON);
    for (int frame = BOY; frame < BOY + 20; frame++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            sprite_set_pixel(&expected->sprites[frame], x, 0, x % 2 ? PIXEL_PAPER : PIXEL_INK);
    assert_game_is(window, expected);
    driver_screenshot("sprites-several");
    driver_press("ctrl+z");
    assert_game_is(window, before);
}

TEST(frames_page, a_hero_takes_a_handful_of_steps)
{
    g_autoptr(TestWindow) window = sprites_window();
    g_autofree Game *expected = copy_of_game(window);
    press_each("Delete");
    stroke(window, "picture_canvas", 2, 3, 2, 3, LEFT_BUTTON);
    press_each("ctrl+c c ctrl+v shift+m");
    for (int i = 0; i < 20; i++) {
        sprite_clear_region(&expected->sprites[BOY + i], REGION_WHOLE);
        sprite_set_pixel(&expected->sprites[BOY + i], i % 4 < 2 ? 2 : 13, 3, PIXEL_INK);
    }
    assert_game_is(window, expected);
}

static void hold_over(GtkWidget *from, GtkWidget *to)
{
    driver_move(from, 10, 10);
    driver_button(LEFT_BUTTON, TRUE);
    driver_move(to, 10, 10);
}

TEST(frames_page, dragging_copies_frames_unless_it_is_cancelled)
{
    g_autoptr(TestWindow) window = sprites_window();
    g_autofree Game *expected = copy_of_game(window);
    const char *const cancels[] = {"ctrl+z", "Escape", "alt+3 alt+2"};
    driver_press("Delete");
    for (size_t i = 0; i < G_N_ELEMENTS(cancels); i++) {
        hold_over(thumbnail_of(window, 0), thumbnail_of(window, 9));
        press_each(cancels[i]);
        driver_button(LEFT_BUTTON, FALSE);
        assert_game_is(window, expected);
    }
    hold_over(thumbnail_of(window, 0), thumbnail_of(window, 9));
    driver_button(LEFT_BUTTON, FALSE);
    expected->sprites[9] = expected->sprites[0];
    assert_game_is(window, expected);

    driver_press("a");
    hold_over(thumbnail_of(window, 10), thumbnail_of(window, BOY + 2));
    driver_screenshot("sprites-dragging");
    driver_button(LEFT_BUTTON, FALSE);
    memcpy(&expected->sprites[BOY], &expected->sprites[8], 4 * sizeof(Sprite));
    assert_game_is(window, expected);
    assert_selected(window, "24 25 26 27");

    hold_over(thumbnail_of(window, 1), driver_find(window, "Girl"));
    driver_button(LEFT_BUTTON, FALSE);
    for (int i = 0; i < 20; i++)
        expected->sprites[GIRL + i] = expected->sprites[1];
    assert_game_is(window, expected);
}

static GBytes *strip_png(const Sprite *sprites, int count)
{
    g_autoptr(Picture) strip = grid_of_frames(sprites, count, count);
    return png_file_encode(strip);
}

static bool shows(FmWindow *window, int first, const Sprite *sprites, int count)
{
    g_autoptr(GBytes) got = strip_png(&driver_game(window)->sprites[first], count);
    g_autoptr(GBytes) expected = strip_png(sprites, count);
    return g_bytes_equal(got, expected);
}

TEST(frames_page, a_strip_is_pasted_from_the_frame_in_hand_on)
{
    g_autoptr(TestWindow) window = sprites_window();
    g_autofree Game *art = game_with_random_art(1);
    g_autoptr(GBytes) png = strip_png(art->sprites, 3);
    g_autoptr(GdkContentProvider) foreign = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), foreign);
    press_each("period period ctrl+v");
    DRIVER_WAIT(shows(window, BOY + 2, art->sprites, 3));
    assert_selected(window, "26 27 28");
}

static void save_in_place(const char *path, GBytes *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    g_assert_cmpuint(fwrite(g_bytes_get_data(bytes, NULL), 1, size, file), ==, size);
    g_assert_cmpint(fclose(file), ==, 0);
}

static void save_strip(const char *path, const Sprite *sprites, bool by_rename)
{
    g_autoptr(GBytes) png = strip_png(sprites, 4);
    g_autofree char *written = g_strconcat(path, by_rename ? ".new" : "", NULL);
    save_in_place(written, png, g_bytes_get_size(png));
    g_assert_cmpint(g_rename(written, path), ==, 0);
}

TEST(frames_page, a_linked_file_comes_in_at_each_save_until_it_is_dropped)
{
    g_autoptr(TestWindow) window = sprites_window();
    g_autofree Game *art = game_with_random_art(2), *before = copy_of_game(window);
    g_autofree char *path = test_scratch_path("robot <&>.png");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    save_strip(path, art->sprites, false);
    fm_take_dropped(window, file);
    DRIVER_WAIT(driver_try_find(window, "Keep Linked"));
    driver_settle();
    driver_screenshot("sprites-imported");
    driver_click(driver_find(window, "Keep Linked"));

    /* What was painted here outlives a save that changes another frame. */
    press_each("Escape Delete");
    const Sprite painted = driver_game(window)->sprites[BOY];
    art->sprites[1] = art->sprites[10];
    save_strip(path, art->sprites, false);
    DRIVER_WAIT(shows(window, BOY + 1, art->sprites + 1, 3));
    g_assert_true(shows(window, BOY, &painted, 1));

    g_autoptr(GBytes) next = strip_png(art->sprites + 4, 4);
    GtkLabel *detail = GTK_LABEL(driver_find(driver_find(window, "FmSpriteLink"), "detail"));
    save_in_place(path, next, g_bytes_get_size(next) / 2);
    DRIVER_WAIT(strstr(gtk_label_get_label(detail), "ends before"));
    driver_settle();
    driver_screenshot("sprites-linked");
    g_assert_true(shows(window, BOY + 1, art->sprites + 1, 3));

    driver_press("alt+1");
    save_strip(path, art->sprites + 4, true);
    DRIVER_WAIT(shows(window, BOY, art->sprites + 4, 4));
    press_each("alt+2 ctrl+z");
    g_assert_true(shows(window, BOY + 1, art->sprites + 1, 3));
    driver_click(driver_find(window, "reload_button"));
    DRIVER_WAIT(shows(window, BOY, art->sprites + 4, 4));
    memcpy(&before->sprites[BOY], &driver_game(window)->sprites[BOY], 4 * sizeof(Sprite));
    assert_game_is(window, before);

    /* A second link, saved later, shows when the first would have come in. */
    driver_click(driver_find(window, "drop_button"));
    g_autofree char *other = test_scratch_path("girl.png");
    driver_click(driver_find(window, "standing"));
    driver_press("ctrl+shift+e");
    driver_choose_file(other);
    DRIVER_WAIT(g_file_test(other, G_FILE_TEST_EXISTS));
    save_strip(path, art->sprites + 20, true);
    save_strip(other, art->sprites + 30, true);
    DRIVER_WAIT(shows(window, GIRL, art->sprites + 30, 4));
    g_assert_true(shows(window, BOY, art->sprites + 4, 4));

    g_autofree char *tape = test_scratch_path("another.tap");
    g_auto(ShellResult) made = test_shell("formicary-cli new another.tap");
    g_assert_cmpint(made.status, ==, 0);
    while (fm_document_is_modified(fm_window_get_document(window)))
        driver_press("ctrl+z");
    driver_open(window, tape);
    g_assert_null(driver_try_find(window, "FmSpriteLink"));
}

TEST(frames_page, the_extra_frames_wait_behind_a_button)
{
    g_autoptr(TestWindow) window = sprites_window();
    GtkWidget *page = GTK_WIDGET(fm_window_get_page(window));
    gtk_widget_activate_action(page, "sprites.frame", "i", SPRITE_COUNT - 1);
    g_assert_null(driver_try_find(window, "Zombie"));
    press_each("period");
    assert_selected(window, "108");
    driver_screenshot("sprites-extras-hidden");
    driver_click(driver_find(window, "sprites.extras"));
    DRIVER_WAIT(driver_is_in_sight(thumbnail_of(window, OPEN_SPRITE_COUNT - 1)));
    press_each("comma");
    assert_selected(window, "106");
    press_each("Page_Up Page_Up Page_Up");
    g_assert_cmpstr(gtk_label_get_text(GTK_LABEL(driver_find(page, "title"))), ==, "Door 3");
    driver_screenshot("sprites-extras");

    g_autofree Game *before = copy_of_game(window);
    press_each("a ctrl+i");
    for (int frame = 0; frame < OPEN_SPRITE_COUNT; frame++)
        g_assert_cmpint(memcmp(&driver_game(window)->sprites[frame], &before->sprites[frame],
                               sizeof(Sprite)) != 0,
                        ==, strip_of_frame(frame)->figure == FRAME_DOOR);
    press_each("t");
    assert_selected(window, "52");
    g_assert_null(driver_try_find(window, "Zombie"));
}

TEST(frames_page, a_cast_is_one_step)
{
    g_autoptr(TestWindow) window = sprites_window();
    g_autofree Game *before = copy_of_game(window), *expected = copy_of_game(window);
    cast_apply(CAST_KNIGHTS, expected);
    press_each("shift+c");
    DRIVER_WAIT(driver_try_find(window, "Knights and Ghosts"));
    driver_screenshot("sprites-casts");
    driver_click(driver_find(window, "Knights and Ghosts"));
    assert_game_is(window, expected);
    DRIVER_WAIT(!driver_try_find(window, "Knights and Ghosts"));
    press_each("ctrl+z");
    assert_game_is(window, before);
}
