/* Saves the full game as $FORMICARY_TAPE, for benchmarks that are not in C. */
#include "full_game.h"
#include "support/games.h"
#include "support/test.h"
#include <glib/gstdio.h>

TEST(full_game, is_saved)
{
    g_autofree Game *game = full_game_new();
    g_autofree char *saved = test_save_game(game);
    g_assert_cmpint(g_rename(saved, g_getenv("FORMICARY_TAPE")), ==, 0);
}
