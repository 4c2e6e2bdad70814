/* A sitting at the window, on the starter and on a full 128K game. Each step gives the CPU time of
 * the window's thread, the most of it that passed without a look at the user's input, and the CPU
 * time of all threads. */
#include "app/import/importing.h"
#include "app/look/look_page.h"
#include "app/play/player.h"
#include "formats/parts/folder.h"
#include "full_game.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/timing.h"

enum { REPEATS = 10, PAUSE_MS = 700 };

static double began, process_began, polled, longest_stall;

static int poll_and_note_stall(GPollFD *files, guint count, int timeout)
{
    longest_stall = MAX(longest_stall, thread_milliseconds() - polled);
    const int ready = g_poll(files, count, timeout);
    polled = thread_milliseconds();
    return ready;
}

static void begin(void)
{
    began = polled = thread_milliseconds();
    process_began = clock_milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    longest_stall = 0;
}

static void report(const char *what, int repeats)
{
    driver_settle();
    g_test_message("%-36s %6.1f ms, at most %5.1f at once; %6.1f in all", what,
                   (thread_milliseconds() - began) / repeats, longest_stall,
                   (clock_milliseconds(CLOCK_PROCESS_CPUTIME_ID) - process_began) / repeats);
    begin();
}

static void set_true(gpointer flag)
{
    *(bool *)flag = true;
}

static void pause_for_a_moment(void)
{
    bool over = false;
    g_timeout_add_once(PAUSE_MS, set_true, &over);
    while (!over)
        g_main_context_iteration(NULL, TRUE);
}

static void pause_as_a_user_does(const char *what)
{
    pause_for_a_moment();
    report(what, 1);
}

static void time_key(const char *what, const char *key, int repeats)
{
    begin();
    for (int i = 0; i < repeats; i++)
        driver_press(key);
    report(what, repeats);
}

static void time_city(FmWindow *window)
{
    GtkWidget *canvas = driver_find(window, "FmMapCanvas");
    driver_press("b");
    begin();
    for (int i = 0; i < REPEATS; i++)
        driver_click_at(canvas, 500 + 20 * i, 400, LEFT_BUTTON);
    report("a block", REPEATS);
    g_assert_true(fm_document_is_modified(fm_window_get_document(window)));
    time_key("  undoing it", "ctrl+z", REPEATS - 1);
    time_key("the next city", "ctrl+Page_Down", CITY_MAX_COUNT);
    driver_press("ctrl+a");
    time_key("flipping the whole city", "x", 1);
    time_key("  undoing it", "ctrl+z", 1);
    driver_press("Escape");
    begin();
    driver_press("ctrl+s");
    DRIVER_WAIT(!fm_document_is_modified(fm_window_get_document(window)));
    report("saving", 1);
}

static void time_look(FmWindow *window)
{
    time_key("first showing Look, with Colours", "alt+6", 1);
    for (int tab = 1; tab < FM_LOOK_TAB_COUNT; tab++) {
        g_autofree char *what = g_strconcat("first showing ", fm_look_tabs[tab].title, NULL);
        driver_show_look(window, fm_look_tabs[tab].name);
        report(what, 1);
    }
}

static void time_click(const char *what, gpointer root, const char *name)
{
    begin();
    driver_click(driver_find(root, name));
    report(what, 1);
}

static void time_levels(FmWindow *window)
{
    time_key("first showing Levels", "alt+4", 1);
    pause_as_a_user_does("  and its findings");
    driver_press("n");
    time_key("moving a marker", "alt+Left", REPEATS);
    time_key("  undoing it", "ctrl+z", 1);
    GtkWidget *sidebar = driver_find(window, "FmLevelsSidebar");
    time_click("first showing Rules", sidebar, "Rules");
    time_click("first showing Wording", sidebar, "Name and Wording");
    time_click("first showing Start and Ants", sidebar, "Start and Ants");
    driver_click(driver_find(sidebar, "Rescue 1"));
    time_key("the next level", "Down", 5);
    pause_as_a_user_does("  and its findings");
}

static void time_play(FmWindow *window)
{
    FmPlayer *player = fm_player_for(fm_window_get_document(window));
    driver_press("alt+1");
    begin();
    driver_press("F5");
    DRIVER_WAIT(fm_player_get_state(player) || fm_player_get_failure(player));
    g_assert_cmpstr(fm_player_get_failure(player), ==, NULL);
    report("F5", 1);
    time_key("the game beside the editor", "F9", 1);
    GtkWidget *canvas = driver_find(window, "FmMapCanvas");
    driver_press("b");
    begin();
    for (int i = 0; i < REPEATS; i++)
        driver_click_at(canvas, 300 + 20 * i, 500, LEFT_BUTTON);
    report("a block, with the game running", REPEATS);
    driver_press("F9");
}

/* From the chooser's closing to the file's being there, with what came before the chooser apart. */
static void time_export(FmWindow *window, const char *what, const char *action, const char *target,
                        const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    begin();
    gtk_widget_activate_action(GTK_WIDGET(fm_window_get_page(window)), action, target ? "s" : NULL,
                               target);
    GtkWidget *chooser = driver_dialog("GtkFileChooserDialog");
    report("GTK's chooser of files", 1);
    g_signal_connect(chooser, "hide", begin, NULL);
    driver_choose_file(path);
    DRIVER_WAIT(g_file_test(path, G_FILE_TEST_EXISTS));
    report(what, 1);
}

/* The check of a full game outlasts its window. */
static void wait_for_other_threads(void)
{
    enum { IDLE_MS = 10 };
    do {
        begin();
        pause_for_a_moment();
    } while (clock_milliseconds(CLOCK_PROCESS_CPUTIME_ID) - process_began > IDLE_MS);
}

static void time_exports(const Game *game)
{
    g_autofree char *path = test_save_game(game);
    g_main_context_set_poll_func(NULL, poll_and_note_stall);
    g_autoptr(TestWindow) window = driver_window(1600, 900);
    driver_open(window, path);
    wait_for_other_threads();
    time_export(window, "  and a web page", "win.export-page", NULL, "out.html");
    time_export(window, "  and a WAV", "win.save-as", NULL, "out.wav");
    time_export(window, "  and the city as a model", "win.export", "city", "out.vox");
    time_export(window, "  and the sprites", "win.export", "sprites", "sprites.png");
    time_export(window, "  and the levels", "win.export", "levels", "out.ini");
    time_export(window, "  and a picture of the whole city", "city.picture", "city", "city.png");
}

static void time_folder_import(FmWindow *window)
{
    FmDocument *document = fm_window_get_document(window);
    g_auto(ShellResult) result = test_shell("formicary-cli export game.tap all folder");
    g_assert_cmpint(result.status, ==, 0);
    g_autofree char *path = test_scratch_path("folder");
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_assert_true(fm_document_is_modified(document));
    begin();
    fm_import(GTK_WINDOW(window), document, folder, FOLDER_PART_NAME);
    DRIVER_WAIT(!fm_document_is_modified(document));
    report("importing the folder", 1);
}

static void time_sitting(const Game *game)
{
    g_autofree char *path = test_save_game(game);
    g_main_context_set_poll_func(NULL, poll_and_note_stall);
    begin();
    g_autoptr(TestWindow) window = driver_window(1600, 900);
    report("a new window", 1);
    driver_open(window, path);
    report("opening", 1);
    pause_as_a_user_does("  and getting ready to play");
    time_city(window);

    time_key("first showing Sprites", "alt+2", 1);
    time_look(window);
    time_key("first showing Messages", "alt+3", 1);
    time_click("first showing Music", window, "Music");
    time_levels(window);
    time_key("Sprites again", "alt+2", 1);
    time_key("Messages again", "alt+3", 1);
    time_key("Levels again", "alt+4", 1);
    time_play(window);
    time_folder_import(window);
    time_key("first showing the main menu", "F10", 1);
}

TEST(journey, starter)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    time_sitting(game);
}

TEST(journey, full_game)
{
    g_autofree Game *game = full_game_new();
    time_sitting(game);
}

/* Last, because GTK's chooser loads much that the pages would otherwise have to. */
TEST(exports, starter)
{
    g_autofree Game *game = g_new(Game, 1);
    template_load(TEMPLATE_STARTER, game);
    time_exports(game);
}

TEST(exports, full_game)
{
    g_autofree Game *game = full_game_new();
    time_exports(game);
}
