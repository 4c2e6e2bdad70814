#include "web/web_page.h"

#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

static GBytes *starter_page(void)
{
    g_autoptr(GameFile) file = test_starter_file();
    return web_page_make(file, game_file_game(file), NULL);
}

TEST(page, opens_as_the_game_that_it_was_made_from)
{
    g_autoptr(GameFile) file = test_starter_file();
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree Game *game = g_memdup2(game_file_game(file), sizeof *game);
        test_random_city(&game->cities[0], random, g_rand_double(random));
        test_random_art(game, random);
        game->levels.time = 1 + seed;
        if (seed % 2)
            game->screen = (LoadingScreen){0};
        g_autoptr(GBytes) page = web_page_make(file, game, NULL);
        g_autoptr(GameFile) opened = test_open(page);
        g_assert_cmphex(game_diff(game_file_game(opened), game), ==, 0);
        g_assert_false(game_file_is_tape(opened));
    }
}

TEST(page, of_the_starter_game_is_small)
{
    g_autoptr(GBytes) page = starter_page();
    g_assert_cmpuint(g_bytes_get_size(page), <=, 90000);
}

TEST(page, that_is_cut_off_or_damaged_says_so)
{
    g_autoptr(GBytes) page = starter_page();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 40; round++) {
        size_t size = g_bytes_get_size(page);
        char *text = g_strndup(g_bytes_get_data(page, NULL), size);
        char *start = strchr(strstr(text, "id=\"game\""), '>') + 1;
        char *at = start + g_rand_int_range(random, round % 2 ? 0 : 20, strcspn(start, "<") - 20);
        if (round % 2)
            size = at - text;
        else
            *at = *at == 'A' ? 'B' : 'A';
        g_autoptr(GBytes) broken = g_bytes_new_take(text, size);
        g_autoptr(GError) error = NULL;
        g_assert_null(game_file_from_bytes(broken, OPEN_STRICT, NULL, &error));
        g_assert_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED);
    }
}

TEST(page, replaces_a_page_but_no_tape)
{
    g_auto(ShellResult) again =
        test_shell("formicary-cli new g.tap && formicary-cli convert g.tap g.HTML &&"
                   "formicary-cli convert g.tap g.HTML && formicary-cli convert g.HTML back.tap &&"
                   "cmp g.tap back.tap");
    g_assert_cmpstr(again.errors, ==, "");
    g_assert_cmpint(again.status, ==, 0);
    g_auto(ShellResult) over =
        test_shell("cp g.tap tape.html && formicary-cli convert g.tap tape.html");
    g_assert_cmpint(over.status, ==, 2);
    g_auto(ShellResult) dump = test_shell("formicary-cli run g.tap --frames 1 --dump g.HTML");
    g_assert_cmpint(dump.status, ==, 2);
}

TEST(page, of_the_original_needs_the_move)
{
    g_autofree char *real = test_real_path("ANTATTCK.TAP");
    if (!real)
        return;
    g_auto(ShellResult) refused = test_cli("convert", (const char *[]){real, "g.html", NULL});
    g_assert_cmpint(refused.status, ==, 2);
    g_assert_nonnull(strstr(refused.errors, "--engine open"));
    g_auto(ShellResult) moved =
        test_cli("convert --engine open", (const char *[]){real, "g.html", NULL});
    g_assert_cmpint(moved.status, ==, 0);
}
