/* From sending an event to the X server until it holds the frame that shows it, at 1600x900. */
#include "city/studio.h"
#include "support/timing.h"

enum { ROUNDS = 24, FRAME_MICROSECONDS = 17000 };

typedef struct {
    FmWindow *window;
    GtkWidget *canvas;
    double started, started_busy;
    bool timing, happened;
    int count;
    double times[ROUNDS], busy[ROUNDS];
} Watch;

typedef void Step(Watch *watch, int round);

static void on_happened(Watch *watch)
{
    watch->happened = true;
}

static void on_painted(Watch *watch)
{
    if (!watch->timing || !watch->happened)
        return;
    gdk_display_sync(gtk_widget_get_display(watch->canvas));
    watch->times[watch->count] = clock_milliseconds(CLOCK_MONOTONIC) - watch->started;
    watch->busy[watch->count++] = thread_milliseconds() - watch->started_busy;
    watch->timing = false;
}

/* The next event is the one that is timed. The pause keeps the wait for the display's next
 * refresh out of the figure. */
static void start(Watch *watch)
{
    g_usleep(2 * FRAME_MICROSECONDS);
    watch->timing = true;
    watch->happened = false;
    watch->started = clock_milliseconds(CLOCK_MONOTONIC);
    watch->started_busy = thread_milliseconds();
}

static void measure(Watch *watch, const char *name, Step *step, gpointer source, const char *signal)
{
    const gulong handler = g_signal_connect_swapped(source, signal, G_CALLBACK(on_happened), watch);
    watch->count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        step(watch, round);
        DRIVER_WAIT(!watch->timing);
    }
    g_signal_handler_disconnect(source, handler);
    const double middle = median(watch->times, ROUNDS);
    g_test_message("  %-22s median %5.1f ms (%.1f to %.1f); the window's own work %4.1f ms", name,
                   middle, watch->times[0], watch->times[ROUNDS - 1], median(watch->busy, ROUNDS));
}

static void move(Watch *watch, int round)
{
    start(watch);
    driver_move(watch->canvas, 400 + 17 * round, 300 + 7 * round);
}

static void dab(Watch *watch, int round)
{
    driver_move(watch->canvas, 300 + 23 * round, 650);
    driver_button(RIGHT_BUTTON, TRUE);
    start(watch);
    driver_button(RIGHT_BUTTON, FALSE);
}

static void wheel(Watch *watch, int round)
{
    /* Out to a third, and in to four times. */
    const Button button = (round + 3) / 5 % 2 ? WHEEL_UP : WHEEL_DOWN;
    start(watch);
    driver_button(button, TRUE);
    driver_button(button, FALSE);
}

static void turn(Watch *watch, int round)
{
    start(watch);
    driver_press("w");
}

static void paste(Watch *watch, int round)
{
    driver_press("ctrl+a");
    driver_press("Delete");
    driver_hold("ctrl", TRUE);
    start(watch);
    driver_press("v");
    driver_hold("ctrl", FALSE);
}

static void pick(Watch *watch, int round)
{
    driver_press("Escape");
    studio_point(watch->window, 64, 64, column_height(studio_city(watch->window)->columns[64][64]));
    driver_button(LEFT_BUTTON, TRUE);
    start(watch);
    driver_button(LEFT_BUTTON, FALSE);
}

static void turn_blocks(Watch *watch, int round)
{
    start(watch);
    driver_press("z");
}

static void undo(Watch *watch, int round)
{
    driver_hold("ctrl", TRUE);
    start(watch);
    driver_press("z");
    driver_hold("ctrl", FALSE);
}

static void pull(Watch *watch, int round)
{
    start(watch);
    studio_point(watch->window, round % 2 ? 120 : 110, round % 2 ? 120 : 110, 0);
}

/* A drag from a point on the ground to near the far corner of the city, which is then cancelled. */
static void measure_pull(Watch *watch, const char *name, double x, double y, Button button)
{
    studio_point(watch->window, x, y, 0);
    driver_button(button, TRUE);
    measure(watch, name, pull, watch->canvas, "pointed");
    driver_press("Escape");
    driver_button(button, FALSE);
}

static void measure_drag(Watch *watch, const char *name, Button button)
{
    driver_move(watch->canvas, 380, 290);
    driver_button(button, TRUE);
    measure(watch, name, move, watch->canvas, "pointed");
    driver_button(button, FALSE);
}

static void measure_city(const char *name, const City *city)
{
    g_autoptr(TestWindow) window = driver_window(1600, 900);
    Watch watch = {window, GTK_WIDGET(studio_canvas(window))};
    if (city)
        studio_set_city(window, city);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(watch.canvas);
    const gulong handler = g_signal_connect_data(clock, "after-paint", G_CALLBACK(on_painted),
                                                 &watch, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_test_message("%s, with %s:", name,
                   G_OBJECT_TYPE_NAME(gtk_native_get_renderer(GTK_NATIVE(window))));

    /* A full city has no room to build in, so its stroke erases. */
    measure_drag(&watch, "stroke", city ? RIGHT_BUTTON : LEFT_BUTTON);
    measure(&watch, "end of a stroke", dab, watch.canvas, "pointed");
    measure_drag(&watch, "pan", MIDDLE_BUTTON);
    measure(&watch, "turn", turn, watch.canvas, "moved");
    measure(&watch, "zoom", wheel, watch.canvas, "moved");
    studio_keys("Home");
    measure(&watch, "turn, all in sight", turn, watch.canvas, "moved");
    studio_keys("ctrl+a ctrl+c");
    measure(&watch, "paste the whole city", paste, fm_window_get_document(window), "changed");
    measure(&watch, "turn all its blocks", turn_blocks, fm_window_get_document(window), "changed");
    measure(&watch, "undo that", undo, fm_window_get_document(window), "changed");
    studio_keys("d");
    measure_pull(&watch, "move all its blocks", 101, 101, LEFT_BUTTON);
    studio_keys("Escape ctrl+a");
    measure_pull(&watch, "stretch them", 64, 129, LEFT_BUTTON);
    measure(&watch, "select a building", pick, watch.canvas, "pointed");
    studio_keys("shift+l bracketleft");
    measure_pull(&watch, "a city-wide maze", 16, 16, city ? RIGHT_BUTTON : LEFT_BUTTON);
    studio_keys("shift+a");
    measure_pull(&watch, "a city-wide spiral", 16, 16, city ? RIGHT_BUTTON : LEFT_BUTTON);
    g_signal_handler_disconnect(clock, handler);
}

__attribute__((constructor)) static void choose_renderer(void)
{
    g_setenv("GSK_RENDERER", "cairo", TRUE);
}

TEST(frames, starter_city)
{
    measure_city("The starter city", NULL);
}

TEST(frames, full_city)
{
    City city;
    memset(&city, COLUMN_FULL, sizeof city);
    measure_city("A full city", &city);
}
