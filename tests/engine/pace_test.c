#include "engine/rig.h"
#include "game/message/check.h"
#include "support/test.h"
#include "zx/screen_memory.h"

static uint64_t frames_of_tick(Spectrum *spectrum, KeySet keys)
{
    const uint64_t before = spectrum->frames;
    rig_tick(spectrum, keys);
    return spectrum->frames - before;
}

/* Each tick takes the frames that its rate asks for, rounded one way or the other. */
static void assert_steady(Game *game, int pace, KeySet ignored_keys)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    game->levels.pace = pace;
    g_autoptr(Spectrum) spectrum = rig_start(game);
    rig_tick(spectrum, 0);
    rig_tick(spectrum, 0);
    const int ticks = 10 * pace;
    uint64_t total = 0;
    for (int tick = 0; tick < ticks; tick++) {
        rig_meddle(spectrum, game, ignored_keys ? 0 : tick + 60);
        const uint64_t frames = frames_of_tick(spectrum, rig_wander(random, 0) & ~ignored_keys);
        g_assert_cmpuint(frames, >=, FRAMES_PER_SECOND / pace);
        g_assert_cmpuint(frames, <=, (FRAMES_PER_SECOND + pace - 1) / pace);
        total += frames;
    }
    g_assert_cmpuint(total, ==, 10ULL * FRAMES_PER_SECOND);
}

TEST(pace, is_steady_whatever_is_on_the_screen)
{
    static const double densities[] = {0, 0.05, 0.5, 1};
    const KeySet view_keys =
        KEY_BIT(KEY_SPACE) | KEY_BIT(KEY_ENTER) | KEY_BIT(KEY_P) | KEY_BIT(KEY_0);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(Game) game = rig_game();
    assert_steady(game, 1, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(densities); i++) {
        rig_scatter_city(game, random, densities[i]);
        assert_steady(game, 6, 0);
        assert_steady(game, 12, view_keys);
    }
}

/* At this rate a turn of the view takes two ticks' shares of time. */
TEST(pace, makes_up_for_slow_ticks)
{
    enum { PACE = 20, SECONDS = 10 };
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    g_autoptr(Game) game = rig_game();
    rig_scatter_city(game, random, 0.05);
    game->levels.start = (Cell){64, 64, 0};
    game->cities[0].columns[64][64] = 0;
    for (int ant = 0; ant < ANT_COUNT; ant++)
        game->levels.ant_homes[ant] = (Cell){200, 200 + 2 * ant, 0}; /* too far off to bite */
    game->levels.pace = PACE;
    g_autoptr(Spectrum) spectrum = rig_start(game);
    rig_tick(spectrum, 0);
    rig_tick(spectrum, 0);
    uint64_t frames = 0, slowest = 0;
    for (int tick = 0; tick < PACE * SECONDS; tick++) {
        const KeySet turn = tick % PACE ? 0 : KEY_BIT(tick / PACE % 2 ? KEY_SPACE : KEY_ENTER);
        rig_meddle(spectrum, game, 0);
        const uint64_t taken = frames_of_tick(spectrum, turn);
        slowest = MAX(slowest, taken);
        frames += taken;
    }
    g_assert_cmpuint(slowest, >, FRAMES_PER_SECOND / PACE + 1);
    g_assert_cmpuint(frames, ==, (uint64_t)SECONDS * FRAMES_PER_SECOND);
}

TEST(pace, does_not_race_after_a_message)
{
    g_autoptr(Game) game = rig_game();
    game->levels.pace = 10;
    g_assert_true(
        message_bank_store_text(&game->messages, SAY_AMMO, "{note 3 x8}{note 3 x8}", NULL, NULL));
    g_autoptr(Spectrum) spectrum = rig_start(game);
    g_assert_cmpuint(frames_of_tick(spectrum, KEY_BIT(KEY_G)), >, 30);
    for (int tick = 0; tick < 5; tick++)
        g_assert_cmpuint(frames_of_tick(spectrum, 0), ==, 5);
}

TEST(pace, zero_is_flat_out)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(Spectrum) spectrum = rig_start(game);
    uint64_t frames = 0;
    for (int tick = 0; tick < 30; tick++)
        frames += frames_of_tick(spectrum, 0);
    g_assert_cmpuint(frames, <, 30);
}
