/* The same waits through the window, up to the frame that shows the game, and the CPU it takes. */
#include "app/play/player.h"
#include "support/driver.h"
#include "support/timing.h"

static void note_time(gint64 *time)
{
    *time = g_get_monotonic_time();
}

static void time_start(FmWindow *window, const char *what, Cell cell)
{
    FmPlayer *player = fm_player_for(fm_window_get_document(window));
    GdkFrameClock *frames = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gint64 started = 0, painted = 0;
    const gulong starting =
        g_signal_connect_swapped(player, "summoned", G_CALLBACK(note_time), &started);
    const gulong painting =
        g_signal_connect_swapped(frames, "after-paint", G_CALLBACK(note_time), &painted);
    const gint64 began = g_get_monotonic_time();
    const double used = process_milliseconds();
    fm_player_play_from(player, GTK_WIDGET(window), cell);
    while (!started || painted < started)
        g_main_context_iteration(NULL, TRUE);
    g_test_message("%-36s running after %5.1f ms, on the screen after %5.1f ms; CPU %.1f ms", what,
                   (started - began) / 1e3, (painted - began) / 1e3, process_milliseconds() - used);
    g_signal_handler_disconnect(player, starting);
    g_signal_handler_disconnect(frames, painting);
}

static void run_main_loop(guint milliseconds)
{
    gint64 ended = 0;
    g_timeout_add_once(milliseconds, (GSourceOnceFunc)note_time, &ended);
    while (!ended)
        g_main_context_iteration(NULL, TRUE);
}

static void time_cpu(FmWindow *window, const char *what)
{
    enum { SETTLING_MS = 1500, MEASURED_MS = 4000 };
    const Progress *progress =
        &fm_player_get_report(fm_player_for(fm_window_get_document(window)))->progress;
    run_main_loop(SETTLING_MS);
    const uint64_t frame = progress->frame;
    const double began = process_milliseconds();
    run_main_loop(MEASURED_MS);
    g_test_message("%-36s %4.1f%% of a core, %.0f frames a second", what,
                   100 * (process_milliseconds() - began) / MEASURED_MS,
                   1e3 * (progress->frame - frame) / MEASURED_MS);
}

static void time_window(FmWindow *window)
{
    const Cell outside = {60, 140, 0};
    run_main_loop(1000); /* as long as a quick user takes to point at a cell */
    time_start(window, "the first play from a cell", outside);
    driver_press("alt+1");
    time_start(window, "again, from the City page", outside);
    time_start(window, "again, on the Play page", outside);
    driver_hold("Left", TRUE);
    time_cpu(window, "playing");
    driver_hold("Left", FALSE);
    driver_press("F6");
    time_cpu(window, "paused");
    driver_press("F6");
    driver_press("alt+1");
    time_cpu(window, "hidden");
}

TEST(play, starter)
{
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    time_window(window);
}

TEST(play, original)
{
    g_autofree char *path = test_real_path("ANTATTCK.TAP");
    if (!path)
        return;
    g_autoptr(TestWindow) window = driver_window(1280, 800);
    driver_open(window, path);
    time_window(window);
}
