#include "app/shell/exchange.h"
#include "formats/pictures/png_file.h"
#include "formats/pictures/sprite_files.h"
#include "spectrum/screen.h"
#include "sprites/page_driver.h"
#include "sprites/pictures.h"

enum { BOY = 24, GIRL = 4 };

static const Sprite *boy(FmWindow *window)
{
    return &driver_game(window)->sprites[BOY];
}

static int count_ink(const Sprite *sprite)
{
    int count = 0;
    for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++)
        count += pixel_is_ink(sprite_pixel(sprite, i % SPRITE_SIDE, i / SPRITE_SIDE));
    return count;
}

static guint picture_hash(FmWindow *window, const char *view)
{
    return preview_hash(FM_PIXEL_VIEW(driver_find(window, view)));
}

TEST(sprites_page, a_stroke_is_unbroken_one_step_and_in_every_preview_at_once)
{
    g_autoptr(TestWindow) window = sprites_window();
    driver_screenshot("sprites");
    press_each("Page_Down Delete Page_Up Delete");
    const char *const views[] = {"city_view", "walk_view", "masked_view", "unmasked_view"};
    guint before[G_N_ELEMENTS(views)];
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++)
        before[i] = picture_hash(window, views[i]);

    point_at_pixel(window, "picture_canvas", 0, 3);
    driver_button(LEFT_BUTTON, TRUE);
    point_at_pixel(window, "picture_canvas", 15, 3);
    g_assert_cmpint(count_ink(boy(window)), ==, 16);
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++)
        g_assert_cmpuint(picture_hash(window, views[i]), !=, before[i]);
    driver_button(LEFT_BUTTON, FALSE);
    stroke(window, "picture_canvas", 0, 3, 3, 3, RIGHT_BUTTON);
    g_assert_cmpint(count_ink(boy(window)), ==, 12);
    press_each("ctrl+z ctrl+z");
    g_assert_cmpint(count_ink(boy(window)), ==, 0);
}

TEST(sprites_page, the_planes_make_all_four_states)
{
    g_autoptr(TestWindow) window = sprites_window();
    driver_press("Delete");
    stroke(window, "mask_canvas", 0, 0, 1, 0, RIGHT_BUTTON);
    stroke(window, "data_canvas", 1, 0, 1, 0, LEFT_BUTTON);
    stroke(window, "data_canvas", 3, 0, 3, 0, LEFT_BUTTON);
    for (int x = 0; x < 4; x++)
        g_assert_cmpint(sprite_pixel(boy(window), x, 0), ==, x);

    const Sprite original = *boy(window);
    press_each("ctrl+c period ctrl+v");
    g_assert_cmpmem(boy(window) + 1, sizeof original, &original, sizeof original);
}

TEST(sprites_page, escape_undo_and_a_page_switch_end_a_drag_cleanly)
{
    g_autoptr(TestWindow) window = sprites_window();
    press_each("Delete r");
    const struct {
        const char *keys;
        int ink;
    } endings[] = {{"Escape", 0}, {"ctrl+z", 0}, {"alt+3 alt+2", 8}};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        point_at_pixel(window, "picture_canvas", 1, 1);
        driver_button(LEFT_BUTTON, TRUE);
        point_at_pixel(window, "picture_canvas", 3, 3);
        press_each(endings[i].keys);
        point_at_pixel(window, "picture_canvas", 9, 9);
        driver_button(LEFT_BUTTON, FALSE);
        g_assert_cmpint(count_ink(boy(window)), ==, endings[i].ink);
    }
}

TEST(sprites_page, the_keyboard_draws_selects_and_masks)
{
    g_autoptr(TestWindow) window = sprites_window();
    point_at_pixel(window, "picture_canvas", 8, 8);
    press_each("Delete Return Up l Return Right Right Return");
    g_assert_cmpint(count_ink(boy(window)), ==, 4);
    press_each("m Return Left Return Up Up");
    g_assert_cmpint(sprite_pixel(boy(window), 10, 5), ==, PIXEL_INK);
    g_assert_cmpint(sprite_pixel(boy(window), 10, 7), ==, PIXEL_CLEAR);
    press_each("Escape shift+k");
    g_assert_cmpint(sprite_pixel(boy(window), 11, 4), ==, PIXEL_PAPER);
    driver_press("ctrl+Up");
    g_assert_cmpint(sprite_pixel(boy(window), 11, 3), ==, PIXEL_PAPER);
    press_each("F2 s ctrl+a");
    driver_screenshot("sprites-aids");

    press_each("Escape ctrl+m");
    g_assert_cmpint(sprite_pixel(boy(window) + 3, 15 - 10, 4), ==, PIXEL_INK);
    gtk_widget_activate_action(GTK_WIDGET(fm_window_get_page(window)), "sprites.to-other-person",
                               NULL);
    g_assert_cmpmem(&driver_game(window)->sprites[GIRL], 20 * sizeof(Sprite), boy(window),
                    20 * sizeof(Sprite));
}

TEST(sprites_page, blocks_stay_in_the_hexagon_and_redraw_the_city)
{
    g_autoptr(TestWindow) window = sprites_window();
    gtk_widget_activate_action(GTK_WIDGET(fm_window_get_page(window)), "sprites.frame", "i",
                               FIRST_BLOCK_FRAME + 1);
    driver_press("r");
    driver_screenshot("sprites-blocks");
    const guint before = picture_hash(window, "wide_view");
    driver_press("f");
    stroke(window, "picture_canvas", 0, 0, 15, 15, LEFT_BUTTON);
    g_assert_cmpint(count_ink(&driver_game(window)->blocks[1]), ==, 192);
    g_assert_cmpuint(picture_hash(window, "wide_view"), !=, before);
}

/* Takes `bytes`. */
static void drop(FmWindow *window, const char *name, GBytes *bytes)
{
    g_autofree char *path = test_scratch_file(name, bytes);
    g_bytes_unref(bytes);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    fm_take_dropped(window, file);
}

TEST(sprites_page, a_dropped_picture_is_known_by_its_size)
{
    g_autoptr(TestWindow) window = sprites_window();
    g_autofree Game *art = game_with_random_art(1);
    drop(window, "SHEET.PNG", sprites_export_png(art, NULL));
    DRIVER_WAIT(count_ink(boy(window)) == count_ink(&art->sprites[BOY]));
    drop(window, "blocks.png", blocks_export_png(art, NULL));
    DRIVER_WAIT(memcmp(driver_game(window)->blocks, art->blocks, sizeof art->blocks) == 0);
    drop(window, "frame.png", frames_as_png(art, 0, SCOPE_FRAME));
    DRIVER_WAIT(count_ink(boy(window)) == count_ink(&art->sprites[0]));
    g_autoptr(Picture) solid = picture_new(SPRITE_SIDE, SPRITE_SIDE);
    picture_fill(solid, COLOUR_INK);
    drop(window, "frame.JPG", picture_as(solid, "jpeg"));
    DRIVER_WAIT(count_ink(boy(window)) == SPRITE_SIDE * SPRITE_SIDE);

    g_autofree char *out = test_scratch_path("out.png");
    gtk_widget_activate_action(GTK_WIDGET(fm_window_get_page(window)), "sprites.export", NULL);
    driver_choose_file(out);
    DRIVER_WAIT(g_file_test(out, G_FILE_TEST_EXISTS));
    g_autoptr(GdkTexture) exported = gdk_texture_new_from_filename(out, NULL);
    g_assert_cmpint(gdk_texture_get_width(exported), ==, SPRITE_SIDE);
}

TEST(sprites_page, pictures_pass_to_and_from_other_programs)
{
    g_autoptr(TestWindow) window = sprites_window();
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    driver_press("ctrl+x");
    g_assert_true(
        gdk_content_formats_contain_mime_type(gdk_clipboard_get_formats(clipboard), "image/png"));

    g_autoptr(Picture) picture = picture_new(4, 2);
    picture_fill(picture, 0xFF203040);
    g_autoptr(GBytes) png = png_file_encode(picture);
    g_autoptr(GdkContentProvider) foreign = gdk_content_provider_new_for_bytes("image/png", png);
    gdk_clipboard_set_content(clipboard, foreign);
    driver_press("ctrl+v");
    DRIVER_WAIT(count_ink(boy(window)) == 8);
    stroke(window, "picture_canvas", 7, 7, 1, 0, LEFT_BUTTON);
    g_assert_cmpint(sprite_pixel(boy(window), 0, 0), ==, PIXEL_INK);
    g_assert_cmpint(count_ink(boy(window)), ==, 8);
}

TEST(sprites_page, a_pasted_bmp_in_green_is_ink)
{
    g_autoptr(TestWindow) window = sprites_window();
    driver_press("ctrl+x");
    Colour pixels[] = {0xFF00FF00, COLOUR_PAPER, 0xFF00FF00};
    g_autoptr(GBytes) bmp = picture_as(&(Picture){3, 1, pixels}, "bmp");
    g_autoptr(GdkContentProvider) foreign = gdk_content_provider_new_for_bytes("image/bmp", bmp);
    gdk_clipboard_set_content(gtk_widget_get_clipboard(GTK_WIDGET(window)), foreign);
    driver_press("ctrl+v");
    DRIVER_WAIT(count_ink(boy(window)) == 2);
}

TEST(sprites_page, a_photo_dropped_on_the_levels_page_is_the_loading_screen)
{
    g_autoptr(TestWindow) window = sprites_window();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.page", "s", "levels");
    g_autoptr(Picture) photo = picture_new(400, 300);
    picture_fill(photo, 0xFFFF0000);
    drop(window, "IMG_1.JPEG", picture_as(photo, "jpeg"));
    driver_answer("Import");
    DRIVER_WAIT(fm_document_is_modified(fm_window_get_document(window)));
    g_autoptr(Picture) shown = picture_new(SCREEN_WIDTH, SCREEN_HEIGHT);
    screen_draw(driver_game(window)->screen.bytes, false, shown, 0, 0);
    g_assert_cmphex(picture_row(shown, 96)[128], ==, 0xFFFF0000);
}
