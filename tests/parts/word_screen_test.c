#include "formats/parts/templates.h"
#include "playtest/word_screen.h"
#include "support/test.h"

TEST(word_screen, every_word_is_on_the_screen_that_is_shown_for_it)
{
    g_autofree Game *game = g_new(Game, 1);
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    for (WordingKey key = 0; key < WORDING_COUNT; key++) {
        template_load(key % 2 ? TEMPLATE_BLANK : TEMPLATE_STARTER, game);
        g_autoptr(GameFile) file = game_file_new_open(game, NULL);
        ScreenShot shots[2];
        for (int i = 0; i < 2; i++) {
            g_autoptr(GError) error = NULL;
            g_assert_true(wording_set(&game->wording, key, i ? "XY" : "QZ", NULL));
            preview_word(launcher, file, game, key, &shots[i], &error);
            g_assert_no_error(error);
        }
        if (memcmp(shots[0].bytes, shots[1].bytes, SCREEN_SIZE) == 0)
            g_test_fail_printf("“%s” is not on its screen", wording_key_name(key));
    }
}
