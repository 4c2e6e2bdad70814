/* Frames a second at 1280x720, from places all over a city. */
#include "formats/parts/templates.h"
#include "render/ground/ground.h"
#include "render/ground/roamer.h"
#include "support/test.h"
#include "support/timing.h"

enum { WIDTH = 1280, HEIGHT = 720, FRAMES = 120 };

static void measure(const char *name, const Game *game, GroundLook look, Gait gait)
{
    g_autoptr(Picture) picture = picture_new(WIDTH, HEIGHT);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Crowd crowd;
    crowd_from_levels(&crowd, &game->levels, (Showing){0});
    gint64 total = 0, slowest = 0;
    const double cpu = process_milliseconds();
    for (int frame = 0; frame < FRAMES; frame++) {
        Roamer roamer;
        Voxel voxel = {g_rand_int_range(random, 0, CITY_SIDE),
                       g_rand_int_range(random, 0, CITY_SIDE)};
        roamer_enter(&roamer, &game->cities[0], voxel, g_rand_double_range(random, 0, 360));
        if (gait == GAIT_FLY) {
            roamer.eye.at.z = g_rand_double_range(random, 7, 30);
            roamer.eye.pitch = g_rand_double_range(random, -35, 0);
        }
        GroundScene scene = {.city = &game->cities[0],
                             .sprites = game->sprites,
                             .crowd = &crowd,
                             .eye = roamer.eye,
                             .look = look,
                             .radar = look == GROUND_WIREFRAME};
        gint64 start = g_get_monotonic_time();
        ground_paint(&scene, picture);
        gint64 took = g_get_monotonic_time() - start;
        total += took;
        slowest = MAX(slowest, took);
    }
    g_test_message("%-8s %-9s %-7s %5.0f frames/s, slowest %5.1f ms, CPU %5.1f ms a frame", name,
                   look == GROUND_SOLID ? "solid" : "wireframe",
                   gait == GAIT_FLY ? "flying" : "walking", 1e6 * FRAMES / total, slowest / 1e3,
                   (process_milliseconds() - cpu) / FRAMES);
}

/* Below zero, the starter city. */
static void measure_city(const char *name, double density)
{
    g_autofree Game *game = g_new(Game, 1);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    template_load(TEMPLATE_STARTER, game);
    if (density >= 0)
        test_random_city(&game->cities[0], random, density);
    for (GroundLook look = GROUND_SOLID; look <= GROUND_WIREFRAME; look++)
        for (Gait gait = GAIT_WALK; gait <= GAIT_FLY; gait++)
            measure(name, game, look, gait);
}

TEST(ground, starter)
{
    measure_city("starter", -1);
}

TEST(ground, empty)
{
    measure_city("empty", 0);
}

TEST(ground, sparse)
{
    measure_city("sparse", 0.04);
}

TEST(ground, dense)
{
    measure_city("dense", 0.4);
}
