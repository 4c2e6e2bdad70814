/* T-states for all of a tick but its drawing, with contention. Messages are silenced. */
#include "engine/rig.h"
#include "support/test.h"

enum { TICKS = 1000 };

static uint64_t time_tick(Spectrum *spectrum, KeySet keys)
{
    const uint64_t start = spectrum_time(spectrum);
    spectrum->keys = keys;
    rig_run_to(spectrum, spectrum_peek_word(spectrum, ENGINE_DRAW + 1));
    const uint64_t before_drawing = spectrum_time(spectrum);
    rig_run_to(spectrum, spectrum_peek_word(spectrum, spectrum->cpu.sp));
    const uint64_t drawing = spectrum_time(spectrum) - before_drawing;
    rig_run_to(spectrum, ENGINE_AT_TICK);
    return spectrum_time(spectrum) - start - drawing;
}

static void measure(const char *name, const Game *game)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    uint64_t total = 0, most = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        rig_meddle(spectrum, game, tick);
        const KeySet throws = KEY_BIT(KEY_S) | KEY_BIT(KEY_D) | KEY_BIT(KEY_F) | KEY_BIT(KEY_G);
        const uint64_t time = time_tick(spectrum, rig_wander(random, 0) & ~throws);
        total += time;
        most = MAX(most, time);
    }
    g_test_message("%-28s %6.0f (at most %6.0f)", name, (double)total / TICKS, (double)most);
}

TEST(rules, classic)
{
    g_autoptr(Game) game = rig_game();
    measure("the starter", game);
    game->levels.camera = CAMERA_FOLLOW;
    measure("the starter, camera=follow", game);
    game->levels.ant_period = 0;
    measure("and ants that never rest", game);
}
