#include "check/findings.h"
#include "check/maze.h"
#include "check/overlay.h"
#include "check/prover.h"
#include "check/rooms.h"
#include "check/yard.h"
#include "formats/parts/templates.h"
#include "support/games.h"
#include "support/test.h"
#include "support/timing.h"

enum { REPEATS = 21 };

static void time_checking(const char *name, const Game *game)
{
    double surveying[REPEATS], painting[REPEATS], checking[REPEATS];
    const Scene scene = {.city = &game->cities[0]};
    const Area area = zoom_area((Zoom){1, 2}, scene_area(&scene));
    g_autoptr(Picture) picture = picture_new(area.width, area.height);
    for (int i = 0; i < REPEATS; i++) {
        g_test_timer_start();
        g_autoptr(Survey) survey = survey_new_for(game, 0);
        surveying[i] = g_test_timer_elapsed();
        g_test_timer_start();
        overlay_paint(survey, &scene, (Zoom){1, 2}, area.x, area.y, picture);
        painting[i] = g_test_timer_elapsed();
        g_test_timer_start();
        g_autoptr(Spots) spots = spots_new_for(game, NULL);
        g_ptr_array_unref(findings_list(game, spots, NULL));
        checking[i] = g_test_timer_elapsed();
    }
    g_test_message("%s: survey %.2f ms, all its marks %.2f ms, survey, routes and findings %.1f ms",
                   name, 1000 * median(surveying, REPEATS), 1000 * median(painting, REPEATS),
                   1000 * median(checking, REPEATS));
}

TEST(check, after_an_edit)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    time_checking("starter", game);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int percent = 0; percent <= 100; percent += 20) {
        test_random_city(&game->cities[0], random, percent / 100.0);
        g_autofree char *name = g_strdup_printf("%d%% blocks", percent);
        time_checking(name, game);
    }
    /* The most places to stand: four floors everywhere, joined by holes and steps. */
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            game->cities[0].columns[y][x] = (x + y) % 3 == 0   ? 0x15
                                            : (x + y) % 3 == 1 ? 0x2A
                                                               : 0x24;
    time_checking("floors", game);
    /* The longest way: one corridor that winds through every other row. */
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++) {
            bool wall = x == 0 || x == CITY_SIDE - 1 ||
                        (y % 2 == 0 && (y == 0 || x != (y % 4 ? 1 : CITY_SIDE - 2)));
            game->cities[0].columns[y][x] = wall ? COLUMN_FULL : 0;
        }
    time_checking("maze", game);
}

static void count_proof(const Proof *proof, gpointer data)
{
    *(int *)data += proof->keys != NULL;
}

/* Proves and replays every spot, and returns the seconds of CPU. */
static double prove_all(GameFile *file)
{
    const Game *game = game_file_game(file);
    int proved = 0;
    const double begun = process_milliseconds();
    g_autoptr(Spots) spots = spots_new_for(game, NULL);
    g_assert_true(prover_run(
        &(Proving){file, game, NULL, spots, .on_proof = count_proof, .data = &proved}, NULL, NULL));
    g_assert_cmpint(proved, ==, spots->count);
    return (process_milliseconds() - begun) / 1e3;
}

static void time_proving(const char *name, GameFile *file)
{
    g_test_timer_start();
    const double seconds = prove_all(file);
    g_test_message("%s: proved and replayed in %.2f s on %u cores (%.2f s of CPU)", name,
                   g_test_timer_elapsed(), g_get_num_processors(), seconds);
}

TEST(prove, starter)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    time_proving("starter", file);
}

TEST(prove, vault)
{
    g_autofree Game *game = test_template(TEMPLATE_VAULT);
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    time_proving("the vault", file);
}

TEST(prove, mazes)
{
    for (int kind = 0; kind < MAZE_KIND_COUNT; kind++) {
        g_autofree Game *game = maze_game(&maze_kinds[kind], 1983);
        g_autoptr(GameFile) file = game_file_new_open(game, NULL);
        g_autofree char *name = g_strdup_printf("a maze (%s)", maze_kinds[kind].name);
        time_proving(name, file);
    }
}

/* A level with one spot is proved on one thread, and a chaser in a doorway makes it much slower. */
TEST(prove, rooms)
{
    enum { LEVELS = 11 };
    for (int kind = 0; kind < ROOMS_KIND_COUNT; kind++) {
        double seconds[LEVELS];
        for (int i = 0; i < LEVELS; i++) {
            g_autofree Game *game = rooms_game(&rooms_kinds[kind], 1983 + i);
            g_autoptr(GameFile) file = game_file_new_open(game, NULL);
            seconds[i] = prove_all(file);
        }
        const double usual = median(seconds, LEVELS);
        g_test_message("rooms (%s): %.2f s of CPU, and at most %.2f", rooms_kinds[kind].name, usual,
                       seconds[LEVELS - 1]);
    }
}

TEST(prove, zombies)
{
    g_autofree Game *arena = test_template(TEMPLATE_ARENA);
    g_autoptr(GameFile) template_file = game_file_new_open(arena, NULL);
    time_proving("Zombies", template_file);
    for (guint32 seed = 1983; seed < 1987; seed++) {
        g_autofree Game *game = yard_game(seed);
        g_autoptr(GameFile) file = game_file_new_open(game, NULL);
        time_proving("random pits and zombies", file);
    }
}

TEST(prove, real_game)
{
    g_autoptr(GBytes) tape = test_real_bytes("ANTATTCK.TAP");
    if (!tape)
        return;
    g_autoptr(GameFile) file = game_file_from_bytes(tape, OPEN_STRICT, NULL, NULL);
    time_proving("the original", file);
}
