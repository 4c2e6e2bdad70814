#include "app/page.h"
#include "app/pixel_view.h"
#include "app/play/player.h"
#include "game/attempt.h"
#include "game/marker.h"
#include "parts/page_fixture.h"

static const Picture *preview_of(FmWindow *window)
{
    GtkWidget *view = driver_try_find(driver_find(window, "FmLevelsPage"), "FmPixelView");
    return view ? fm_pixel_view_get_picture(FM_PIXEL_VIEW(view)) : NULL;
}

static guint preview_hash(FmWindow *window)
{
    const Picture *picture = preview_of(window);
    guint hash = 0;
    for (int i = 0; picture && i < picture->width * picture->height; i++)
        hash = hash * 31 + picture->pixels[i];
    return hash;
}

TEST(page, a_story_is_typed_wrapped_and_previewed)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    const Rescue before = driver_game(window)->levels.rescues[0];
    driver_click(driver_find(window, "story"));
    DRIVER_WAIT(preview_of(window));
    g_assert_null(driver_try_find(window, "FmMapCanvas"));
    GtkWidget *view = driver_find(window, "FmPixelView");
    g_assert_cmpfloat(fm_pixel_view_get_bounds(FM_PIXEL_VIEW(view)).size.width, ==, 512);
    const guint first_picture = preview_hash(window);
    driver_screenshot("levels-story");

    retype(driver_find(window, "story"), "<b>Quick</b> & \"%s\" now, the windmill!");
    g_assert_cmpstr(driver_game(window)->levels.rescues[0].story, ==,
                    "<b>Quick</b> & \"%s\" now, the    windmill!");
    g_assert_nonnull(driver_find(window, "<b>Quick</b> & \"%s\" now, the windmill!"));
    g_assert_nonnull(driver_find(window, "2 of 8 lines"));
    DRIVER_WAIT(preview_hash(window) != first_picture);
    driver_press("ctrl+z");
    g_assert_cmpstr(driver_game(window)->levels.rescues[0].story, ==, before.story);
    DRIVER_WAIT(preview_hash(window) == first_picture);
    driver_press("Escape");
    g_assert_true(gtk_widget_has_focus(driver_find(window, "FmMapCanvas")));
}

TEST(page, a_draft_says_what_is_wrong_and_waits)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    retype(driver_find(window, "story"), "Hi");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), "Я");
    driver_press("ctrl+a");
    driver_press("ctrl+v");
    DRIVER_WAIT(driver_try_find(window, "problem"));
    g_assert_cmpstr(driver_game(window)->levels.rescues[0].story, ==, "Hi");
    driver_screenshot("levels-draft");
    choose_section(window, "Rescue 2");
    g_assert_null(driver_try_find(window, "problem"));
    g_autofree char *drafts = fm_window_describe_drafts(window);
    g_assert_cmpstr(
        drafts, ==,
        "What you typed for “Rescue 1” is not in the game: the Spectrum has no letter “Я”.");
    choose_section(window, "Rescue 1");
    g_assert_nonnull(driver_find(window, "The Spectrum has no letter “Я”."));
}

TEST(page, the_rules_are_edited_and_undone)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    const Levels *levels = &driver_game(window)->levels;
    choose_section(window, "Rules");
    driver_screenshot("levels-rules");
    retype(driver_find(window, "rescues"), "3");
    retype(driver_find(window, "time"), "750");
    driver_press("Return");
    gtk_widget_grab_focus(driver_find(window, "roof_jump"));
    driver_press("space");
    DRIVER_WAIT(levels->tweaks == TWEAK_ROOF_JUMP);
    g_assert_cmpint(levels->rescue_count, ==, 3);
    g_assert_cmpint(levels->time, ==, 750);
    driver_press("ctrl+z");
    driver_press("ctrl+z");
    g_assert_cmpint(levels->tweaks, ==, 0);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(driver_find(window, "time"))), ==, "1000");

    retype(driver_find(window, "ammo"), "7");
    fm_document_interrupt(fm_window_get_document(window));
    g_assert_cmpint(levels->ammo, ==, 7);
    retype(driver_find(window, "ammo"), "lots");
    driver_press("Return");
    g_assert_cmpint(levels->ammo, ==, 7);
    gtk_editable_set_text(GTK_EDITABLE(driver_find(window, "ammo")), "");
    driver_press("Return");
    g_assert_cmpint(levels->ammo, ==, 7);

    choose_section(window, "Rescue 5");
    driver_screenshot("levels-unplayed");
    driver_click(driver_find(window, "rescue.include"));
    g_assert_cmpint(levels->rescue_count, ==, 5);
}

TEST(page, the_camera_and_the_controls_are_chosen_and_undone)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    const Levels *levels = &driver_game(window)->levels, before = *levels;
    choose_section(window, "Rules");
    AdwComboRow *camera = ADW_COMBO_ROW(driver_find(window, "camera"));
    adw_combo_row_set_selected(camera, !before.camera);
    adw_combo_row_set_selected(ADW_COMBO_ROW(driver_find(window, "controls")), KEY_SCHEME_SINCLAIR);
    g_assert_cmpint(levels->camera, ==, !before.camera);
    g_assert_cmpint(levels->controls, ==, KEY_SCHEME_SINCLAIR);
    driver_screenshot("levels-choices");
    driver_press("ctrl+z");
    driver_press("ctrl+z");
    g_assert_cmpmem(levels, sizeof *levels, &before, sizeof before);
    g_assert_cmpint(adw_combo_row_get_selected(camera), ==, before.camera);
}

TEST(page, a_number_goes_in_as_people_type_it)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    choose_section(window, "Rules");
    GtkWidget *time = driver_find(window, "time");
    static const struct {
        const char *text;
        int time;
    } cases[] = {{"1,500", 1500}, {"700 ", 700}, {" +0800", 800}, {"2 500", 2500}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        retype(time, cases[i].text);
        g_assert_cmpint(driver_game(window)->levels.time, ==, cases[i].time);
        g_assert_null(fm_window_describe_drafts(window));
    }
    driver_press("Up");
    g_assert_cmpint(driver_game(window)->levels.time, ==, 2550);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(time)), ==, "2550");
}

TEST(page, a_number_that_cannot_go_in_is_kept_and_mentioned)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    choose_section(window, "Rules");
    GtkWidget *time = driver_find(window, "time");
    retype(time, "15000");
    driver_press("Return");
    driver_press("Tab");
    g_assert_false(fm_document_is_modified(fm_window_get_document(window)));
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(time)), ==, "15000");
    driver_screenshot("levels-number-draft");
    driver_press("alt+2");
    DRIVER_WAIT(driver_try_find(window, "What you typed for “Time” is not in the game: “15000” is "
                                        "not a whole number from 1 to 9999."));
    driver_press("alt+4");
    gtk_widget_grab_focus(time);
    driver_press("Escape");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(time)), ==, "1000");
    g_assert_null(fm_window_describe_drafts(window));
}

TEST(page, saving_takes_the_typed_number_or_says_why_not)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    g_autofree char *path = test_scratch_path("game.tap");
    choose_section(window, "Rules");
    retype(driver_find(window, "time"), "1,500");
    driver_press("ctrl+s");
    driver_choose_file(path);
    DRIVER_WAIT(driver_try_find(window, "Saved “game.tap”"));
    g_assert_false(fm_document_is_modified(fm_window_get_document(window)));
    g_assert_cmpint(driver_game(window)->levels.time, ==, 1500);

    driver_focus(window);
    retype(driver_find(window, "time"), "7.5");
    driver_press("ctrl+s");
    DRIVER_WAIT(driver_try_find(window, "Saved “game.tap”. What you typed for “Time” is not in the "
                                        "game: “7.5” is not a whole number from 1 to 9999."));
    g_assert_cmpint(driver_game(window)->levels.time, ==, 1500);
}

TEST(page, the_game_is_named_and_reworded)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    choose_section(window, "Name and Wording");
    retype(driver_find(driver_find(window, "FmWordingPanel"), "AdwEntryRow"), "Mill");
    g_assert_cmpstr(driver_game(window)->wording.text[WORDING_TITLE], ==, "Mill");
    g_assert_nonnull(driver_find(window, "4/32"));
    GtkWidget *panel = gtk_widget_get_ancestor(driver_find(window, "Panel"), ADW_TYPE_EXPANDER_ROW);
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(panel), TRUE);
    DRIVER_WAIT(driver_try_find(panel, "AdwEntryRow"));
    retype(driver_find(panel, "AdwEntryRow"), "PEBBLES");
    g_assert_cmpstr(driver_game(window)->wording.text[WORDING_AMMO], ==, "PEBBLE");
    g_assert_nonnull(driver_find(window, "The text has 7 letters, and the most is 6."));
    g_assert_nonnull(driver_find(window, "7/6"));
    driver_screenshot("levels-wording");
}

TEST(page, the_loading_screen_is_removed_and_imported)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    const LoadingScreen *screen = &driver_game(window)->screen, before = *screen;
    g_autofree char *path = test_scratch_path("picture.scr");
    g_assert_true(g_file_set_contents(path, (const char *)before.bytes, SCREEN_FILE_SIZE, NULL));
    choose_section(window, "Loading Screen");
    driver_screenshot("levels-screen");
    driver_click(driver_find(window, "screen.remove"));
    g_assert_false(screen->present);
    g_assert_nonnull(driver_find(window, "This game has no loading screen."));
    driver_click(driver_find(window, "win.import::screen"));
    driver_choose_file(path);
    DRIVER_WAIT(screen->present);
    g_assert_cmpmem(screen, sizeof *screen, &before, sizeof before);
}

TEST(page, a_spot_is_played_from_its_row)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    choose_section(window, "Rescue 2");
    g_autofree char *action = g_strdup_printf("levels.play-spot(%d)", marker_of_spot(1, 2));
    driver_click(driver_find(window, action));
    FmPlayer *player = fm_player_for(fm_window_get_document(window));
    DRIVER_WAIT(fm_player_get_state(player));
    ASSERT_CELL(object_cell(&fm_player_get_state(player)->objects[OBJECT_FRIEND]), 14, 112, 1);
}

TEST(page, a_spots_badge_follows_its_proof)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    FmDocument *document = fm_window_get_document(window);
    Game game = *driver_game(window);
    game.levels.rescue_count = 2;
    fm_document_commit(document, &game, "", NULL);
    choose_section(window, "Rescue 2");
    GtkWidget *badge = driver_find(window, "FmSpotBadge");
    g_assert_null(driver_try_find(badge, "badge.watch"));
    GtkWidget *map = driver_find(window, "FmMapCanvas");
    const int map_width = gtk_widget_get_width(map);
    driver_click(driver_find(window, "proofs.toggle"));
    g_assert_cmpint(gtk_widget_get_width(map), ==, map_width);
    DRIVER_WAIT(driver_try_find(badge, "badge.watch"));
    driver_screenshot("levels-proved");
    retype(driver_find(window, "AdwEntryRow"), "64,10,6");
    DRIVER_WAIT(!driver_try_find(badge, "badge.watch"));
}

TEST(page, the_original_shows_its_room_and_refuses_what_does_not_fit)
{
    g_autofree char *tape = test_real_path("ANTATTCK.TAP");
    if (!tape)
        return;
    g_autoptr(TestWindow) window = levels_window(tape);
    GtkLabel *room = GTK_LABEL(driver_find(window, "room_left"));
    const int at_first = g_ascii_strtoll(gtk_label_get_text(room), NULL, 10);
    retype(driver_find(window, "story"), "Go");
    g_assert_cmpint(g_ascii_strtoll(gtk_label_get_text(room), NULL, 10), >, at_first);

    choose_section(window, "Name and Wording");
    retype(driver_find(driver_find(window, "FmWordingPanel"), "AdwEntryRow"), "abcdefghijk");
    g_assert_nonnull(driver_find(window, "problem"));
    g_assert_cmpstr(driver_game(window)->wording.text[WORDING_TITLE], ==, "abcdefghij");
    g_assert_nonnull(driver_find(window, "11/10"));
    driver_screenshot("levels-original");
    choose_section(window, "Rules");
    g_assert_null(driver_try_find(window, "pace"));
}

TEST(page, levels_that_cannot_be_understood_are_locked)
{
    g_autoptr(GBytes) real = test_real_bytes("ANTATTCK.TAP");
    if (!real)
        return;
    /* Two stories go into another variable, which leaves the checksum as it was. */
    const size_t size = g_bytes_get_size(real);
    g_autofree char *tape = g_memdup2(g_bytes_get_data(real, NULL), size);
    for (size_t at = size - 4, changed = 0; changed < 2; at--)
        if (memcmp(tape + at, "c$=\"", 4) == 0) {
            tape[at] = 'd';
            changed++;
        }
    g_autofree char *path = test_scratch_path("edited.tap");
    g_assert_true(g_file_set_contents(path, tape, size, NULL));

    g_autoptr(TestWindow) window = levels_window(path);
    g_assert_false(gtk_widget_is_sensitive(driver_find(window, "story")));
    driver_press("alt+Right");
    g_assert_false(fm_document_is_modified(fm_window_get_document(window)));
    driver_screenshot("levels-locked");
}

TEST(page, a_rescue_gets_its_own_goals_and_rules)
{
    g_autoptr(TestWindow) window = levels_window(NULL);
    const Levels *levels = &driver_game(window)->levels;
    const Rescue before = levels->rescues[0], *rescue = &levels->rescues[0];
    driver_screenshot("levels-own-closed");
    driver_click(driver_find(window, "Goals"));
    gtk_widget_activate(driver_find(window, "goal_rescue"));
    DRIVER_WAIT(rescue_goals(rescue) == GOAL_ESCAPE);
    driver_settle();
    g_assert_null(driver_try_find(window, "Spots"));
    driver_click(driver_find(window, "goal_collect"));
    g_assert_nonnull(driver_find(window, "Collect, Escape"));
    driver_screenshot("levels-goals");
    adw_expander_row_set_expanded(ADW_EXPANDER_ROW(driver_find(window, "goals_row")), FALSE);
    driver_settle();

    driver_click(driver_find(window, "Own rules"));
    DRIVER_WAIT(driver_is_in_sight(driver_find(window, "own_pace")));
    driver_click(driver_find(window, "own_start"));
    g_assert_cmpmem(&rescue->start, sizeof(Cell), &levels->start, sizeof(Cell));
    driver_settle();
    retype(driver_find(window, "start_entry"), "9,8,2");
    g_assert_true(cell_equal(rescue->start, (Cell){9, 8, 2}));
    retype(driver_find(window, "own_time"), "300");
    retype(driver_find(window, "own_ammo"), "1.5");
    g_assert_nonnull(driver_find(window, "“1.5” is not a whole number from 0 to 255."));
    driver_press("Escape");
    driver_press("Tab");
    driver_press("Tab");
    driver_type("turns");
    driver_screenshot("levels-own-rules");
    g_assert_cmpint(rescue->own, ==, OWN_START | OWN_TIME | OWN_PACE);
    g_assert_cmpint(rescue->time, ==, 300);
    g_assert_cmpint(rescue->pace, ==, PACE_TURNS);
    /* From within the entry. */
    for (int step = 0; step < 9; step++)
        driver_press("ctrl+z");
    g_assert_cmpmem(rescue, sizeof before, &before, sizeof before);

    choose_section(window, "Rules");
    driver_click(driver_find(window, "turns"));
    g_assert_cmpint(levels->pace, ==, PACE_TURNS);
    driver_click(driver_find(window, "turns"));
    g_assert_cmpint(levels->pace, ==, 8);
}
