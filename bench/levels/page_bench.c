/* The window thread's time for each step of the Levels page's work, with its frame. */
#include "app/map/map_canvas.h"
#include "formats/parts/templates.h"
#include "support/driver.h"
#include "support/timing.h"

enum { STEPS = 40 };

static void report(const char *what, double started, int steps)
{
    g_test_message("%s: %.2f ms", what, (thread_milliseconds() - started) / steps);
}

static void time_drag(const char *what, GtkWidget *canvas, Point from, Button button)
{
    driver_move(canvas, from.x, from.y);
    driver_button(button, TRUE);
    const double started = thread_milliseconds();
    for (int step = 1; step <= STEPS; step++)
        driver_move(canvas, from.x - 8 * step, from.y - 4 * step);
    report(what, started, STEPS);
    driver_button(button, FALSE);
}

TEST(levels, load_the_starter_game)
{
    Game game;
    const double started = thread_milliseconds();
    for (int i = 0; i < STEPS; i++)
        template_load(TEMPLATE_STARTER, &game);
    report("loading the starter game", started, STEPS);
}

TEST(levels, edit_at_1600_by_900)
{
    g_autoptr(TestWindow) window = driver_window(1600, 900);
    driver_press("alt+4");

    GtkWidget *canvas = driver_find(window, "FmMapCanvas");
    const Cell spot = driver_game(window)->levels.rescues[0].spots[0];
    const Point feet =
        fm_map_canvas_project(FM_MAP_CANVAS(canvas), spot.x + 0.5, spot.y + 0.5, spot.z);
    time_drag("dragging a marker", canvas, feet, LEFT_BUTTON);
    g_assert_cmpint(driver_game(window)->levels.rescues[0].spots[0].y, !=, spot.y);
    time_drag("panning", canvas, feet, MIDDLE_BUTTON);

    gtk_widget_grab_focus(driver_find(window, "story"));
    const double started = thread_milliseconds();
    for (int i = 0; i < STEPS; i++)
        driver_press("BackSpace");
    report("a key in a story", started, STEPS);
}

/* The keys in turn, over and over. */
static void time_keys(const char *what, const char *const *keys)
{
    const int count = g_strv_length((char **)keys);
    const double started = thread_milliseconds();
    for (int i = 0; i < STEPS; i++)
        driver_press(keys[i % count]);
    report(what, started, STEPS);
}

#define TIME_KEYS(what, ...) time_keys(what, (const char *[]){__VA_ARGS__, NULL})

TEST(levels, rescues_at_1600_by_900)
{
    g_autoptr(TestWindow) window = driver_window(1600, 900);
    driver_press("alt+4");
    TIME_KEYS("a key that does nothing, for the driver's own share", "F7");
    TIME_KEYS("adding or removing a spot", "s", "Delete");
    TIME_KEYS("hiding or showing the upper layers", "i");
    TIME_KEYS("between the story's screen and the map", "F2", "Escape");
    TIME_KEYS("moving a rescue", "ctrl+shift+Page_Down", "ctrl+shift+Page_Up");
    driver_press("shift+Delete");
    TIME_KEYS("adding or removing a rescue", "r", "shift+Delete");
    GtkWidget *sidebar = driver_find(window, "FmLevelsSidebar");
    driver_click(driver_find(sidebar, "Rescue 2"));
    TIME_KEYS("choosing another rescue", "Down", "Up");

    driver_click(driver_find(sidebar, "Rescue 1"));
    double started = thread_milliseconds();
    driver_press("Up");
    report("first showing the overview", started, 1);
    TIME_KEYS("between the overview and a rescue", "Down", "Up");
}
