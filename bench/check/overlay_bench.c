/* From an edit until the window has drawn the overlay that shows it, at 1600x900. */
#include "app/check/checker.h"
#include "city/studio.h"
#include "crowd.h"
#include "support/timing.h"

enum { ROUNDS = 21, REST_MICROSECONDS = 40000 };

typedef struct {
    gint64 edited, surveyed;
    double painting, painted; /* by the window's thread's own clock */
} Moments;

static void on_surveyed(Moments *moments)
{
    moments->surveyed = g_get_monotonic_time();
}

static void before_paint(Moments *moments)
{
    if (moments->surveyed && !moments->painted)
        moments->painting = thread_milliseconds();
}

static void after_paint(Moments *moments)
{
    if (moments->painting && !moments->painted)
        moments->painted = thread_milliseconds();
}

static void measure(const char *name, double density, bool crowded)
{
    g_autoptr(TestWindow) window = driver_window(1600, 900);
    FmDocument *document = fm_window_get_document(window);
    FmChecker *checker = fm_checker_for(document);
    g_autofree Game *game = g_memdup2(driver_game(window), sizeof(Game));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    if (density > 0)
        test_random_city(&game->cities[0], random, density);
    if (crowded)
        crowd_level(game, 0, 1);
    fm_document_commit(document, game, "Set up", NULL);
    studio_keys("n");

    Moments moments = {0};
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    g_signal_connect_swapped(checker, "surveyed", G_CALLBACK(on_surveyed), &moments);
    g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(before_paint), &moments);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(after_paint), &moments);
    double survey_times[ROUNDS], frame_times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        DRIVER_WAIT(fm_checker_is_current(checker));
        driver_settle();
        g_usleep(REST_MICROSECONDS);
        game->cities[0].columns[60][50 + round] ^= 1;
        moments = (Moments){.edited = g_get_monotonic_time()};
        fm_document_commit(document, game, "Edit", NULL);
        while (!moments.painted)
            g_main_context_iteration(NULL, TRUE);
        survey_times[round] = (moments.surveyed - moments.edited) / 1e3;
        frame_times[round] = moments.painted - moments.painting;
    }
    g_signal_handlers_disconnect_by_data(checker, &moments);
    g_signal_handlers_disconnect_by_data(clock, &moments);
    g_test_message("%s: the survey arrives %.1f ms after the edit; its frame takes %.1f ms", name,
                   median(survey_times, ROUNDS), median(frame_times, ROUNDS));
}

TEST(overlay, after_an_edit)
{
    measure("starter", 0, false);
    measure("30% blocks", 0.3, false);
    measure("starter with 64 things", 0, true);
}
