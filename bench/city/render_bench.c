/* The whole city to a PNG, from starting the program to its end, beside Tiled's tmxrasterizer. */
#include "formats/game_file.h"
#include "formats/pictures/png_file.h"
#include "support/games.h"
#include "support/pictures.h"
#include "support/test.h"
#include "support/timing.h"
#include "tiled_map.h"

enum { ROUNDS = 15 };

static double run(const char *const *command, char **environment)
{
    int status;
    const gint64 start = g_get_monotonic_time();
    g_assert_true(g_spawn_sync(NULL, (char **)command, environment, G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                               NULL, NULL, NULL, NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return (g_get_monotonic_time() - start) / 1000.0;
}

static int count_ink(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) png = g_mapped_file_get_bytes(file);
    g_autoptr(Picture) picture = test_read_picture(png, NULL);
    int ink = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        ink += picture->pixels[i] == COLOUR_INK;
    return ink;
}

static void compare(const char *name, GBytes *tape)
{
    g_autoptr(GameFile) file = game_file_from_bytes(tape, OPEN_STRICT, NULL, NULL);
    g_autofree char *folder = test_scratch_path("tiled");
    g_autofree char *map = tiled_map_write(game_file_game(file), folder);
    g_auto(GStrv) environment =
        g_environ_setenv(tiled_environment(folder), "QT_QPA_PLATFORM", "offscreen", TRUE);
    g_autofree char *tape_path = test_scratch_path("city.tap");
    g_assert_true(
        g_file_set_contents(tape_path, g_bytes_get_data(tape, NULL), g_bytes_get_size(tape), NULL));

    g_autofree char *ours = test_built_path("src/formicary-cli");
    g_autofree char *theirs = g_find_program_in_path("tmxrasterizer");
    g_autofree char *our_png = test_scratch_path("ours.png");
    g_autofree char *their_png = test_scratch_path("theirs.png");
    double our_times[ROUNDS], their_times[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        our_times[i] = run((const char *[]){ours, "render", tape_path, our_png, NULL}, environment);
        if (theirs)
            their_times[i] =
                run((const char *[]){theirs, "--no-smoothing", map, their_png, NULL}, environment);
    }
    const double our_time = median(our_times, ROUNDS);
    if (!theirs) {
        g_test_message("%s: %.1f ms; tmxrasterizer is not installed", name, our_time);
        return;
    }
    const double their_time = median(their_times, ROUNDS);
    g_test_message(
        "%s: %.1f ms, tmxrasterizer %.1f ms, %.1f times faster (%d and %d pixels of ink)", name,
        our_time, their_time, their_time / our_time, count_ink(our_png), count_ink(their_png));
}

static void compare_game(const char *name, const Game *game)
{
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(GBytes) tape = game_file_build_tape(file, game, TAPE_TAP, NULL);
    compare(name, tape);
}

TEST(render, whole_city)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    compare_game("starter city", game);
    test_random_city(&game->cities[0], random, 0.3);
    compare_game("random city", game);
    memset(&game->cities[0], COLUMN_FULL, sizeof game->cities[0]);
    compare_game("full city", game);
}

TEST(render, real_city)
{
    g_autoptr(GBytes) tape = test_real_bytes("ANTATTCK.TAP");
    if (tape)
        compare("the original's city", tape);
}
