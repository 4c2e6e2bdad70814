#include "app/live_screen.h"
#include "app/look/letter_list.h"
#include "app/shell/exchange.h"
#include "app/sprites/sprite_canvas.h"
#include "formats/pictures/fonts.h"
#include "sprites/page_driver.h"

static TestWindow *font_window(void)
{
    TestWindow *window = driver_window(1024, 640);
    driver_show_look(window, "font");
    driver_settle();
    return window;
}

static const GameFont *font_of(FmWindow *window)
{
    return &driver_game(window)->look.font;
}

static void assert_letter(FmWindow *window, gunichar letter, Glyph expected)
{
    const Glyph glyph = font_get(font_of(window), charset_from_unicode(letter));
    g_assert_cmpmem(&glyph, sizeof glyph, &expected, sizeof expected);
}

static bool has_font(FmWindow *window, ReadyFont choice)
{
    GameFont font;
    font_choose(&font, choice);
    return memcmp(font_of(window), &font, sizeof font) == 0;
}

static void point_at(FmWindow *window, int x, int y)
{
    GtkWidget *canvas = driver_find(window, "canvas");
    const graphene_rect_t at = fm_sprite_canvas_get_bounds(FM_SPRITE_CANVAS(canvas));
    const double cell = at.size.width / FONT_GLYPH_SIZE;
    driver_move(canvas, at.origin.x + (x + 0.5) * cell, at.origin.y + (y + 0.5) * cell);
}

static void click_letter(FmWindow *window, gunichar letter)
{
    GtkWidget *list = driver_find(window, "letters");
    const graphene_rect_t at =
        fm_letter_list_get_bounds(FM_LETTER_LIST(list), charset_from_unicode(letter));
    driver_click_at(list, at.origin.x + 2, at.origin.y + 2, LEFT_BUTTON);
}

/* 0 while it has no picture. */
static guint screen_hash(FmWindow *window)
{
    GtkWidget *view = driver_try_find(driver_find(window, "FmLiveScreen"), "FmPixelView");
    return view && fm_pixel_view_get_picture(FM_PIXEL_VIEW(view))
               ? preview_hash(FM_PIXEL_VIEW(view))
               : 0;
}

TEST(font_page, a_stroke_shows_on_the_screen_as_it_is_drawn_and_is_one_step)
{
    g_autoptr(TestWindow) window = font_window();
    DRIVER_WAIT(screen_hash(window));
    const guint standard = screen_hash(window);
    click_letter(window, 'E');
    press_each("Delete r");
    assert_letter(window, 'E', (Glyph){0});
    DRIVER_WAIT(screen_hash(window) != standard);
    const guint cleared = screen_hash(window);

    point_at(window, 0, 4);
    driver_button(LEFT_BUTTON, TRUE);
    point_at(window, 7, 7);
    DRIVER_WAIT(screen_hash(window) != cleared);
    driver_button(LEFT_BUTTON, FALSE);
    assert_letter(window, 'E', (Glyph){{0, 0, 0, 0, 0xFF, 0x81, 0x81, 0xFF}});
    assert_letter(window, U'Ë', (Glyph){{0x66, 0, 0, 0, 0xFF, 0x81, 0x81, 0xFF}});
    driver_screenshot("font-painted");

    press_each("ctrl+z");
    assert_letter(window, 'E', (Glyph){0});
    press_each("ctrl+z");
    g_assert_true(font_is_default(font_of(window)));
    DRIVER_WAIT(screen_hash(window) == standard);
}

TEST(font_page, letters_are_copied_turned_and_reset_from_the_keyboard)
{
    g_autoptr(TestWindow) window = font_window();
    click_letter(window, '.');
    press_each("ctrl+c Down Down period ctrl+v");
    assert_letter(window, '?', (Glyph){{0, 0, 0, 0, 0, 0x30, 0x30, 0}});
    press_each("shift+w");
    assert_letter(window, '?', (Glyph){{0, 0, 0x60, 0x60}});
    press_each("ctrl+Left ctrl+i");
    assert_letter(window, '?', (Glyph){{0xFF, 0xFF, 0x3F, 0x3F, 0xFF, 0xFF, 0xFF, 0xFF}});
    press_each("shift+r");
    g_assert_true(font_is_default(font_of(window)));
    g_assert_false(gtk_widget_is_sensitive(driver_find(window, "font.reset")));

    click_letter(window, U'Ä');
    press_each("ctrl+i");
    g_assert_true(font_has_drawn_accents(font_of(window)));
    driver_click(driver_find(window, "font.reset"));
    g_assert_true(font_is_default(font_of(window)));
}

TEST(font_page, a_font_is_chosen_exported_and_dropped_back)
{
    g_autoptr(TestWindow) window = font_window();
    driver_press("shift+c");
    driver_screenshot("font-choices");
    driver_click(driver_find(window, "Keep"));
    g_assert_true(has_font(window, FONT_KEEP));

    g_autofree char *path = test_scratch_path("keep.png");
    driver_press("ctrl+e");
    driver_choose_file(path);
    DRIVER_WAIT(g_file_test(path, G_FILE_TEST_EXISTS));
    driver_focus(window);
    driver_press("ctrl+z");
    g_assert_true(has_font(window, FONT_STANDARD));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    fm_take_dropped(window, file);
    DRIVER_WAIT(has_font(window, FONT_KEEP));
    driver_press("ctrl+z");
    g_assert_true(has_font(window, FONT_STANDARD));
}

TEST(font_page, the_screen_is_twice_its_size_in_a_window_of_1200)
{
    g_autoptr(TestWindow) window = driver_window(1200, 700);
    driver_show_look(window, "font");
    DRIVER_WAIT(screen_hash(window));
    driver_settle();
    FmLiveScreen *screen = FM_LIVE_SCREEN(driver_find(window, "FmLiveScreen"));
    g_assert_cmpfloat(fm_live_screen_get_bounds(screen).size.width, ==, 2 * SCREEN_WIDTH);
}
