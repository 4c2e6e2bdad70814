#include "app/levels/prose.h"
#include "support/test.h"

TEST(prose, words_stay_whole)
{
    Game game = {.engine = ENGINE_OPEN};
    g_assert_true(prose_to_story(&game, 0,
                                 "  A TITLE\n\nSomeone is calling from the old windmill. "
                                 "0123456789012345678901234567890123 £\n",
                                 NULL));
    g_assert_cmpstr(game.levels.rescues[0].story, ==,
                    "  A TITLE                       "
                    "                                "
                    "Someone is calling from the old "
                    "windmill.                       "
                    "01234567890123456789012345678901"
                    "23 \x60");
}

TEST(prose, the_originals_lines_keep_inside_its_card)
{
    const char *prose = "Someone is calling from the old windmill.";
    Game game = {.engine = ENGINE_ORIGINAL};
    g_assert_true(prose_to_story(&game, 1, prose, NULL));
    g_assert_cmpstr(game.levels.rescues[1].story, ==,
                    "Someone is calling from the     old windmill.");
    g_autofree char *again = prose_from_story(&game, 1);
    g_assert_cmpstr(again, ==, prose);
}

TEST(prose, any_story_comes_back_as_the_same_screen)
{
    for (int round = 0; round < 2000; round++) {
        Game game = {.engine = ENGINE_OPEN};
        char *story = game.levels.rescues[0].story;
        const double spaces = g_test_rand_double();
        for (int i = g_test_rand_int_range(0, STORY_MAX_LENGTH + 1); i-- > 0;)
            story[i] = g_test_rand_double() < spaces ? ' ' : g_test_rand_int_range('!', 0x90);
        g_autofree char *prose = prose_from_story(&game, 0);
        g_assert_true(prose_to_story(&game, 1, prose, NULL));
        g_assert_cmpstr(game.levels.rescues[1].story, ==, g_strchomp(story));
    }
}
