/* Things, chasers and several cities, placed through the window. */
#include "app/map/map_draw.h"
#include "app/messages/messages_page.h"
#include "app/play/player.h"
#include "app/play/trail_layer.h"
#include "app/settings.h"
#include "city/studio.h"
#include "game/placing.h"
#include "rules/simulation.h"

#define assert_cell(cell, ...) g_assert_true(cell_equal(cell, (Cell){__VA_ARGS__}))

static const Rescue *level_of(FmWindow *window)
{
    const Showing showing = fm_document_get_showing(fm_window_get_document(window));
    return &driver_game(window)->levels.rescues[showing.level];
}

static void click(FmWindow *window, const char *name)
{
    driver_click(driver_find(window, name));
}

static void take(FmWindow *window, int kind)
{
    g_autofree char *action = g_strdup_printf("things.take(%d)", kind);
    click(window, action);
}

/* A wall two high along y = 60, from x = 62 to 72, and no markers near it. */
static TestWindow *wall_window(void)
{
    TestWindow *window = driver_window(1100, 640);
    FmDocument *document = fm_window_get_document(window);
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof *game);
    game->cities[0] = (City){0};
    memset(&game->cities[0].columns[60][62], 3, 11);
    for (Marker marker = 0; marker < MARKER_FIRST_OWN_START; marker++)
        if (marker_exists(&game->levels, marker))
            marker_set_cell(&game->levels, marker, (Cell){marker, 2, 0});
    fm_document_commit(document, game, "Wall", NULL);
    fm_map_canvas_centre_on(studio_canvas(window), 62, 60);
    driver_settle();
    return window;
}

/* At the middle of the side of the wall that faces the eye. */
static void point_at_wall(FmWindow *window, int x, int z)
{
    studio_point(window, x, 60.5, z + 0.5);
}

static void click_wall(FmWindow *window, int x, int z)
{
    point_at_wall(window, x, z);
    driver_button(LEFT_BUTTON, TRUE);
    driver_button(LEFT_BUTTON, FALSE);
}

TEST(things, are_placed_changed_and_erased_on_the_city_page)
{
    g_autoptr(TestWindow) window = wall_window();
    driver_screenshot("things-closed");
    driver_press("shift+t");
    const Rescue *level = level_of(window);
    studio_drag(window, (Voxel){60, 66, 0}, 65, 66, LEFT_BUTTON);
    g_assert_cmpint(level->thing_count, ==, 6);
    driver_press("ctrl+z");
    g_assert_cmpint(level->thing_count, ==, 0);
    driver_press("ctrl+shift+z");
    studio_click(window, 65, 66, 0.5, RIGHT_BUTTON);
    g_assert_cmpint(level->thing_count, ==, 5);
    assert_cell(level->things[4].cell, 64, 66, 0);

    take(window, THING_KEY);
    click(window, "things.number(3)");
    studio_click(window, 58, 62, 0, LEFT_BUTTON);
    take(window, THING_DOOR);
    click_wall(window, 64, 0);
    g_assert_cmpint(level->things[6].number, ==, 3);
    assert_cell(level->things[6].cell, 64, 60, 0);
    take(window, THING_SWITCH);
    studio_click(window, 70, 66, 0, LEFT_BUTTON);
    driver_press("shift+n");
    click_wall(window, 69, 0);
    assert_cell(level->things[8].cell, 69, 60, 0);
    driver_press("shift+r");
    click_wall(window, 71, 1);
    assert_cell(level->things[9].cell, 71, 61, 1);
    g_assert_cmpint(city_count_blocks(studio_city(window)), ==, 22);

    take(window, THING_PORTAL);
    studio_drag(window, (Voxel){62, 69, 0}, 68, 55, LEFT_BUTTON);
    studio_click(window, 66, 69, 0, LEFT_BUTTON);
    g_assert_cmpint(level->thing_count, ==, 13);
    g_assert_cmpint(level->things[11].number, ==, 1);
    g_assert_cmpint(level->things[12].number, ==, 2);

    take(window, PIECE_GUARD);
    studio_drag(window, (Voxel){62, 63, 0}, 66, 63, LEFT_BUTTON);
    g_assert_cmpint(level->chaser_count, ==, ANT_COUNT + 1);
    g_assert_cmpint(level->chasers[ANT_COUNT].facing, ==, FACING_X_UP);
    studio_point(window, 68, 64, 0);
    driver_screenshot("things-placing");

    /* A tool takes the place of the piece in hand, and a piece is still to be had with it. */
    driver_press("b");
    studio_click(window, 62, 63, 0.5, LEFT_BUTTON);
    studio_keys("shift+u shift+u alt+Right");
    click(window, "things.facing(2)");
    g_assert_cmpint(level->chasers[ANT_COUNT].period, ==, 4);
    g_assert_cmpint(level->chasers[ANT_COUNT].facing, ==, FACING_Y_DOWN);
    assert_cell(level->chasers[ANT_COUNT].home, 63, 63, 0);
    studio_keys("shift+n");
    g_assert_cmpint(level->chasers[ANT_COUNT].kind, ==, CHASER_ZOMBIE);
    g_assert_cmpint(level->chasers[ANT_COUNT].period, ==, 4);
    driver_screenshot("things-chaser");
    driver_press("Delete");
    g_assert_cmpint(level->chaser_count, ==, ANT_COUNT);
    click(window, "things.remove-chasers");
    g_assert_cmpint(placing_chaser_count(&driver_game(window)->levels, 0), ==, 0);
    studio_click(window, 58, 62, 0.5, LEFT_BUTTON);
    studio_keys("alt+Page_Up alt+Page_Up");
    assert_cell(level->things[5].cell, 58, 62, 2);
    driver_screenshot("things-selected");
    studio_click(window, 67, 63, 0, LEFT_BUTTON);
    g_assert_cmpint(city_count_blocks(studio_city(window)), ==, 23);
    click(window, "things.remove-things");
    g_assert_cmpint(level->thing_count, ==, 0);
    driver_press("ctrl+z");
    assert_cell(level->things[5].cell, 58, 62, 2);

    studio_keys("t");
    driver_screenshot("things-top");
    studio_keys("t");
    studio_point(window, 64, 70, 0);
    studio_keys("v");
    driver_screenshot("things-ground");
    studio_keys("4");
    driver_screenshot("things-radar");
}

TEST(things, a_taken_place_and_a_buried_thing_are_told)
{
    g_autoptr(TestWindow) window = wall_window();
    const Rescue *level = level_of(window);
    driver_press("shift+t");
    studio_drag(window, (Voxel){62, 66, 0}, 63, 66, LEFT_BUTTON);
    driver_press("Escape");
    studio_click(window, 62, 66, 0.5, LEFT_BUTTON);
    driver_press("alt+Right");
    assert_cell(level->things[0].cell, 62, 66, 0);
    DRIVER_WAIT(driver_try_find(window, "That place is taken: Treasure is there"));
    driver_press("l");
    studio_drag(window, (Voxel){62, 70, 0}, 62, 63, LEFT_BUTTON);
    g_assert_nonnull(driver_find(window, "Treasure at 62,66,0 is inside a block"));
    driver_screenshot("things-buried");
    driver_press("ctrl+z");
    g_assert_null(driver_try_find(window, "warning"));
}

TEST(things, a_full_flip_takes_its_block_along_but_not_out_of_its_own_wall)
{
    g_autoptr(TestWindow) window = wall_window();
    const Rescue *level = level_of(window);
    const City *city = studio_city(window);
    driver_press("shift+t");
    take(window, THING_FLIP);
    click_wall(window, 66, 0);
    driver_press("Escape");
    click_wall(window, 66, 0);
    driver_press("alt+Right");
    assert_cell(level->things[0].cell, 67, 60, 0);
    g_assert_true(city_has_block(city, 66, 60, 0));
    driver_press("alt+Down");
    g_assert_true(city_has_block(city, 67, 61, 0) && !city_has_block(city, 67, 60, 0));

    studio_point(window, 67, 61, 0.5);
    driver_button(LEFT_BUTTON, TRUE);
    studio_point(window, 64, 66, 0);
    driver_button(LEFT_BUTTON, FALSE);
    assert_cell(level->things[0].cell, 64, 66, 0);
    g_assert_true(city_has_block(city, 64, 66, 0));
    g_assert_cmpint(city_count_blocks(city), ==, 22);
    driver_hold("ctrl", TRUE);
    studio_drag(window, (Voxel){64, 66, 0}, 68, 68, LEFT_BUTTON);
    driver_hold("ctrl", FALSE);
    g_assert_true(city_has_block(city, 64, 66, 0) && city_has_block(city, 68, 68, 0));
}

/* As docs/things.md tells it, and then with a sign, and a chaser that comes during play. */
static void assert_tag_stays_whole_at_the_edge(FmMapCanvas *canvas)
{
    cairo_surface_t *record = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cairo = cairo_create(record);
    fm_map_draw_label(canvas, cairo, (Point){2, 50}, "A step 2 blocks high", MAP_RED);
    double left, top, width, height;
    cairo_recording_surface_ink_extents(record, &left, &top, &width, &height);
    g_assert_cmpfloat(width, >, 50);
    g_assert_cmpfloat_with_epsilon(left, 0, 1.5);
    cairo_destroy(cairo);
    cairo_surface_destroy(record);
}

TEST(things, make_a_first_puzzle)
{
    g_autoptr(TestWindow) window = wall_window();
    const Rescue *level = level_of(window);
    studio_set_city(window, &(City){0});
    studio_keys("plus r period");
    studio_drag(window, (Voxel){60, 54, 0}, 67, 60, LEFT_BUTTON);
    driver_press("shift+t");
    studio_click(window, 65, 56, 0, LEFT_BUTTON);
    take(window, THING_DOOR);
    click_wall(window, 63, 0);
    take(window, THING_KEY);
    studio_click(window, 66, 66, 0, LEFT_BUTTON);
    take(window, THING_SIGN);
    studio_click(window, 62, 64, 0, LEFT_BUTTON);
    g_assert_cmpint(level->thing_count, ==, 4);
    assert_cell(level->things[1].cell, 63, 60, 0);
    studio_click(window, 62, 64, 0.5, LEFT_BUTTON);
    driver_screenshot("puzzle-light");
    g_settings_set_string(fm_settings(), "color-scheme", "dark");
    driver_settle();
    driver_screenshot("puzzle-dark");
    click(window, "things.write-message");
    FmMessagesPage *messages = FM_MESSAGES_PAGE(fm_window_get_page(window));
    g_assert_cmpint(fm_messages_page_get_editor(messages)->number, ==, level->things[3].number);
    driver_screenshot("puzzle-message");

    studio_keys("alt+4");
    click(window, "Goals");
    gtk_widget_activate(driver_find(window, "goal_collect"));
    DRIVER_WAIT(rescue_goals(level) & GOAL_COLLECT);
    gtk_widget_activate(driver_find(window, "goal_rescue"));
    DRIVER_WAIT(rescue_goals(level) == GOAL_COLLECT);
    fm_map_canvas_centre_on(studio_canvas(window), 62, 60);
    driver_settle();
    driver_screenshot("puzzle-levels");
    assert_tag_stays_whole_at_the_edge(studio_canvas(window));

    FmPlayer *player = fm_player_for(fm_window_get_document(window));
    studio_keys("alt+1 F9");
    fm_player_play_from(player, GTK_WIDGET(window), (Cell){64, 64, 0});
    DRIVER_WAIT(fm_player_get_trail(player)->len > 2);
    fm_map_canvas_centre_on(studio_canvas(window), 62, 63);
    take(window, PIECE_GUARD);
    studio_click(window, 66, 63, 0, LEFT_BUTTON);
    DRIVER_WAIT(fm_player_get_state(player) &&
                state_object_count(fm_player_get_state(player)) == OBJECT_COUNT + 1);
    driver_screenshot("puzzle-play");
    driver_reset_settings();
}

TEST(things, go_with_a_copied_building_and_say_when_there_is_no_room)
{
    g_autoptr(TestWindow) window = wall_window();
    const Rescue *level = level_of(window);
    driver_press("shift+t");
    studio_drag(window, (Voxel){62, 60, 2}, 72, 60, LEFT_BUTTON);
    g_assert_cmpint(level->thing_count, ==, 11);
    driver_press("Escape");
    click_wall(window, 66, 0);
    studio_keys("ctrl+x");
    g_assert_cmpint(level->thing_count, ==, 0);
    studio_keys("ctrl+z");
    for (int copy = 1; copy <= 5; copy++) {
        studio_point(window, 65, 60 + 2 * copy, 0);
        driver_press("ctrl+v");
        DRIVER_WAIT(level->thing_count == MIN(11 + 11 * copy, THING_MAX_COUNT));
    }
    DRIVER_WAIT(driver_try_find(window, "There was no room here for 2 of the things and chasers"));
    g_assert_cmpint(level->things[11].cell.z, ==, 2);
}

TEST(things, are_placed_by_keys_and_dragged_on_the_levels_page)
{
    g_autoptr(TestWindow) window = wall_window();
    studio_keys("alt+4 ctrl+bracketright");
    const Rescue *level = level_of(window);
    g_assert_true(level == &driver_game(window)->levels.rescues[1]);
    fm_map_canvas_go_to(studio_canvas(window), 64, 64);
    studio_keys("shift+t shift+n shift+n shift+n shift+n shift+u Return Right Right Return");
    g_assert_cmpint(level->thing_count, ==, 2);
    g_assert_cmpint(level->things[0].kind * 10 + level->things[0].number, ==, THING_KEY * 10 + 2);
    studio_keys("BackSpace Escape");
    g_assert_cmpint(level->thing_count, ==, 1);

    driver_hold("ctrl", TRUE);
    studio_drag(window, (Voxel){64, 64, 0}, 67, 66, LEFT_BUTTON);
    driver_hold("ctrl", FALSE);
    assert_cell(level->things[0].cell, 64, 64, 0);
    assert_cell(level->things[1].cell, 67, 66, 0);
    click(window, "things.number(4)");
    g_assert_cmpint(level->things[1].number, ==, 4);
    driver_screenshot("things-levels");
    const int spots = rescue_spot_count(level);
    driver_press("Delete");
    g_assert_cmpint(level->thing_count, ==, 1);
    g_assert_cmpint(rescue_spot_count(level), ==, spots);

    studio_keys("ctrl+bracketright ctrl+z");
    g_assert_true(level_of(window) == level);
    g_assert_cmpint(level->thing_count, ==, 2);
}

TEST(cities, are_added_built_in_and_removed)
{
    g_autoptr(TestWindow) window = wall_window();
    FmDocument *document = fm_window_get_document(window);
    const Game *game = driver_game(window);
    GtkWidget *page = driver_find(window, "FmCityPage");
    g_assert_null(driver_try_find(window, "city.show-city(0)"));
    gtk_widget_activate_action(page, "city.add-city", NULL);
    driver_settle();
    studio_click(window, 64, 64, 0, LEFT_BUTTON);
    g_assert_cmpint(city_count_blocks(&game->cities[1]), ==, 1);
    g_assert_cmpint(city_count_blocks(&game->cities[0]), ==, 22);
    driver_screenshot("cities-bare");
    click(window, "things.add-level");
    g_assert_cmpint(level_of(window)->city, ==, 1);
    g_assert_cmpint(game->levels.rescue_count, ==, 11);

    studio_keys("alt+4 shift+F5");
    DRIVER_WAIT(driver_try_find(window, "From its own start"));
    studio_keys("alt+1");

    click(window, "city.show-city(0)");
    g_assert_cmpint(fm_document_get_showing(document).level, ==, 0);
    gtk_widget_activate_action(page, "city.duplicate-city", NULL);
    g_assert_cmpint(game->levels.rescues[10].city, ==, 2);
    g_assert_cmpint(city_count_blocks(fm_document_get_city(document)), ==, 22);
    gtk_widget_activate_action(page, "city.remove-city", NULL);
    studio_keys("ctrl+Page_Up");
    g_assert_cmpint(fm_document_get_showing(document).city, ==, 0);
    studio_keys("ctrl+z");
    g_assert_cmpint(fm_document_get_showing(document).city, ==, 1);
    studio_keys("ctrl+Page_Down");
    g_assert_cmpint(fm_document_get_showing(document).level, ==, 10);
    driver_screenshot("cities-three");

    g_autofree char *path = test_scratch_path("third.bin");
    gtk_widget_activate_action(page, "win.export", "s", "city");
    driver_choose_file(path);
    DRIVER_WAIT(g_file_test(path, G_FILE_TEST_EXISTS));
    driver_focus(window);
    studio_keys("ctrl+Page_Up");
    gtk_widget_activate_action(page, "win.import", "s", "city");
    driver_choose_file(path);
    DRIVER_WAIT(city_count_blocks(&game->cities[1]) == 1);
    g_assert_cmpint(city_count_blocks(&game->cities[0]), ==, 22);
}

static void count_call(int *count)
{
    ++*count;
}

TEST(cities, f5_and_the_trail_go_by_the_one_on_the_map)
{
    g_autoptr(TestWindow) window = wall_window();
    FmDocument *document = fm_window_get_document(window);
    FmPlayer *player = fm_player_for(document);
    gtk_widget_activate_action(driver_find(window, "FmCityPage"), "city.add-city", NULL);
    driver_settle();
    click(window, "things.add-level");
    const Cell start = level_of(window)->start;
    const Point at = fm_map_canvas_project(studio_canvas(window), start.x, start.y, start.z);
    g_assert_true(gtk_widget_contains(GTK_WIDGET(studio_canvas(window)), at.x, at.y));
    driver_press("F5");
    g_assert_cmpint(fm_player_get_start(player)->rescue, ==, 10);
    fm_player_play_rescue(player, GTK_WIDGET(window), 2, 0);
    driver_press("F5");
    g_assert_cmpint(fm_player_get_start(player)->rescue, ==, 2);

    int redraws = 0;
    GObject *trail = fm_document_get_companion(document, FM_TYPE_TRAIL_LAYER);
    const gulong counter =
        g_signal_connect_swapped(trail, "changed", G_CALLBACK(count_call), &redraws);
    fm_document_show_city(document, 0);
    g_signal_handler_disconnect(trail, counter);
    g_assert_cmpint(redraws, ==, 1);
}

TEST(cities, and_things_are_not_offered_on_the_original_engine)
{
    g_autofree char *path = test_real_path("ANTATTCK.TAP");
    if (!path)
        return;
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    driver_press("shift+t");
    driver_open(window, path);
    driver_press("shift+t");
    g_assert_null(driver_try_find(window, "FmPalette"));
    g_assert_null(driver_try_find(window, "FmCitySwitcher"));
    g_assert_null(driver_try_find(window, "Place"));
}
