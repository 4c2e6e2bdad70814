/* T-states for a tick on both engines, with contention, in the same play. Messages are silenced, as
 * their sounds take the same time on both. */
#include "engine/beam.h"
#include "engine/duel.h"
#include "game/scenery.h"
#include "support/games.h"
#include "support/test.h"
#include "zx/screen_memory.h"

enum { TICKS = 3000 };

typedef enum { TICK_STILL, TICK_SCROLLED, TICK_REBUILT, TICK_KINDS } TickKind;

typedef struct {
    TickCost total;
    uint64_t slowest;
    int count;
} Sum;

static void add(Sum *sum, TickCost cost)
{
    sum->total.original += cost.original;
    sum->total.open += cost.open;
    sum->slowest = MAX(sum->slowest, cost.open);
    sum->count++;
}

static void report(const char *name, const Sum *sum)
{
    if (sum->count)
        g_test_message(
            "%-22s %5d ticks  original %6.0f  open %6.0f (at most %6.0f)  %5.2f times as fast",
            name, sum->count, (double)sum->total.original / sum->count,
            (double)sum->total.open / sum->count, (double)sum->slowest,
            (double)sum->total.original / sum->total.open);
}

static TickKind kind_of_move(const Variables *from, const Variables *to, CameraMode camera)
{
    const int most_steps = camera == CAMERA_FOLLOW ? 3 : 1; /* as it turns to look ahead */
    const int steps =
        abs((int8_t)(to->origin_x - from->origin_x)) + abs((int8_t)(to->origin_y - from->origin_y));
    return from->view != to->view || steps > most_steps ? TICK_REBUILT
           : steps                                      ? TICK_SCROLLED
                                                        : TICK_STILL;
}

static void measure_camera(const char *name, double density, CameraMode camera)
{
    static const char *const kind_names[TICK_KINDS] = {"  view still", "  view scrolled",
                                                       "  view turned or moved"};
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(Duel) duel = duel_new();
    if (!duel)
        return;
    if (density > 0)
        rig_scatter_city(&duel->game, random, density);
    rig_quieten(&duel->game);
    duel->camera = camera;
    duel_start(duel);

    Sum all = {0}, kinds[TICK_KINDS] = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        const Variables before = duel->drawn;
        const TickCost cost = duel_tick(duel, rig_wander(random, 0));
        add(&all, cost);
        add(&kinds[kind_of_move(&before, &duel->drawn, camera)], cost);
    }
    g_test_message("camera=%s", level_choice_names(LEVEL_CAMERA)[camera]);
    report(name, &all);
    for (TickKind kind = 0; kind < TICK_KINDS; kind++)
        report(kind_names[kind], &kinds[kind]);
}

static void measure(const char *name, double density)
{
    measure_camera(name, density, CAMERA_CLASSIC);
    measure_camera(name, density, CAMERA_FOLLOW);
}

TEST(tick, real_city)
{
    measure("real city", 0);
}

TEST(tick, sparse_city)
{
    measure("sparse (3% of places)", 0.03);
}

TEST(tick, dense_city)
{
    measure("dense (50% of places)", 0.5);
}

/* A tick is late when it takes more frames than the pace allows any. */
static void measure_pace(int pace, ColourSchemeId scheme)
{
    const uint64_t most_frames = FRAMES_PER_SECOND / pace + 1;
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(Game) game = rig_game();
    game->levels.camera = CAMERA_FOLLOW;
    game->levels.pace = pace;
    scenery_set_scheme(game, SCENERY_OF_GAME, scheme);
    g_autoptr(Spectrum) spectrum = rig_start(game);
    const uint64_t first = spectrum->frames;
    int late = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        rig_meddle(spectrum, game, tick);
        const uint64_t before = spectrum->frames;
        rig_tick(spectrum, rig_wander(random, 0));
        late += spectrum->frames - before > most_frames;
    }
    const Tears tears = beam_watch_wandering(game, TICKS);
    g_test_message("pace=%-2d %-8s %5.1f%% of ticks on time, %5.2f a second; the player is torn in "
                   "%d, and the view in %.1f%%",
                   pace, colour_scheme(scheme).name, 100.0 * (TICKS - late) / TICKS,
                   (double)TICKS * FRAMES_PER_SECOND / (spectrum->frames - first), tears.of_player,
                   100.0 * tears.of_view / TICKS);
}

TEST(tick, pace_in_the_starter_city)
{
    for (int pace = 8; pace <= 16; pace += 8) {
        measure_pace(pace, SCHEME_CLASSIC);
        measure_pace(pace, SCHEME_NIGHT);
    }
}

static void measure_starter(Game *game, Sum kinds[TICK_KINDS])
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    game->levels.camera = CAMERA_FOLLOW;
    g_autoptr(Spectrum) spectrum = rig_start(game);
    Variables drawn = *rig_variables(spectrum);
    for (int tick = 0; tick < TICKS; tick++) {
        const KeySet keys = rig_wander(random, 0);
        rig_meddle(spectrum, game, tick);
        const uint64_t before = spectrum_time(spectrum);
        rig_draw(spectrum, keys);
        const TickKind kind = kind_of_move(&drawn, rig_variables(spectrum), CAMERA_FOLLOW);
        drawn = *rig_variables(spectrum);
        rig_tick(spectrum, keys);
        add(&kinds[kind], (TickCost){.open = spectrum_time(spectrum) - before});
    }
}

static void measure_colours(const char *name, double density)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(Game) game = rig_game();
    if (density > 0)
        rig_scatter_city(game, random, density);
    Sum plain[TICK_KINDS] = {0};
    measure_starter(game, plain);
    static const ColourSchemeId schemes[] = {SCHEME_CLASSIC, SCHEME_MEADOW, SCHEME_NIGHT};
    for (size_t i = 0; i < G_N_ELEMENTS(schemes); i++) {
        scenery_set_scheme(game, SCENERY_OF_GAME, schemes[i]);
        if (schemes[i] == SCHEME_CLASSIC)
            colours_set(&game->levels.colours, ROLE_INK, ZX_BLUE);
        Sum coloured[TICK_KINDS] = {0};
        measure_starter(game, coloured);
        double more[TICK_KINDS];
        for (TickKind kind = 0; kind < TICK_KINDS; kind++)
            more[kind] = 100.0 * coloured[kind].total.open / plain[kind].total.open - 100;
        g_test_message("%-8s %-10s adds %4.1f%% still, %4.1f%% scrolled, %4.1f%% turned", name,
                       i ? colour_scheme(schemes[i]).name : "one colour", more[TICK_STILL],
                       more[TICK_SCROLLED], more[TICK_REBUILT]);
    }
}

TEST(tick, colours)
{
    measure_colours("starter", 0);
    measure_colours("sparse", 0.03);
    measure_colours("dense", 0.5);
}

static void report_things(const char *name, Game *game, SpectrumModel machine)
{
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_assert_cmpint(game_file_machine(file, game), ==, machine);
    Sum kinds[TICK_KINDS] = {0};
    measure_starter(game, kinds);
    uint64_t total = 0, slowest = 0;
    for (TickKind kind = 0; kind < TICK_KINDS; kind++) {
        total += kinds[kind].total.open;
        slowest = MAX(slowest, kinds[kind].slowest);
    }
    game->levels.pace = 8;
    const Tears tears = beam_watch_wandering(game, TICKS);
    game->levels.pace = 0;
    g_test_message(
        "%-28s %6.0f a tick (at most %6.0f); at pace 8 the player is torn in %d, and the "
        "view in %.1f%%",
        name, (double)total / TICKS, (double)slowest, tears.of_player,
        100.0 * tears.of_view / TICKS);
}

/* A city that no level plays tips it over. */
TEST(tick, fetched_poses)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    g_autoptr(Game) game = rig_game();
    Rescue *second = &game->levels.rescues[1];
    second->things[second->thing_count++] = (Thing){THING_TREASURE};
    report_things("48K, poses fetched", game, SPECTRUM_48K);
    for (ThingKind kind = THING_AMMO; kind <= THING_FLIP; kind++)
        for (int n = 0; n < (thing_number_limit(kind) ? 2 : 1); n++)
            second->things[second->thing_count++] =
                (Thing){kind, thing_number_limit(kind) ? n + 1 : 0, {kind, n + 1, 0}};
    report_things("48K, some from spare bits", game, SPECTRUM_48K);
    test_random_city(&game->cities[++game->last_city], random, 0.2);
    report_things("128K, poses ready", game, SPECTRUM_128K);
}
