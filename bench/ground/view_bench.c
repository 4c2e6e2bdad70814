/* The real window, with a picture of 1280x720, while a key is held to turn it in flight. The
 * display allows 60 frames a second; the time that a frame takes says how much is to spare. */
#include "ground/view_driver.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 150 };

typedef struct {
    int frames;
    gint64 began, busy;
} Watch;

static void frame_began(Watch *watch)
{
    watch->began = g_get_monotonic_time();
}

static void frame_ended(Watch *watch)
{
    watch->busy += g_get_monotonic_time() - watch->began;
    watch->frames++;
}

static void measure(const char *name, FmGroundCanvas *canvas)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(canvas));
    Watch watch = {0};
    driver_hold("Left", TRUE);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(frame_began), &watch);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(frame_ended), &watch);
    const gint64 start = g_get_monotonic_time();
    while (watch.frames < FRAMES)
        g_main_context_iteration(NULL, TRUE);
    g_test_message("%-8s %-9s %.0f frames/s, %.1f ms a frame", name,
                   canvas->look == GROUND_SOLID ? "solid" : "wireframe",
                   1e6 * FRAMES / (g_get_monotonic_time() - start), watch.busy / 1e3 / FRAMES);
    g_signal_handlers_disconnect_by_data(clock, &watch);
    driver_hold("Left", FALSE);
}

/* Below zero, the starter city. */
static void measure_city(const char *name, double density)
{
    g_autoptr(TestWindow) window = driver_window(WIDTH, HEIGHT);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    City city = driver_game(window)->cities[0];
    if (density >= 0)
        test_random_city(&city, random, density);
    ground_set_city(window, &city);
    FmGroundCanvas *canvas = ground_show(window);
    gtk_widget_set_size_request(GTK_WIDGET(canvas), WIDTH, HEIGHT);
    DRIVER_WAIT(gtk_widget_get_height(GTK_WIDGET(canvas)) >= HEIGHT);
    driver_press("2");
    canvas->roamer.eye = (Eye){{60.5, 70.5, 10}, .pitch = -15};
    measure(name, canvas);
    driver_press("4");
    measure(name, canvas);
}

TEST(ground_view, starter)
{
    measure_city("starter", -1);
}

TEST(ground_view, empty)
{
    measure_city("empty", 0);
}

TEST(ground_view, dense)
{
    measure_city("dense", 0.4);
}
