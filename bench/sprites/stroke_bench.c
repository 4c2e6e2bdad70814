/* From a pointer event on the canvas to the end of the frame that shows it in every preview. */
#include "sprites/page_driver.h"
#include "support/timing.h"

enum { STROKES = 10, MAX_VIEWS = 5 };

typedef struct {
    FmPixelView *views[MAX_VIEWS];
    guint hashes[MAX_VIEWS];
    int view_count;
    bool waiting;
    double event_time;
    GArray *times;
    int late; /* previews that the first frame after an event left as they were */
} Watch;

static void on_changed(Watch *watch)
{
    watch->waiting = true;
}

static gboolean on_event(Watch *watch)
{
    if (!watch->waiting)
        watch->event_time = thread_milliseconds();
    return FALSE;
}

static void on_painted(Watch *watch)
{
    const double spent = thread_milliseconds() - watch->event_time;
    for (int i = 0; i < watch->view_count; i++) {
        const guint hash = preview_hash(watch->views[i]);
        watch->late += watch->waiting && hash == watch->hashes[i];
        watch->hashes[i] = hash;
    }
    g_array_append_vals(watch->times, &spent, watch->waiting);
    watch->waiting = false;
}

static void measure(int width, int height, int frame, const char *view_names)
{
    g_autoptr(TestWindow) window = driver_window(width, height);
    driver_press("alt+2");
    GtkWidget *page = GTK_WIDGET(fm_window_get_page(window));
    gtk_widget_activate_action(page, "sprites.frame", "i", frame);
    driver_press("Delete");
    /* So that every dab can be seen: at the start, clear of the city, and with a mirrored twin,
     * since one of the two falls on the dithered ground's paper. */
    for (int i = 0; i < driver_game(window)->levels.rescue_count && frame < SPRITE_COUNT; i++)
        driver_press("n");
    driver_press("s");

    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    g_auto(GStrv) names = g_strsplit(view_names, " ", MAX_VIEWS);
    Watch watch = {.times = times};
    for (; names[watch.view_count]; watch.view_count++)
        watch.views[watch.view_count] = FM_PIXEL_VIEW(driver_find(window, names[watch.view_count]));
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_event), &watch);
    gtk_widget_add_controller(page, events);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(page);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_painted), &watch);
    g_signal_connect_swapped(fm_window_get_document(window), "changed", G_CALLBACK(on_changed),
                             &watch);

    for (int y = 3; y < 3 + STROKES; y++) {
        point_at_pixel(window, "picture_canvas", 1, y);
        driver_button(LEFT_BUTTON, TRUE);
        for (int x = 2; x < 8; x++)
            point_at_pixel(window, "picture_canvas", x, y);
        driver_button(LEFT_BUTTON, FALSE);
    }
    g_signal_handlers_disconnect_by_data(clock, &watch);
    g_signal_handlers_disconnect_by_data(fm_window_get_document(window), &watch);
    gtk_widget_remove_controller(page, events);

    g_array_sort(times, compare_times);
    g_test_message("%dx%d, %s: %u dabs, median %.2f ms, worst %.2f ms, %d late previews", width,
                   height, frame < SPRITE_COUNT ? "a sprite" : "a block", times->len,
                   g_array_index(times, double, times->len / 2),
                   g_array_index(times, double, times->len - 1), watch.late);
    g_assert_cmpint(watch.late, ==, 0);
}

TEST(stroke, reaches_every_preview_in_the_next_frame)
{
    measure(1024, 700, sprite_index_of_frame(FRAME_BOY),
            "city_view walk_view masked_view unmasked_view");
    measure(1600, 900, sprite_index_of_frame(FRAME_BOY),
            "city_view walk_view masked_view unmasked_view");
    measure(1600, 900, SPRITE_COUNT, "city_view wide_view");
}
