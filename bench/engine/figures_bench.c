/* T-states for a tick, with contention, when the view is full of chasers or things. */
#include "engine/crowd.h"
#include "game/message/events.h"
#include "support/test.h"

/* Each layout gets only a few ticks, as chasers soon gather and things are soon taken. */
enum { LAYOUTS = 12, TICKS = 4 };

typedef struct {
    const char *name;
    CameraMode camera;
    bool walks;
} Play;

static const Play plays[] = {
    {"standing", CAMERA_CLASSIC, false},
    {"walking, view still", CAMERA_CLASSIC, true},
    {"walking, view scrolled", CAMERA_FOLLOW, true},
};

typedef struct {
    ChaserKind chaser;
    int chasers;
    ThingKind thing;
    int things;
    int switches;
} Crowd;

static Game *game_with(Crowd crowd, GRand *random, CameraMode camera)
{
    Game *game = crowd_game(1);
    game->levels.camera = camera;
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++)
        if (message_is_event(number))
            g_assert_true(message_bank_replace(&game->messages, number, (MessageBody){0}, NULL));
    crowd_add_chasers(game, random, crowd.chaser, crowd.chasers);
    for (int i = 0; i < crowd.chasers; i++)
        game->levels.rescues[0].chasers[i].period = 0; /* none rests */
    crowd_add_things(game, random, crowd.thing, crowd.things);
    crowd_add_things(game, random, THING_SWITCH, crowd.switches);
    return game;
}

static void measure_play(Crowd crowd, const Play *play)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(41);
    uint64_t total = 0, slowest = 0;
    int in_view = 0;
    for (int layout = 0; layout < LAYOUTS; layout++) {
        g_autoptr(Game) game = game_with(crowd, random, play->camera);
        g_autoptr(Spectrum) spectrum = rig_start(game);
        rig_tick(spectrum, KEY_BIT(KEY_SPACE));
        for (int tick = 0; tick < TICKS; tick++) {
            const KeySet keys = play->walks ? KEY_BIT(KEY_V) : 0;
            crowd_keep_going(spectrum);
            const uint64_t before = spectrum_time(spectrum);
            rig_draw(spectrum, keys);
            in_view += crowd_chasers_in_view(spectrum);
            g_assert_true(rig_tick(spectrum, keys));
            total += spectrum_time(spectrum) - before;
            slowest = MAX(slowest, spectrum_time(spectrum) - before);
        }
    }
    g_test_message("  %-24s %6.0f (at most %6.0f), %4.1f chasers in view", play->name,
                   (double)total / (LAYOUTS * TICKS), (double)slowest,
                   (double)in_view / (LAYOUTS * TICKS));
}

static void measure(const char *name, Crowd crowd)
{
    g_test_message("%s", name);
    for (size_t i = 0; i < G_N_ELEMENTS(plays); i++)
        measure_play(crowd, &plays[i]);
}

TEST(crowd, chasers)
{
    for (ChaserKind kind = 0; kind < CHASER_KIND_COUNT; kind++)
        measure(chaser_kind_name(kind), (Crowd){kind, CHASER_MAX_COUNT});
}

TEST(crowd, things)
{
    measure("1 treasure", (Crowd){.things = 1});
    measure("20 treasures", (Crowd){.things = 20});
    measure("64 treasures", (Crowd){.things = THING_MAX_COUNT});
    measure("32 flips and 32 switches", (Crowd){.thing = THING_FLIP, .things = 32, .switches = 32});
}

TEST(crowd, everything)
{
    measure("21 zombies and 64 treasures",
            (Crowd){CHASER_ZOMBIE, CHASER_MAX_COUNT, THING_TREASURE, THING_MAX_COUNT});
}

/* The same classic rescue, on the least code and on that for a game whose next level has things. */
TEST(crowd, none_of_it)
{
    enum { WANDERING_TICKS = 1000 };
    for (int things = 0; things <= 1; things++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(11);
        g_autoptr(Game) game = rig_game();
        game->levels.rescues[1].thing_count = things;
        g_autoptr(Spectrum) spectrum = rig_start(game);
        const uint64_t before = spectrum_time(spectrum);
        for (int tick = 0; tick < WANDERING_TICKS; tick++) {
            rig_meddle(spectrum, game, tick);
            rig_tick(spectrum, rig_wander(random, 0));
        }
        g_test_message("the starter's first rescue, in a game with %s things: %6.0f",
                       things ? "some" : "no",
                       (double)(spectrum_time(spectrum) - before) / WANDERING_TICKS);
    }
}
