/* The checker's work for levels with things, by the processor's clock. */
#include "check/findings.h"
#include "check/rooms.h"
#include "crowd.h"
#include "support/games.h"
#include "support/test.h"
#include "support/timing.h"

enum { SURVEYS = 21 };

/* A survey has two threads. The best time by the wall clock is the one that had both cores. */
static void time_level(const char *name, const Game *game)
{
    double surveying[SURVEYS], best = G_MAXDOUBLE;
    for (int i = 0; i < SURVEYS; i++) {
        const double start = process_milliseconds();
        g_test_timer_start();
        survey_unref(survey_new_for(game, 0));
        const double waited = 1e3 * g_test_timer_elapsed();
        best = MIN(best, waited);
        surveying[i] = process_milliseconds() - start;
    }
    const double start = process_milliseconds();
    g_autoptr(Spots) spots = spots_new_for(game, NULL);
    g_ptr_array_unref(findings_list(game, spots, NULL));
    g_test_message("%s, %d things: survey %.1f ms (at best %.1f by the wall clock), routes and "
                   "findings %.0f ms",
                   name, game->levels.rescues[0].thing_count, median(surveying, SURVEYS), best,
                   process_milliseconds() - start);
}

TEST(phases, one_level)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    time_level("the starter", game);
    game->levels.rescue_count = 1;
    crowd_level(game, 0, 1);
    time_level("the starter's city", game);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    test_random_city(&game->cities[0], random, 0.3);
    crowd_level(game, 0, 1);
    time_level("30% blocks", game);
    for (int kind = 0; kind < ROOMS_KIND_COUNT; kind++) {
        g_autofree Game *rooms = rooms_game(&rooms_kinds[kind], 1);
        time_level(rooms_kinds[kind].name, rooms);
    }
}

TEST(phases, all_levels)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    game->levels.rescue_count = RESCUE_MAX_COUNT;
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        crowd_level(game, rescue, rescue);
    const double start = process_milliseconds();
    g_autoptr(Spots) spots = spots_new_for(game, NULL);
    g_ptr_array_unref(findings_list(game, spots, NULL));
    const double middle = process_milliseconds();
    game->levels.rescues[0].things[0].cell.x++;
    g_autoptr(Spots) later = spots_new_for(game, spots);
    g_ptr_array_unref(findings_list(game, later, NULL));
    g_test_message("32 levels of 64 things: %.0f ms, and %.0f ms after an edit to one",
                   middle - start, process_milliseconds() - middle);
}
