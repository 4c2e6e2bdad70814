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
        rig_meddle(spectrum, game, game->levels.rescues[0].goals ? 0 : tick);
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
}

static Rescue *open_level(Game *game)
{
    memset(&game->cities[0], 0, sizeof game->cities[0]);
    game->levels.start = (Cell){64, 64, 0};
    Rescue *rescue = &game->levels.rescues[0];
    *rescue = (Rescue){.own = OWN_CHASERS, .goals = GOAL_COLLECT | GOAL_CLEAR | GOAL_ESCAPE};
    /* Out of reach, so that the level goes on. */
    rescue->things[rescue->thing_count++] = (Thing){THING_TREASURE, 0, {1, 1, 5}};
    return rescue;
}

TEST(rules, chasers_that_never_rest)
{
    for (ChaserKind kind = 0; kind < CHASER_KIND_COUNT; kind++) {
        g_autoptr(Game) game = rig_game();
        Rescue *rescue = open_level(game);
        for (int i = 0; i < CHASER_MAX_COUNT; i++)
            rescue->chasers[rescue->chaser_count++] =
                (Chaser){kind, 0, i % FACING_COUNT, {24 + 4 * i, 24 + 80 * (i % 2), 0}};
        g_autofree char *name = g_strdup_printf("21 of %s", chaser_kind_name(kind));
        measure(name, game);
    }
}

TEST(rules, things_that_nobody_touches)
{
    g_autoptr(Game) game = rig_game();
    Rescue *rescue = open_level(game);
    measure("1 thing", game);
    for (int i = 1; i < THING_MAX_COUNT; i++)
        rescue->things[rescue->thing_count++] = (Thing){THING_TREASURE, 0, {2 * i, 9, 5}};
    measure("64 things", game);
}
