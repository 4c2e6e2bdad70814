#include "app/map/map_canvas.h"
#include "game/attempt.h"
#include "ground/view_driver.h"

#include <math.h>

enum { CODE_W = 25 };

/* At (20, 20), looking along y at a wall three cells away. */
static FmGroundCanvas *face_wall(FmWindow *window)
{
    City city = {0};
    for (int x = 15; x <= 25; x++)
        city.columns[23][x] = 3;
    ground_set_city(window, &city);
    FmGroundCanvas *canvas = ground_show(window);
    fm_ground_view_enter(FM_GROUND_VIEW(driver_find(window, "FmGroundView")), (Voxel){20, 20, 0},
                         0);
    DRIVER_WAIT(!canvas->animation);
    return canvas;
}

static bool rests_at(FmGroundCanvas *canvas, int x, int y, int z)
{
    DRIVER_WAIT(!canvas->animation);
    return voxel_equal(place_voxel(canvas->roamer.eye.at), (Voxel){x, y, z});
}

TEST(ground_view, enters_under_the_pointer_and_goes_back_to_the_map)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    GtkWidget *map = driver_find(window, "FmMapCanvas");
    driver_move(map, 300, 330);
    g_assert_nonnull(fm_map_canvas_get_pointer(FM_MAP_CANVAS(map)));
    const Voxel pointed = fm_map_canvas_get_pointer(FM_MAP_CANVAS(map))->stand;
    FmGroundCanvas *canvas = ground_show(window);
    g_assert_true(rests_at(canvas, pointed.x, pointed.y, pointed.z));
    g_autoptr(Picture) picture =
        fm_ground_view_picture(FM_GROUND_VIEW(driver_find(window, "FmGroundView")));
    g_assert_cmpint(picture->width, ==, gtk_widget_get_width(GTK_WIDGET(canvas)));
    g_assert_cmpfloat(fmod(canvas->roamer.eye.heading, QUARTER_TURN), ==, 0);
    driver_screenshot("ground-entered");
    driver_press("Escape");
    g_assert_true(gtk_widget_get_mapped(map));
    g_assert_cmpuint(canvas->animation, ==, 0);
    driver_screenshot("ground-left");
}

TEST(ground_view, walks_turns_and_flies_by_the_keys)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmGroundCanvas *canvas = face_wall(window);
    driver_layout("ru");
    driver_hold_code(CODE_W, TRUE);
    DRIVER_WAIT(canvas->roamer.eye.at.y == 22.5);
    driver_hold_code(CODE_W, FALSE);
    driver_layout("us");
    g_assert_true(rests_at(canvas, 20, 22, 0));

    driver_press("Left");
    DRIVER_WAIT(!canvas->animation);
    g_assert_cmpfloat_with_epsilon(canvas->roamer.eye.heading, 90, 1e-6);
    g_assert_cmpstr(
        gtk_label_get_text(GTK_LABEL(driver_find(driver_find(window, "FmGroundView"), "position"))),
        ==, "20, 22 · height 0 · 90°");

    driver_press("2");
    driver_hold("space", TRUE);
    DRIVER_WAIT(canvas->roamer.eye.at.z > 3);
    driver_unfocus();
    DRIVER_WAIT(!canvas->animation);
    driver_hold("space", FALSE);
    driver_focus(window);
    driver_click(driver_find(window, "ground.gait::walk"));
    g_assert_true(rests_at(canvas, 20, 22, 0));
}

TEST(ground_view, builds_where_it_is_pointed_and_undoes)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmGroundCanvas *canvas = face_wall(window);
    GtkWidget *widget = GTK_WIDGET(canvas);
    const int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    const double cell = sqrt(0.4 * width * height) / 2.5, x = width / 2.0, y = height / 2.0;

    driver_click_at(widget, x - cell, y - 0.8 * cell, RIGHT_BUTTON);
    g_assert_cmpint(driver_game(window)->cities[0].columns[23][21], ==, 1);
    driver_click_at(widget, x + cell, y, LEFT_BUTTON);
    g_assert_cmpint(driver_game(window)->cities[0].columns[22][19], ==, 1);
    driver_screenshot("ground-building");
    driver_press("ctrl+z");
    g_assert_cmpint(driver_game(window)->cities[0].columns[22][19], ==, 0);

    const int blocks = city_count_blocks(&driver_game(window)->cities[0]);
    driver_drag(widget, x, y, x + 100, y + 50, LEFT_BUTTON);
    g_assert_cmpfloat_with_epsilon(canvas->roamer.eye.heading, 338, 1);
    g_assert_cmpfloat_with_epsilon(canvas->roamer.eye.pitch, -11, 1);
    g_assert_cmpint(city_count_blocks(&driver_game(window)->cities[0]), ==, blocks);

    /* Turning by the keys hands the aim to the crosshair. */
    driver_press("Left");
    DRIVER_WAIT(!canvas->animation);
    driver_press("Delete");
    g_assert_cmpint(driver_game(window)->cities[0].columns[23][20], ==, 2);
    driver_press("Return");
    g_assert_cmpint(city_count_blocks(&driver_game(window)->cities[0]), ==, blocks);
}

TEST(ground_view, follows_the_running_game_and_passes_it_the_keys)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmGroundCanvas *canvas = ground_show(window);
    const Voxel start = voxel_of_cell(driver_game(window)->levels.start);
    driver_press("4");
    driver_press("3");
    DRIVER_WAIT(canvas->roamer.gait == GAIT_FOLLOW &&
                voxel_equal(place_voxel(canvas->roamer.eye.at), start));
    driver_hold("Up", TRUE);
    DRIVER_WAIT(!voxel_equal(place_voxel(canvas->roamer.eye.at), start));
    driver_hold("Up", FALSE);
    driver_screenshot("ground-following");

    const State *state = NULL;
    DRIVER_WAIT((state = fm_player_get_state(canvas->followed)) &&
                voxel_equal(place_voxel(canvas->roamer.eye.at),
                            voxel_of_cell(object_cell(&state->objects[OBJECT_PLAYER]))));
    g_assert_false(fm_document_is_modified(canvas->document));
    driver_press("1");
    g_assert_null(canvas->followed);
    g_assert_cmpint(canvas->roamer.gait, ==, GAIT_WALK);
}
