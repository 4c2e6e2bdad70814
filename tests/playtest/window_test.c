#include "support/driver.h"

#include "app/check/checker.h"
#include "app/play/keymap.h"
#include "app/play/player.h"
#include "app/settings.h"
#include "app/sound/sdl.h"
#include "formats/pictures/png_file.h"
#include "formats/snapshots/library.h"
#include "game/attempt.h"
#include "playtest/animation.h"
#include "playtest/gif_viewer.h"
#include "support/city_in_memory.h"
#include "support/machine.h"
#include "support/pictures.h"
#include <glib/gstdio.h>

static FmPlayer *player_of(FmWindow *window)
{
    return fm_player_for(fm_window_get_document(window));
}

static guint ticks(FmPlayer *player)
{
    return fm_player_get_trail(player)->len;
}

static const Object *hero(FmPlayer *player)
{
    return &fm_player_get_state(player)->objects[OBJECT_PLAYER];
}

static const Progress *progress(FmPlayer *player)
{
    return &fm_player_get_report(player)->progress;
}

static void wait_ticks(FmPlayer *player, guint count)
{
    const guint before = ticks(player);
    DRIVER_WAIT(ticks(player) >= before + count);
}

/* Flat out, on bare ground, with the friend and the ants far away, so that tests are quick. */
static FmPlayer *play_with(FmWindow *window, KeyScheme keys)
{
    FmPlayer *player = player_of(window);
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof *game);
    memset(&game->cities[0], 0, sizeof game->cities[0]);
    game->levels.pace = 0;
    game->levels.controls = keys;
    game->levels.start = (Cell){60, 200, 0};
    g_assert_true(fm_document_commit(fm_window_get_document(window), game, "Clear", NULL));
    driver_press("F5");
    DRIVER_WAIT(ticks(player) > 1);
    return player;
}

static FmPlayer *play(FmWindow *window)
{
    return play_with(window, KEY_SCHEME_ORIGINAL);
}

/* The thread's last report may still be on its way. */
static void pause_game(FmPlayer *player)
{
    driver_press("F6");
    g_assert_true(fm_player_is_paused(player));
    driver_settle();
}

static void assert_standing(FmPlayer *player)
{
    wait_ticks(player, 3);
    const Object before = *hero(player);
    wait_ticks(player, 2);
    g_assert_true(hero(player)->x == before.x && hero(player)->y == before.y);
}

TEST(play, shows_the_game_when_turned_to)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = player_of(window);
    driver_press("alt+5");
    wait_ticks(player, 2);
    g_assert_cmpint(object_cell(hero(player)).x, ==, driver_game(window)->levels.start.x);
    g_assert_cmpint(gtk_widget_get_width(driver_find(window, "FmPlayScreen")), >=, 640);
    driver_screenshot("play");

    driver_click(driver_find(window, "play.person::girl"));
    DRIVER_WAIT(hero(player)->base == FRAME_GIRL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(driver_find(window, "rescue")), 4);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(driver_find(window, "spot")), 2);
    const Cell spot = driver_game(window)->levels.rescues[4].spots[2];
    DRIVER_WAIT(object_cell(&fm_player_get_state(player)->objects[OBJECT_FRIEND]).x == spot.x);
    g_assert_cmphex(hero(player)->base, ==, FRAME_GIRL);

    driver_click_at(driver_find(window, "FmPlayMap"), 16 + 64, 16 + 64, LEFT_BUTTON);
    DRIVER_WAIT(object_cell(hero(player)).y < 100);
    const Cell cell = object_cell(hero(player));
    g_assert_cmpint(ABS(cell.x - 64) + ABS(cell.y - 64), <=, 1);
    g_assert_cmpint(cell.z, ==,
                    g_bit_nth_msf(driver_game(window)->cities[0].columns[cell.y][cell.x], -1) + 1);
    g_assert_false(fm_document_is_modified(fm_window_get_document(window)));
}

TEST(play, keys_go_by_position)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    static const char *const layouts[] = {"us", "fr", "ru"};
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        driver_layout(layouts[i]);
        const uint8_t facing = hero(player)->facing,
                      view = fm_player_get_state(player)->variables.view;
        driver_hold_code(keymap_keycode(KEY_M), TRUE);
        DRIVER_WAIT(hero(player)->facing != facing);
        driver_hold_code(keymap_keycode(KEY_M), FALSE);
        driver_hold_code(keymap_keycode(KEY_W), TRUE);
        driver_hold_code(keymap_keycode(KEY_W), FALSE);
        DRIVER_WAIT(fm_player_get_state(player)->variables.view == (view + 1) % VIEW_COUNT);
    }
}

static const char *last_key_in_row(FmWindow *window, int row)
{
    GtkWidget *line = gtk_widget_get_first_child(driver_find(window, "legend"));
    while (row--)
        line = gtk_widget_get_next_sibling(line);
    return gtk_label_get_label(GTK_LABEL(gtk_widget_get_last_child(line)));
}

TEST(play, the_originals_keys_do_what_the_story_card_says)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    driver_press("p");
    DRIVER_WAIT(fm_player_get_state(player)->variables.view == 2);
    driver_hold("c", TRUE);
    DRIVER_WAIT(hero(player)->flags & FLAG_JUMPING);
    driver_hold("c", FALSE);
    driver_press("space");
    DRIVER_WAIT(fm_player_get_state(player)->variables.view == 0);
    g_assert_cmpstr(last_key_in_row(window, 1), ==, "C");

    driver_click(driver_find(window, "play.key-layout::original"));
    DRIVER_WAIT(g_str_equal(last_key_in_row(window, 0), "V"));
    driver_screenshot("play-original-keys");
    g_settings_reset(fm_settings(), "key-layout");
}

TEST(play, the_games_own_keys_work_beside_the_arrows)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play_with(window, KEY_SCHEME_QAOP);
    const Object start = *hero(player);
    driver_press("q");
    DRIVER_WAIT(hero(player)->x == start.x + 1);
    driver_press("Down");
    DRIVER_WAIT(hero(player)->x == start.x);
    driver_press("x");
    DRIVER_WAIT(fm_player_get_state(player)->variables.view == 1);
    g_assert_cmpstr(last_key_in_row(window, 2), ==, "M");
    g_assert_cmpstr(last_key_in_row(window, 4), ==, "H");
    g_assert_null(driver_try_find(window, "layouts"));
    driver_screenshot("play-qaop");
}

TEST(play, lost_focus_releases_keys)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    driver_hold("Up", TRUE);
    driver_hold("grave", TRUE);
    DRIVER_WAIT(fm_player_get_report(player)->hurrying && hero(player)->flags & FLAG_MOVING);
    driver_unfocus();
    DRIVER_WAIT(!fm_player_get_report(player)->hurrying);
    assert_standing(player);
    driver_hold("Up", FALSE);
    driver_hold("grave", FALSE);

    driver_focus(window);
    driver_hold("Up", TRUE);
    DRIVER_WAIT(hero(player)->flags & FLAG_MOVING);
    driver_press("Tab");
    assert_standing(player);
    driver_hold("Up", FALSE);
}

TEST(play, pauses_steps_rewinds_and_returns)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    wait_ticks(player, 10);
    pause_game(player);
    const guint paused_at = ticks(player);
    const uint8_t facing = hero(player)->facing;
    driver_press("F3");
    driver_press("Up");
    driver_press("F7");
    DRIVER_WAIT(ticks(player) == paused_at + 1);
    g_assert_cmpint(hero(player)->facing, ==, facing - 1);
    driver_press("F7");
    driver_press("F7");
    DRIVER_WAIT(ticks(player) == paused_at + 3);
    g_assert_cmpint(hero(player)->facing, ==, facing - 1);

    driver_hold("BackSpace", TRUE);
    DRIVER_WAIT(ticks(player) == 1);
    driver_hold("BackSpace", FALSE);
    GtkWidget *scrubber = driver_find(window, "scrubber");
    driver_click_at(scrubber, gtk_widget_get_width(scrubber) / 2.0,
                    gtk_widget_get_height(scrubber) / 2.0, LEFT_BUTTON);
    DRIVER_WAIT(ticks(player) > 2 && ticks(player) < paused_at);
    g_assert_true(gtk_widget_is_focus(driver_find(window, "FmPlayScreen")));
    driver_press("F4");
    DRIVER_WAIT(ticks(player) == paused_at);
    g_assert_cmpint(hero(player)->facing, ==, facing);
    driver_screenshot("play-paused");
    driver_press("ctrl+r");
    DRIVER_WAIT(!fm_player_is_paused(player));
}

static gboolean has_block(FmPlayer *player, int x, int y, int z)
{
    g_autoptr(Spectrum) spectrum = fm_player_copy_machine(player);
    City city;
    read_running_city(spectrum, &city);
    return city_has_block(&city, x, y, z);
}

TEST(play, follows_edits_beside_the_editor_and_stops_when_hidden)
{
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    FmPlayer *player = play(window);
    driver_press("alt+1");
    driver_settle();
    const uint64_t hidden_at = progress(player)->frame;
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof *game);
    city_set_block(&game->cities[0], 5, 6, 3, true);
    fm_document_commit(fm_window_get_document(window), game, "Build", NULL);
    driver_settle();
    g_assert_cmpuint(progress(player)->frame, ==, hidden_at);
    g_assert_false(has_block(player, 5, 6, 3));

    driver_press("F9");
    wait_ticks(player, 2);
    g_assert_true(has_block(player, 5, 6, 3));
    driver_press("ctrl+z");
    wait_ticks(player, 2);
    g_assert_false(has_block(player, 5, 6, 3));
    driver_press("F9");
}

TEST(play, watches_a_proof_until_taken_over)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    HeldKeys keys[1000];
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        keys[i] = HELD_V | (i % 4 ? 0 : HELD_M);
    driver_press("alt+1");
    fm_player_watch(player, GTK_WIDGET(window), 1, 3, keys, G_N_ELEMENTS(keys));
    DRIVER_WAIT(progress(player)->following && hero(player)->flags & FLAG_MOVING);
    driver_press("Left");
    DRIVER_WAIT(!progress(player)->following);
    assert_standing(player);
}

TEST(play, goes_full_screen_and_back)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    GListModel *windows = gtk_window_get_toplevels();
    const guint count = g_list_model_get_n_items(windows);
    driver_press("F11");
    driver_dialog("FmPlayScreen");
    driver_hold("Up", TRUE);
    DRIVER_WAIT(hero(player)->flags & FLAG_MOVING);
    driver_screenshot("play-full-screen");
    driver_press("Escape");
    DRIVER_WAIT(g_list_model_get_n_items(windows) == count);
    assert_standing(player);
    driver_hold("Up", FALSE);
}

TEST(play, loads_from_tape_and_says_why_it_cannot_play)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    driver_press("shift+F8");
    driver_click(driver_find(window, "play.load-tape"));
    DRIVER_WAIT(progress(player)->loading && progress(player)->loaded > 0.02);
    driver_screenshot("play-loading");
    g_assert_null(driver_try_find(window, "legend"));
    g_assert_null(driver_try_find(window, "layouts"));
    /* Or on a busy machine the game could be over before its ticks are counted. */
    driver_press("shift+F8");

    g_settings_set_string(fm_settings(), "rom", "/no/such <file>.rom");
    driver_press("F5");
    DRIVER_WAIT(fm_player_get_failure(player));
    g_assert_nonnull(
        strstr(gtk_label_get_text(GTK_LABEL(driver_find(window, "failure"))), "such <file>.rom"));
    driver_screenshot("play-failed");
    g_settings_reset(fm_settings(), "rom");
    driver_press("F5");
    wait_ticks(player, 1);
    g_assert_cmpstr(last_key_in_row(window, 1), ==, "C");
}

TEST(play, takes_a_game_pad_plugged_in_late)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    g_assert_true(sdl_start(SDL_INIT_GAMECONTROLLER));
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    DRIVER_WAIT(hero(player)->flags & FLAG_JUMPING && hero(player)->flags & FLAG_MOVING);

    g_action_group_activate_action(fm_player_get_actions(player), "endless-time", NULL);
    g_action_group_activate_action(fm_player_get_actions(player), "endless-energy", NULL);
    /* The trigger shows that the pad has been read since Start was let go. */
    for (int presses = 1; presses <= 2; presses++) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
        DRIVER_WAIT(fm_player_is_paused(player) == presses % 2 &&
                    fm_player_get_report(player)->hurrying);
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, SDL_RELEASED);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        DRIVER_WAIT(!fm_player_get_report(player)->hurrying);
    }
    wait_ticks(player, 2);
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(index);
    DRIVER_WAIT(!(hero(player)->flags & FLAG_MOVING));
    sdl_stop(SDL_INIT_GAMECONTROLLER);
}

static GBytes *saved_as(const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    driver_choose_file(path);
    DRIVER_WAIT(g_file_test(path, G_FILE_TEST_EXISTS));
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

static GBytes *capture(FmWindow *window, const char *shortcut, const char *name)
{
    driver_press(shortcut);
    return saved_as(name);
}

TEST(play, saves_a_screenshot_a_snapshot_and_a_recording)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    FmPlayer *player = play(window);
    g_autoptr(GBytes) png = capture(window, "F12", "shot.png");
    g_autoptr(Picture) shot = test_read_picture(png, NULL);
    const Picture *shown = fm_player_get_report(player)->picture;
    const size_t size = sizeof(Colour) * shown->width * shown->height;
    g_assert_cmpmem(shot->pixels, sizeof(Colour) * shot->width * shot->height, shown->pixels, size);

    g_autoptr(GBytes) z80 = capture(window, "shift+F12", "moment.z80");
    g_autoptr(Spectrum) saved = test_spectrum_from_snapshot(TEST_ROM_OPENSE, z80);
    g_autoptr(Spectrum) running = fm_player_copy_machine(player);
    g_assert_cmpmem(saved->memory + RAM_START, RAM_SIZE, running->memory + RAM_START, RAM_SIZE);

    g_autoptr(GBytes) rzx = capture(window, "ctrl+F12", "run.rzx");
    g_assert_cmpint(library_identify(rzx), ==, LIBSPECTRUM_ID_RECORDING_RZX);
}

TEST(play, saves_pictures_at_the_chosen_size_and_a_gif_up_to_a_rewind)
{
    g_autoptr(TestWindow) window = driver_window(1024, 850);
    FmPlayer *player = play(window);
    driver_hold("Up", TRUE);
    DRIVER_WAIT(progress(player)->frame > progress(player)->first_frame + 40);
    driver_hold("Up", FALSE);
    fm_player_seek(player, progress(player)->first_frame + 25);
    driver_click(driver_find(window, "Export"));
    driver_screenshot("play-export");
    driver_click(driver_find(window, "3×"));
    g_settings_set_boolean(fm_settings(), "show-border", FALSE);

    g_autoptr(GBytes) png = capture(window, "F12", "shot.png");
    g_autoptr(Picture) shot = test_read_picture(png, NULL);
    g_assert_true(shot->width == 768 && shot->height == 576);
    g_autoptr(GBytes) gif = capture(window, "ctrl+shift+F12", "play.gif");
    g_autoptr(GifViewer) viewer = gif_viewer_new(gif);
    g_assert_cmpfloat_with_epsilon(gif_viewer_seconds(viewer), 0.5, 0.001);
    g_assert_cmpint(gif_viewer_count_frames(viewer), >, 1);
    g_assert_cmpint(gif_viewer_area(viewer, 0).width, ==, 768);
    driver_reset_settings();
}

TEST(play, saves_a_proof_as_a_gif)
{
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    FmDocument *document = fm_window_get_document(window);
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof *game);
    game->levels.rescue_count = 1;
    g_assert_true(fm_document_commit(document, game, "One Rescue", NULL));
    driver_click(driver_find(window, "Check"));
    driver_click(driver_find(window, "Prove"));
    DRIVER_WAIT(driver_try_find(window, "1 of 1 spot proved"));
    driver_settle();
    driver_screenshot("proof-gif");
    driver_click(driver_find(window, "badge.save-gif"));
    g_autoptr(GBytes) gif = saved_as("proof.gif");

    g_autoptr(GArray) keys =
        proof_key_sets(fm_checker_get_proofs(fm_checker_for(document))->keys[0]);
    g_autoptr(Playtest) test =
        playtest_new(fm_document_get_file(document), game, NULL, &(Start){0}, NULL);
    g_autoptr(GBytes) same = animation_of_keys(test, keys, (Framing){true, 1}, NULL, NULL);
    g_assert_true(g_bytes_equal(gif, same));
}

TEST(play, saves_from_full_screen_and_tells_of_a_failure_there)
{
    g_autoptr(TestWindow) window = driver_window(1024, 700);
    play(window);
    driver_press("F11");
    driver_dialog("FmPlayScreen");
    g_autoptr(GBytes) rzx = capture(window, "ctrl+F12", "run.rzx");
    g_assert_cmpint(library_identify(rzx), ==, LIBSPECTRUM_ID_RECORDING_RZX);
    g_autoptr(GBytes) gif = capture(window, "ctrl+shift+F12", "play.gif");
    gif_viewer_free(gif_viewer_new(gif));

    g_autofree char *path = test_scratch_path("run.rzx");
    g_assert_cmpint(g_chmod(path, 0444), ==, 0);
    driver_press("ctrl+F12");
    driver_choose_file(path);
    driver_dialog("The file is read-only.");
    driver_answer("Close");
}

TEST(play, says_how_to_wait_only_in_a_level_of_turns)
{
    const char *hint = "Any spare key waits a turn";
    g_autoptr(TestWindow) window = driver_window(1024, 640);
    play_with(window, KEY_SCHEME_QAOP);
    g_assert_null(driver_try_find(window, hint));
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof *game);
    game->levels.pace = PACE_TURNS;
    g_assert_true(fm_document_commit(fm_window_get_document(window), game, "Turns", NULL));
    DRIVER_WAIT(driver_try_find(window, hint));
}
