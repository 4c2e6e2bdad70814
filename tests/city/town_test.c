/* A small town, built through the window as a new user would, and the ways an edit can go wrong. */
#include "app/city/stamp_store.h"
#include "app/map/image_node.h"
#include "app/map/map_camera.h"
#include "city/painting.h"
#include "city/studio.h"
#include "formats/pictures/png_file.h"
#include "support/pictures.h"
#include <gdk/x11/gdkx.h>
#include <math.h>

/* With an empty city, and no markers in the way. */
static TestWindow *bare_window(void)
{
    TestWindow *window = driver_window(1024, 700);
    studio_set_city(window, &(City){0});
    driver_press("d");
    return window;
}

static int count(FmWindow *window)
{
    return city_count_blocks(studio_city(window));
}

#define assert_column(window, x, y, expected)                                                      \
    g_assert_cmphex(studio_city(window)->columns[y][x], ==, expected)

static void click(FmWindow *window, const char *name)
{
    driver_click(driver_find(window, name));
}

/* The canvas repaints only the tiles that an edit touches: together they must equal a whole new
 * painting, pixel for pixel at the display's resolution. */
static void assert_canvas_is_fresh(FmWindow *window)
{
    GtkWidget *canvas = GTK_WIDGET(studio_canvas(window));
    driver_move(canvas, -20, 500);
    g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
    GTK_WIDGET_GET_CLASS(canvas)->snapshot(canvas, snapshot);
    g_autoptr(GskRenderNode) node = gtk_snapshot_to_node(snapshot);
    g_autoptr(Picture) fresh = fm_map_canvas_picture(FM_MAP_CANVAS(canvas));
    g_autoptr(Picture) shown = picture_new(fresh->width, fresh->height);
    cairo_surface_t *surface = picture_surface(shown);
    cairo_surface_set_device_scale(surface, gtk_widget_get_scale_factor(canvas),
                                   gtk_widget_get_scale_factor(canvas));
    cairo_t *cairo = cairo_create(surface);
    gsk_render_node_draw(node, cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    assert_same_picture(shown, fresh);
}

static void build_walls(FmWindow *window)
{
    click(window, "city.tool::rectangle");
    click(window, "city.height-by(1)");
    studio_point(window, 48, 48, 0);
    driver_button(LEFT_BUTTON, TRUE);
    studio_point(window, 80, 80, 0);
    driver_screenshot("town-preview");
    g_assert_cmpint(count(window), ==, 0);
    driver_button(LEFT_BUTTON, FALSE);
    g_assert_cmpint(count(window), ==, 4 * 32 * 2);

    /* A gap, cut from the top of the wall, and a gate in it. */
    studio_keys("e period");
    studio_drag(window, (Voxel){63, 80, 2}, 65, 80, LEFT_BUTTON);
    assert_column(window, 64, 80, 0);
    click(window, "Arch");
    studio_click(window, 64, 80, 0, LEFT_BUTTON);
    assert_column(window, 64, 80, 0x08);

    /* One click puts a tower at each corner. */
    click(window, "Watchtower");
    studio_keys("1 shift+x shift+y");
    studio_click(window, 46, 46, 0, LEFT_BUTTON);
    assert_column(window, 81, 81, 0x10);
    studio_keys("0 shift+x shift+y");
}

static void build_house(FmWindow *window)
{
    studio_keys("h");
    studio_drag(window, (Voxel){56, 56, 0}, 60, 60, LEFT_BUTTON);
    assert_column(window, 58, 58, 0x04);

    /* A door, by the right button on the wall's face; then a table, with the roof off. */
    studio_keys("b period");
    studio_click(window, 58, 60.5, 0.5, RIGHT_BUTTON);
    assert_column(window, 58, 60, 0x04);
    studio_keys("comma 1 i");
    studio_click(window, 58, 58, 0, LEFT_BUTTON);
    driver_screenshot("town-indoors");
    assert_column(window, 58, 58, 0x05);
    studio_keys("0 i i t a");
    studio_drag(window, (Voxel){58, 53, 0}, 58, 55, LEFT_BUTTON);
    assert_column(window, 58, 55, 0x07);
}

static void build_street(FmWindow *window)
{
    studio_keys("m");
    studio_drag(window, (Voxel){56, 53, 0}, 60, 60, LEFT_BUTTON);
    const int before = count(window);
    driver_press("ctrl+c");
    studio_point(window, 66, 57, 0);
    driver_press("ctrl+v");
    DRIVER_WAIT(count(window) > before);
    assert_column(window, 66, 58, 0x05);
    studio_drag(window, (Voxel){66, 58, 0}, 72, 58, LEFT_BUTTON);
    assert_column(window, 66, 58, 0);
    studio_keys("y alt+Left");
    assert_column(window, 71, 55, 0x05);
    driver_screenshot("town-selection");

    driver_press("ctrl+b");
    driver_dialog("Save as a Stamp");
    driver_type("Cot & <b>");
    driver_answer("Save");
    studio_click(window, 56, 70, 0, LEFT_BUTTON);
    assert_column(window, 56, 68, 0x05);
    g_assert_nonnull(driver_find(window, "Cot & <b>"));
}

static void build_square(FmWindow *window)
{
    studio_keys("t o");
    studio_drag(window, (Voxel){66, 66, 0}, 74, 74, LEFT_BUTTON);
    studio_keys("g");
    studio_click(window, 70, 70, 0, LEFT_BUTTON);
    studio_keys("u");
    studio_click(window, 70, 70, 1, LEFT_BUTTON);
    assert_column(window, 69, 71, 0x03);
    studio_keys("j bracketleft bracketleft");
    studio_click(window, 70, 70, 2, LEFT_BUTTON);
    assert_column(window, 70, 70, 0x01);

    /* A walkway with the gate's own column, and a sign. */
    driver_hold("alt", TRUE);
    studio_click(window, 64, 80, 4, LEFT_BUTTON);
    driver_hold("alt", FALSE);
    studio_drag(window, (Voxel){64, 86, 0}, 64, 82, LEFT_BUTTON);
    assert_column(window, 64, 84, 0x08);
    studio_keys("l");
    studio_drag(window, (Voxel){70, 84, 0}, 76, 84, LEFT_BUTTON);
    assert_column(window, 73, 84, 0x01);
    click(window, "words");
    driver_type("hill");
    driver_press("Return");
    studio_click(window, 68, 42, 0, LEFT_BUTTON);
    assert_column(window, 61, 42, 0x1F);
}

TEST(town, is_built_with_every_tool_and_undone)
{
    g_autoptr(TestWindow) window = bare_window();
    build_walls(window);
    build_house(window);
    build_street(window);
    build_square(window);
    assert_canvas_is_fresh(window);
    driver_screenshot("town");

    g_autofree char *path = test_scratch_path("town.png");
    driver_press("ctrl+p");
    driver_choose_file(path);
    DRIVER_WAIT(g_file_test(path, G_FILE_TEST_EXISTS));
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) png = g_mapped_file_get_bytes(file);
    g_autoptr(Picture) saved = test_read_picture(png, NULL);
    g_autoptr(Picture) shown = fm_map_canvas_picture(studio_canvas(window));
    assert_same_picture(saved, shown);

    int steps = 0;
    for (; count(window) > 0; steps++)
        fm_document_undo(fm_window_get_document(window));
    g_assert_cmpint(steps, ==, 20);

    g_autoptr(GPtrArray) stamps = stamp_store_list();
    g_assert_cmpint(stamps->len, ==, 1);
    click(window, "Cot & <b>");
    click(window, "remove");
    driver_answer("Delete");
    g_assert_false(g_file_test(stamps->pdata[0], G_FILE_TEST_EXISTS));
}

static void start_line(FmWindow *window, int y)
{
    studio_point(window, 56, y, 0);
    driver_button(LEFT_BUTTON, TRUE);
    studio_point(window, 65, y, 0);
}

TEST(editing, a_drag_ends_cleanly_whatever_interrupts_it)
{
    g_autoptr(TestWindow) window = bare_window();
    start_line(window, 60);
    driver_press("Escape");
    driver_button(LEFT_BUTTON, FALSE);
    g_assert_cmpint(count(window), ==, 0);

    start_line(window, 60);
    driver_press("ctrl+z");
    studio_point(window, 70, 70, 0);
    driver_button(LEFT_BUTTON, FALSE);
    g_assert_cmpint(count(window), ==, 0);
    driver_press("ctrl+shift+z");
    g_assert_cmpint(count(window), ==, 10);

    studio_keys("ctrl+a ctrl+c b");
    start_line(window, 64);
    driver_press("ctrl+v");
    DRIVER_WAIT(count(window) == 20);
    driver_button(LEFT_BUTTON, FALSE);

    driver_press("b");
    start_line(window, 68);
    driver_press("alt+3");
    driver_button(LEFT_BUTTON, FALSE);
    studio_keys("alt+1 ctrl+z");
    g_assert_cmpint(count(window), ==, 20);
}

TEST(editing, cutting_takes_what_is_shown_as_selected_in_every_view)
{
    g_autoptr(TestWindow) window = bare_window();
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    City city;
    test_random_city(&city, random, 0.3);
    studio_set_city(window, &city);
    studio_keys("m i i Page_Up");
    for (int view = 0; view <= VIEW_TOP; view++) {
        studio_drag(window, (Voxel){58, 60, 1}, 68, 67, LEFT_BUTTON);
        const City marked = *fm_map_canvas_get_staged_scene(studio_canvas(window)).marked;
        g_assert_cmpint(city_bounds(&marked).high.z, ==, 2);
        driver_press("ctrl+x");
        for (int y = 0; y < CITY_SIDE; y++)
            for (int x = 0; x < CITY_SIDE; x++)
                assert_column(window, x, y, city.columns[y][x] ^ marked.columns[y][x]);
        studio_keys(view < 3 ? "ctrl+z Escape w" : "ctrl+z Escape t");
    }
}

TEST(editing, blocks_pass_between_windows_and_over_the_edge)
{
    g_autoptr(TestWindow) first = bare_window();
    studio_set_city(first, &(City){.columns[0] = {1, 2, 3}});
    studio_keys("ctrl+a ctrl+c");
    g_autoptr(TestWindow) second = bare_window();
    driver_press("ctrl+v");
    DRIVER_WAIT(count(second) == 4);
    studio_keys("alt+Left alt+Left");
    g_assert_cmpint(count(second), ==, 2);
    studio_keys("alt+Right alt+Right");
    g_assert_cmpmem(studio_city(second), sizeof(City), studio_city(first), sizeof(City));

    studio_keys("t Home Escape");
    studio_drag(second, (Voxel){6, 0, 0}, 11, 1, LEFT_BUTTON);
    driver_press("ctrl+shift+v");
    DRIVER_WAIT(count(second) == 8);
    assert_column(second, 8, 0, 3);
    driver_hold("ctrl", TRUE);
    studio_drag(second, (Voxel){8, 0, 0}, 8, 4, LEFT_BUTTON);
    driver_hold("ctrl", FALSE);
    g_assert_cmpint(count(second), ==, 12);
    assert_column(second, 8, 4, 3);
    driver_press("Escape");
    assert_canvas_is_fresh(second);
}

TEST(editing, the_keyboard_alone_goes_to_a_cell_and_draws)
{
    g_autoptr(TestWindow) window = bare_window();
    driver_press("ctrl+g");
    driver_type("127 125");
    studio_keys("Return l");
    driver_hold("Return", TRUE);
    studio_keys("Down Down Down");
    driver_screenshot("keyboard");
    driver_hold("Return", FALSE);
    g_assert_cmpint(count(window), ==, 3);
    studio_keys("Up BackSpace");
    assert_column(window, 127, 127, 0);
    assert_column(window, 127, 126, 1);
}

TEST(editing, the_wheel_zooms_about_the_pointer_and_space_pans)
{
    g_autoptr(TestWindow) window = bare_window();
    GtkWidget *canvas = GTK_WIDGET(studio_canvas(window));
    const Point point = fm_map_canvas_project(studio_canvas(window), 55.5, 60.5, 0);
    driver_click_at(canvas, point.x, point.y, WHEEL_UP);
    g_assert_cmpfloat(fm_map_canvas_get_scale(studio_canvas(window)), >, 1);
    driver_hold("space", TRUE);
    driver_drag(canvas, point.x, point.y, point.x + 90, point.y - 50, LEFT_BUTTON);
    driver_hold("space", FALSE);
    driver_click_at(canvas, point.x + 90, point.y - 50, LEFT_BUTTON);
    g_assert_cmpint(count(window), ==, 1);
    assert_column(window, 55, 60, 1);
}

TEST(editing, the_view_is_restored_and_wild_values_are_tamed)
{
    g_autoptr(GVariantDict) view = g_variant_dict_new(NULL);
    g_autoptr(TestWindow) first = bare_window();
    studio_keys("w plus i Page_Up");
    fm_map_canvas_centre_on(studio_canvas(first), 20, 90);
    fm_map_canvas_save_view(studio_canvas(first), view);
    g_autoptr(TestWindow) second = bare_window();
    FmMapCanvas *canvas = studio_canvas(second);
    fm_map_canvas_restore_view(canvas, view);
    const Point was = fm_map_canvas_project(studio_canvas(first), 3, 4, 5),
                now = fm_map_canvas_project(canvas, 3, 4, 5);
    g_assert_cmpmem(&now, sizeof now, &was, sizeof was);
    const Scene scene = fm_map_canvas_get_scene(canvas);
    g_assert_cmphex(scene_solid_heights(&scene), ==, 7);

    g_variant_dict_insert(view, "zoom", "i", G_MAXINT);
    g_variant_dict_insert(view, "ceiling", "i", -4);
    g_variant_dict_insert(view, "middle", "(dd)", NAN, 1e300);
    fm_map_canvas_restore_view(canvas, view);
    g_assert_cmpfloat(fm_map_canvas_get_scale(canvas), ==, 16);
    g_assert_cmpint(ABS(fm_map_canvas_get_place(canvas).y - 90), <=, 1);
}

TEST(editing, is_sharp_and_exact_at_display_scale_2)
{
    gdk_x11_display_set_surface_scale(gdk_display_get_default(), 2);
    {
        g_autoptr(TestWindow) window = bare_window();
        g_assert_cmpint(gtk_widget_get_scale_factor(GTK_WIDGET(window)), ==, 2);
        driver_press("t");
        studio_click(window, 59.55, 59.55, 0, LEFT_BUTTON);
        studio_click(window, 62.45, 62.45, 0, LEFT_BUTTON);
        assert_column(window, 60, 60, 1);
        assert_column(window, 62, 62, 1);
        assert_canvas_is_fresh(window);
    }
    gdk_x11_display_set_surface_scale(gdk_display_get_default(), 1);
}

TEST(editing, the_pixel_under_the_pointer_is_found_at_fractional_scales)
{
    for (int quarters = 4; quarters <= 8; quarters++) {
        MapCamera camera = map_camera_new(quarters / 4.0);
        camera.width = 701;
        camera.height = 555;
        map_camera_zoom_about(&camera, 1, (Point){33, 71});
        const Area window = map_camera_window(&camera);
        for (int pixel = 0; pixel < window.width; pixel++) {
            const Point middle = {(pixel + 0.5) / camera.density, 0};
            g_assert_cmpint(floor(map_camera_to_plane(&camera, middle).x), ==,
                            floor_divide(window.x + pixel, map_camera_zoom(&camera).magnify));
        }
    }
}
