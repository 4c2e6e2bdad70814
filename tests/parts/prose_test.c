#include "formats/game_file.h"
#include "game/prose.h"
#include "support/games.h"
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

TEST(prose, a_spaced_stop_stays_with_its_word)
{
    Game game = {.engine = ENGINE_OPEN};
    g_assert_true(prose_to_story(&game, 0, "Someone is up in the old cinema !", NULL));
    g_assert_cmpstr(game.levels.rescues[0].story, ==, "Someone is up in the old        cinema !");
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

static char *words_of(const Game *game, int rescue)
{
    g_autofree char *prose = prose_from_story(game, rescue);
    g_auto(GStrv) words = g_regex_split_simple("\\s+", prose, 0, 0);
    return g_strjoinv(" ", words);
}

TEST(prose, stories_go_to_the_other_engine_and_back_with_their_words_whole)
{
    Game starter;
    test_plain_game(&starter);
    g_autoptr(GameFile) lender = game_file_new_open(&starter, NULL);
    Game game = {.engine = ENGINE_ORIGINAL};
    g_assert_true(game_file_give_parts(lender, PART_LEVELS, &game, NULL));
    for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++) {
        const char *story = game.levels.rescues[rescue].story;
        for (int i = 0; story[i]; i++)
            g_assert_true(i % STORY_COLUMNS < prose_width(ENGINE_ORIGINAL) || story[i] == ' ');
        g_autofree char *words = words_of(&game, rescue), *expected = words_of(&starter, rescue);
        g_assert_cmpstr(words, ==, expected);
    }
    game.engine = ENGINE_OPEN;
    g_assert_true(prose_rewrap_stories(&game, ENGINE_ORIGINAL, NULL));
    g_assert_cmpstr(game.levels.rescues[0].story, ==, starter.levels.rescues[0].story);
}

TEST(prose, a_long_story_gives_up_its_blank_lines_and_then_is_refused)
{
    Game game = {.engine = ENGINE_OPEN};
    g_assert_true(
        prose_to_story(&game, 2, "A\n\nB\nC\nD\nE\nF\nSomeone calls from the old mill.", NULL));
    Game moved = game;
    moved.engine = ENGINE_ORIGINAL;
    g_assert_true(prose_rewrap_stories(&moved, ENGINE_OPEN, NULL));
    g_autofree char *prose = prose_from_story(&moved, 2);
    g_assert_cmpstr(prose, ==, "A\nB\nC\nD\nE\nF\nSomeone calls from the old mill.");

    for (int i = 0; i < STORY_MAX_LENGTH; i++)
        game.levels.rescues[2].story[i] = i % 4 == 3 ? ' ' : 'a';
    game.engine = ENGINE_ORIGINAL;
    g_autoptr(GError) error = NULL;
    g_assert_false(prose_rewrap_stories(&game, ENGINE_OPEN, &error));
    g_assert_cmpstr(error->message, ==,
                    "rescue 3: the story takes 10 lines of the screen, and the most is 8");
}
