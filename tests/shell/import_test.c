#include "app/import/crop_view.h"
#include "app/import/import_dialog.h"
#include "formats/pictures/screen_source.h"
#include "formats/voxels/city_vox.h"
#include "shell/fixture.h"

static GtkWidget *caught_up(GtkWidget *dialog)
{
    DRIVER_WAIT(!fm_import_dialog_is_busy(FM_IMPORT_DIALOG(dialog)));
    driver_settle();
    return dialog;
}

static const char *remark_of(GtkWidget *dialog)
{
    return gtk_label_get_text(GTK_LABEL(driver_find(caught_up(dialog), "remark")));
}

static void type_into(const char *mnemonic, const char *text)
{
    driver_press(mnemonic);
    driver_press("ctrl+a");
    driver_type(text);
    driver_press("Tab");
}

TEST(import, a_large_height_map_is_offered_scaled_and_can_be_cropped_anywhere)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    GtkWidget *dialog = import_slope(window, "city");
    g_assert_cmpstr(remark_of(dialog), ==, "Scaled from 256×256 to 128×128.");
    driver_screenshot("import-height-map");
    g_assert_false(is_modified(window));

    driver_press("alt+r");
    g_assert_cmpstr(remark_of(dialog), ==, "49152 of 65536 cells are left out.");
    driver_press("alt+f");
    GtkWidget *map = driver_find(caught_up(dialog), "map");
    const double middle = gtk_widget_get_width(map) / 2.0;
    driver_drag(map, middle - 20, 30, middle + 130, 30, LEFT_BUTTON);
    g_assert_cmpint(gtk_spin_button_get_value(GTK_SPIN_BUTTON(driver_find(dialog, "x_field"))), ==,
                    -128);
    driver_screenshot("import-height-map-cropped");
    driver_press("Return");
    DRIVER_WAIT(is_modified(window));
    g_assert_cmpint(driver_game(window)->cities[0].columns[5][0], ==, 7);
    g_assert_cmpint(driver_game(window)->cities[0].columns[5][127], ==, COLUMN_FULL);
    fm_document_undo(fm_window_get_document(window));
    g_assert_false(is_modified(window));
}

TEST(import, a_plan_is_inverted_lowered_and_placed_by_keyboard)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    City expected = driver_game(window)->cities[0];
    Colour pixels[] = {COLOUR_INK, COLOUR_PAPER, COLOUR_INK};
    GtkWidget *dialog = import_picture(window, &(Picture){3, 1, pixels}, "city");
    g_assert_cmpstr(remark_of(dialog), ==, "All of it fits.");
    driver_press("alt+v");
    type_into("alt+h", "2");
    type_into("alt+x", "40");
    /* Import takes what has been typed, though the field still has the focus. */
    driver_press("alt+y");
    driver_press("ctrl+a");
    driver_type("50");
    driver_press("alt+i");
    DRIVER_WAIT(is_modified(window));
    memcpy(&expected.columns[50][40], (uint8_t[]){3, 0, 3}, 3);
    g_assert_cmpmem(&driver_game(window)->cities[0], sizeof(City), &expected, sizeof(City));
}

TEST(import, a_model_that_is_raised_says_what_it_loses)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    City expected = driver_game(window)->cities[0];
    g_autofree Game *tower = g_new0(Game, 1);
    tower->cities[0].columns[9][8] = COLUMN_FULL;
    g_autoptr(GBytes) vox = city_export_vox(tower, NULL);
    g_autofree char *path = test_scratch_file("<tower> %s.vox", vox);
    drop(window, path);
    GtkWidget *dialog = driver_dialog("FmCityDialog");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(dialog)), ==, "Import “<tower> %s.vox”");
    type_into("alt+l", "3");
    g_assert_cmpstr(remark_of(dialog), ==, "2 of 6 voxels are left out.");
    driver_screenshot("import-model");
    driver_answer("Import");
    DRIVER_WAIT(is_modified(window));
    expected.columns[9][8] |= 0x3C;
    g_assert_cmpmem(&driver_game(window)->cities[0], sizeof(City), &expected, sizeof(City));
}

TEST(import, escape_changes_nothing)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    for (int i = 0; i < 2; i++) {
        import_slope(window, i ? "city" : "screen");
        driver_press("Escape");
        DRIVER_WAIT(g_list_model_get_n_items(gtk_window_get_toplevels()) == 1);
        g_assert_false(is_modified(window));
        driver_focus(window);
    }
}

TEST(import, does_not_undo_an_edit_that_was_made_meanwhile)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    import_slope(window, "city");
    g_autofree Game *edited = g_memdup2(driver_game(window), sizeof(Game));
    edited->cities[0].columns[5][5] ^= 1;
    g_assert_true(fm_document_commit(fm_window_get_document(window), edited, "Edit", NULL));
    driver_press("Return");
    DRIVER_WAIT(g_list_model_get_n_items(gtk_window_get_toplevels()) == 1);
    g_assert_cmpint(game_diff(edited, driver_game(window)), ==, 0);
}

TEST(import, enter_takes_what_is_first_offered)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    import_slope(window, "city");
    driver_press("Return");
    DRIVER_WAIT(is_modified(window));
    g_assert_cmpint(driver_game(window)->cities[0].columns[5][0], ==, 0);
    g_assert_cmpint(driver_game(window)->cities[0].columns[5][127], ==, COLUMN_FULL);
}

TEST(import, a_screen_is_what_its_controls_say)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    GtkWidget *dialog = import_slope(window, "screen");
    g_assert_cmpstr(remark_of(dialog), ==, "256×256 pixels of the picture, from (0, 0).");
    driver_press("alt+f");
    g_assert_cmpstr(remark_of(dialog), ==, "256×192 pixels of the picture, from (0, 32).");

    GtkWidget *crop = driver_find(dialog, "crop");
    gtk_widget_grab_focus(crop);
    for (int i = 0; i < 4; i++)
        driver_press("shift+Left");
    driver_press("Down");
    const Area frame = fm_crop_view_get_frame(FM_CROP_VIEW(crop));
    g_assert_cmpint(frame.width, <, 256);
    g_assert_cmpint(abs(frame.width * 3 - frame.height * 4), <=, 2);
    g_assert_cmpint(frame.y, >, 32);
    driver_press("alt+b");
    driver_press("Page_Up");
    driver_press("alt+o");
    driver_press("Right");
    gtk_drop_down_set_selected(GTK_DROP_DOWN(driver_find(dialog, "dither")), DITHER_DIFFUSION);
    driver_screenshot("import-screen");
    const int brightness = gtk_range_get_value(GTK_RANGE(driver_find(dialog, "brightness_field")));
    g_assert_cmpint(abs(brightness), ==, 10);

    g_autofree char *path = test_scratch_path("picture.png");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autoptr(ScreenSource) source = screen_source_read(bytes, NULL);
    LoadingScreen expected = driver_game(window)->screen;
    g_assert_true(screen_source_fit(
        source, &(ScreenFit){frame, brightness, 1, false, DITHER_DIFFUSION}, expected.bytes, NULL));
    driver_answer("Import");
    DRIVER_WAIT(is_modified(window));
    g_assert_cmpmem(driver_game(window)->screen.bytes, SCREEN_SIZE, expected.bytes, SCREEN_SIZE);
}
