#include "app/map/map_canvas.h"
#include "game/marker.h"
#include "parts/page_fixture.h"

static GtkWidget *canvas_of(FmWindow *window)
{
    return driver_find(window, "FmMapCanvas");
}

static Point floor_of(FmWindow *window, int x, int y, int z)
{
    return fm_map_canvas_project(FM_MAP_CANVAS(canvas_of(window)), x + 0.5, y + 0.5, z);
}

static Cell cell_of(FmWindow *window, Marker marker)
{
    return marker_cell(&driver_game(window)->levels, marker);
}

static void take_hold(FmWindow *window, Marker marker)
{
    const Cell cell = cell_of(window, marker);
    const Point feet = floor_of(window, cell.x, cell.y, cell.z);
    driver_move(canvas_of(window), feet.x, feet.y - 3);
    driver_button(LEFT_BUTTON, TRUE);
}

static void move_to(FmWindow *window, int x, int y, int z)
{
    const Point point = floor_of(window, x, y, z);
    driver_move(canvas_of(window), point.x, point.y);
}

TEST(markers, each_has_a_cell_of_its_own)
{
    Levels levels = {0};
    for (Marker marker = 0; marker < MARKER_COUNT; marker++)
        marker_set_cell(&levels, marker, (Cell){marker + 1});
    g_assert_cmpint(levels.start.x, ==, 1);
    g_assert_cmpint(levels.ant_homes[4].x, ==, 6);
    int expected = 7;
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++)
        for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++, expected++) {
            g_assert_cmpint(levels.rescues[rescue].spots[spot].x, ==, expected);
            g_assert_cmpint(marker_of_spot(rescue, spot), ==, expected - 1);
        }
    g_assert_cmpint(expected, ==, 7 + 40);
}

TEST(markers, a_drag_is_one_step_and_escape_cancels_it)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    const Marker spot = marker_of_spot(0, 0);
    const Cell home = cell_of(window, spot);
    take_hold(window, spot);
    driver_button(LEFT_BUTTON, FALSE);
    ASSERT_CELL(cell_of(window, spot), home.x, home.y, home.z);

    take_hold(window, spot);
    move_to(window, 64, 104, 0);
    ASSERT_CELL(cell_of(window, spot), 64, 104, 0);
    driver_screenshot("levels-drag");
    driver_press("Escape");
    driver_button(LEFT_BUTTON, FALSE);
    ASSERT_CELL(cell_of(window, spot), home.x, home.y, home.z);

    take_hold(window, spot);
    move_to(window, 64, 104, 0);
    move_to(window, 64, 111, 2);
    driver_button(LEFT_BUTTON, FALSE);
    ASSERT_CELL(cell_of(window, spot), 64, 111, 2);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(driver_find(window, "AdwEntryRow"))), ==,
                    "64,111,2");
    driver_press("ctrl+z");
    ASSERT_CELL(cell_of(window, spot), home.x, home.y, home.z);
}

TEST(markers, the_start_is_brought_by_a_right_click_and_dragged_on_the_city_page)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    take_hold(window, MARKER_START);
    driver_button(LEFT_BUTTON, FALSE);
    g_assert_nonnull(driver_find(window, "FmHomesPanel"));
    const Point outside = floor_of(window, 60, 133, 0);
    driver_click_at(canvas_of(window), outside.x, outside.y, RIGHT_BUTTON);
    ASSERT_CELL(cell_of(window, MARKER_START), 60, 133, 0);
    driver_screenshot("levels-homes");

    driver_press("alt+1");
    fm_map_canvas_centre_on(FM_MAP_CANVAS(canvas_of(window)), 60, 130);
    const int blocks = city_count_blocks(&driver_game(window)->cities[0]);
    take_hold(window, MARKER_START);
    move_to(window, 66, 135, 0);
    driver_button(LEFT_BUTTON, FALSE);
    ASSERT_CELL(cell_of(window, MARKER_START), 66, 135, 0);
    g_assert_cmpint(city_count_blocks(&driver_game(window)->cities[0]), ==, blocks);
}

TEST(markers, a_buried_one_leaves_clicks_to_the_blocks_over_it)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    Game game = *driver_game(window);
    game.levels.start = (Cell){64, 104, 0};
    for (int i = 0; i < 9 * 9 * 3; i++)
        city_set_block(&game.cities[0], 60 + i % 9, 100 + i / 9 % 9, i / (9 * 9), true);
    fm_document_commit(fm_window_get_document(window), &game, "", NULL);
    driver_settle();
    take_hold(window, MARKER_START);
    driver_button(LEFT_BUTTON, FALSE);
    g_assert_null(driver_try_find(window, "FmHomesPanel"));
    const graphene_rect_t figure = fm_map_canvas_figure_bounds(FM_MAP_CANVAS(canvas_of(window)),
                                                               voxel_of_cell(game.levels.start));
    driver_click_at(canvas_of(window), figure.origin.x + figure.size.width / 2,
                    figure.origin.y - 10, LEFT_BUTTON);
    g_assert_nonnull(driver_find(window, "FmHomesPanel"));

    driver_press("alt+1");
    fm_map_canvas_centre_on(FM_MAP_CANVAS(canvas_of(window)), 64, 104);
    take_hold(window, MARKER_START);
    driver_button(LEFT_BUTTON, FALSE);
    g_assert_cmpint(city_count_blocks(&driver_game(window)->cities[0]), ==,
                    city_count_blocks(&game.cities[0]) + 1);
}

TEST(markers, the_keyboard_chooses_and_moves_them)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    gtk_widget_grab_focus(canvas_of(window));
    driver_press("bracketright");
    const Marker awning = marker_of_spot(1, 0);
    ASSERT_CELL(cell_of(window, awning), 39, 99, 3);
    driver_press("alt+Right");
    ASSERT_CELL(cell_of(window, awning), 40, 99, 3);
    driver_press("alt+Page_Down");
    ASSERT_CELL(cell_of(window, awning), 40, 99, 0);
    driver_press("alt+Down");
    driver_press("alt+Page_Up");
    ASSERT_CELL(cell_of(window, awning), 40, 100, 3);
    driver_press("ctrl+z");
    ASSERT_CELL(cell_of(window, awning), 39, 99, 3);

    fm_map_canvas_go_to(FM_MAP_CANVAS(canvas_of(window)), 39, 99);
    driver_hold("Return", TRUE);
    driver_press("Up");
    driver_hold("Return", FALSE);
    ASSERT_CELL(cell_of(window, awning), 39, 98, 0);
}

TEST(markers, a_place_can_be_typed)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    GtkWidget *row = driver_find(window, "AdwEntryRow");
    retype(row, "64, 111");
    ASSERT_CELL(cell_of(window, marker_of_spot(0, 0)), 64, 111, 2);
    driver_type(",9");
    g_assert_nonnull(driver_find(window, "“9” is not a whole number from 0 to 6."));
    ASSERT_CELL(cell_of(window, marker_of_spot(0, 0)), 64, 111, 2);
    driver_press("Escape");
    g_assert_null(driver_try_find(window, "problem"));
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(row)), ==, "64,111,2");
}

TEST(markers, a_figure_of_bare_ink_is_outlined_on_the_dark_ground)
{
    static const City empty;
    Sprite dot;
    for (int i = 0; i < SPRITE_SIDE * SPRITE_SIDE; i++)
        sprite_set_pixel(&dot, i % SPRITE_SIDE, i / SPRITE_SIDE, PIXEL_CLEAR);
    sprite_set_pixel(&dot, 8, 8, PIXEL_INK);
    const Figure figure = {{5, 5, 0}, &dot};
    Scene scene = {.city = &empty, .look = LOOK_COLOUR, .figures = &figure, .figure_count = 1};
    for (scene.backdrop = BACKDROP_LIGHT; scene.backdrop <= BACKDROP_DARK; scene.backdrop++) {
        g_autoptr(Picture) picture =
            scene_picture(&scene, projection_stamp(0, figure.at), ZOOM_ACTUAL);
        const Colour *row = picture_row(picture, 8);
        g_assert_cmphex(row[8], ==, COLOUR_INK);
        g_assert_cmpint(row[7] != row[0], ==, scene.backdrop == BACKDROP_DARK);
    }
}
