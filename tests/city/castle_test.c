/* A castle with a moat and a maze, built through the window, and the page in little room. */
#include "city/studio.h"
#include "game/city_edit/tool.h"
#include "game/marker.h"

enum { ROOM_FOR_LONGER_WORDS = 70 };

#define assert_column(window, x, y, expected)                                                      \
    g_assert_cmphex(studio_city(window)->columns[y][x], ==, expected)

static TestWindow *bare_window(int width, int height)
{
    TestWindow *window = driver_window(width, height);
    FmDocument *document = fm_window_get_document(window);
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof *game);
    game->cities[0] = (City){0};
    for (Marker marker = 0; marker < MARKER_COUNT; marker++)
        if (marker_exists(&game->levels, marker))
            marker_set_cell(&game->levels, marker, (Cell){2 + marker, 2, 0});
    fm_document_commit(document, game, "Clear", NULL);
    driver_settle();
    return window;
}

static int count_marked(FmWindow *window)
{
    const Scene scene = fm_map_canvas_get_staged_scene(studio_canvas(window));
    const City *blocks = scene.floating ? scene.floating : scene.marked;
    return blocks ? city_count_blocks(blocks) : 0;
}

TEST(walls, go_on_from_where_the_last_one_ended_in_every_view)
{
    static const GridPoint corners[] = {{58, 58}, {70, 58}, {70, 70}, {62, 70}, {62, 63}};
    g_autoptr(TestWindow) window = bare_window(1024, 640);
    studio_keys("l period");
    for (int view = 0; view <= VIEW_TOP; view++) {
        for (size_t i = 1; i < G_N_ELEMENTS(corners); i++)
            studio_drag(window, (Voxel){corners[i - 1].x, corners[i - 1].y, 0}, corners[i].x,
                        corners[i].y, LEFT_BUTTON);
        /* And from the top of the first. */
        studio_drag(window, (Voxel){58, 58, 2}, 58, 66, LEFT_BUTTON);
        g_assert_cmpint(city_count_blocks(studio_city(window)), ==, 2 * (1 + 39 + 8));
        g_assert_cmpint(city_bounds(studio_city(window)).high.z, ==, 1);
        studio_set_city(window, &(City){0});
        driver_press(view < 3 ? "w" : "t");
    }
}

TEST(walls, are_built_on_top_along_another_or_with_ctrl_until_there_is_no_room)
{
    g_autoptr(TestWindow) window = bare_window(1024, 640);
    studio_keys("l period");
    studio_drag(window, (Voxel){58, 58, 0}, 70, 58, LEFT_BUTTON);
    studio_drag(window, (Voxel){58, 58, 2}, 70, 58, LEFT_BUTTON);
    assert_column(window, 64, 58, 0x0F);
    driver_hold("ctrl", TRUE);
    studio_drag(window, (Voxel){58, 58, 4}, 58, 66, LEFT_BUTTON);
    driver_hold("ctrl", FALSE);
    assert_column(window, 58, 64, 0x30);
    studio_drag(window, (Voxel){58, 60, 6}, 58, 65, LEFT_BUTTON);
    driver_screenshot("too-high");
    driver_find(window, "Nothing can be built above layer 6");
}

static void build_grounds(FmWindow *window)
{
    studio_keys("r f period");
    studio_drag(window, (Voxel){44, 44, 0}, 84, 84, LEFT_BUTTON);
    studio_keys("o period bracketright bracketright");
    studio_drag(window, (Voxel){46, 46, 2}, 82, 82, RIGHT_BUTTON);
    assert_column(window, 48, 64, 0);
    assert_column(window, 49, 64, 0x03);
    studio_keys("r f bracketright");
    studio_drag(window, (Voxel){55, 55, 2}, 73, 73, LEFT_BUTTON);
    assert_column(window, 56, 64, 0x0F);
    assert_column(window, 57, 64, 0x03);
    studio_keys("shift+a");
    studio_click(window, 69, 58, 2, LEFT_BUTTON);
    assert_column(window, 70, 59, COLUMN_FULL);
    studio_keys("shift+l");
    studio_drag(window, (Voxel){56, 100, 0}, 77, 85, LEFT_BUTTON);
    assert_column(window, 77, 100, 0x03);
    assert_column(window, 57, 100, 0);
    driver_click(driver_find(window, "Arch"));
    studio_keys("bracketright bracketright");
    studio_drag(window, (Voxel){52, 40, 0}, 73, 40, LEFT_BUTTON);
    assert_column(window, 56, 40, 0);
    assert_column(window, 73, 40, 0x08);
}

static void drag_side(FmWindow *window, double x, double y, double z, int cells)
{
    studio_point(window, x, y, z);
    driver_button(LEFT_BUTTON, TRUE);
    studio_point(window, x, y + cells, z);
    driver_screenshot("castle-stretch");
    driver_button(LEFT_BUTTON, FALSE);
}

TEST(castle, is_built_and_its_keep_is_moved_stretched_and_brought_back)
{
    g_autoptr(TestWindow) window = bare_window(1280, 800);
    build_grounds(window);
    studio_keys("h");
    studio_drag(window, (Voxel){62, 61, 2}, 66, 65, LEFT_BUTTON);
    g_autofree Game *built = g_memdup2(driver_game(window), sizeof *built);
    marker_set_cell(&built->levels, MARKER_START, (Cell){62, 61, 5});
    fm_document_commit(fm_window_get_document(window), built, "Start", NULL);

    studio_keys("m");
    studio_click(window, 65, 64, 5, LEFT_BUTTON);
    driver_screenshot("castle");
    g_assert_cmpint(count_marked(window), ==, 2 * 16 + 25);
    studio_drag(window, (Voxel){65, 64, 5}, 67, 64, LEFT_BUTTON);
    driver_press("z");
    g_assert_cmpint(marker_cell(&driver_game(window)->levels, MARKER_START).x, ==, 68);
    assert_column(window, 62, 61, 0x03);
    drag_side(window, 66, 66.2, 2, 3);
    assert_column(window, 66, 68, 0x1F);
    assert_column(window, 66, 65, 0x13);
    driver_press("alt+shift+Up");
    assert_column(window, 66, 68, 0x03);

    studio_keys("Escape b ctrl+z");
    g_assert_cmpint(count_marked(window), ==, 2 * 22 + 40);
    studio_keys("ctrl+z ctrl+z ctrl+z");
    g_assert_cmpint(game_diff(driver_game(window), built), ==, 0);
    g_assert_cmpint(count_marked(window), ==, 2 * 16 + 25);

    /* Shift adds the walls, and the floor deselects. */
    driver_hold("shift", TRUE);
    studio_click(window, 73, 64, 4, LEFT_BUTTON);
    driver_hold("shift", FALSE);
    driver_press("Delete");
    assert_column(window, 55, 55, 0x03);
    assert_column(window, 62, 61, 0x03);
    driver_press("ctrl+z");
    studio_click(window, 76, 64, 2, LEFT_BUTTON);
    g_assert_cmpint(count_marked(window), ==, 0);
}

TEST(room, the_game_leaves_the_stamps_at_the_default_size)
{
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    studio_keys("F9 r");
    DRIVER_WAIT(driver_try_find(window, "Arch"));
    driver_screenshot("beside");
    g_assert_true(driver_is_in_sight(driver_find(window, "Arch")));
}

TEST(room, every_tool_and_its_settings_are_in_sight_on_a_small_screen)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    GtkWidget *options = driver_find(window, "FmToolOptions");
    GtkWidget *bar = gtk_widget_get_ancestor(options, GTK_TYPE_SCROLLED_WINDOW);
    for (int beside = 0; beside < 2; beside++) {
        for (int i = 0; i <= TOOL_COUNT; i++) {
            g_autofree char *action =
                g_strconcat("city.tool::", i < TOOL_COUNT ? tools[i]->name : "select", NULL);
            g_assert_true(driver_is_in_sight(driver_find(window, action)));
            driver_click(driver_find(window, action));
            int needed;
            gtk_widget_measure(options, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
            g_test_message("%s needs %d of %d", action, needed, gtk_widget_get_width(bar));
            g_assert_cmpint(needed + ROOM_FOR_LONGER_WORDS, <=, gtk_widget_get_width(bar));
        }
        driver_press("r");
        driver_screenshot(beside ? "small-beside" : "small");
        driver_press("F9");
    }
}
