/* Parts that go between games on different engines. */
#include "game/message/check.h"
#include "game/message/events.h"
#include "game/whole/transfer.h"
#include "support/test.h"

enum { SIGN_MESSAGE = MESSAGE_COUNT + 1, OPEN_FRAME = SPRITE_COUNT };

static Game *bare_game(EngineKind engine)
{
    Game *game = g_new0(Game, 1);
    game->engine = engine;
    message_bank_clear(&game->messages);
    sprites_set_defaults(game->sprites);
    return game;
}

static void store(Game *game, int number, const char *text)
{
    g_assert_true(message_bank_store_text(&game->messages, number, text, NULL, NULL));
}

static Game *open_game_with_extras(void)
{
    Game *game = bare_game(ENGINE_OPEN);
    store(game, SIGN_MESSAGE, "{at 3,3}KEEP OUT");
    store(game, MESSAGE_TITLE_TUNE, "{note 3}");
    game->sprites[OPEN_FRAME].rows[0][0].data ^= 1;
    return game;
}

TEST(transfer, the_original_gets_only_sounds_that_it_can_play)
{
    g_autofree Game *open = bare_game(ENGINE_OPEN), *original = bare_game(ENGINE_ORIGINAL);
    store(open, 1, "{note E4}{rest x2}{note C5 x3}{note E6}");
    g_autofree Game *expected = bare_game(ENGINE_ORIGINAL);
    store(expected, 1, "{note E5}{note C5 x3}{note E5}");

    g_assert_true(game_take_parts(original, open, PART_MESSAGES, NULL));
    g_assert_cmpint(game_diff(original, expected), ==, 0);
}

TEST(transfer, the_original_gets_nothing_that_its_tape_would_lose)
{
    g_autofree Game *open = open_game_with_extras(), *original = bare_game(ENGINE_ORIGINAL);
    g_autofree Game *before = bare_game(ENGINE_ORIGINAL);
    g_assert_true(game_take_parts(original, open, PART_MESSAGES | PART_SPRITES, NULL));
    g_assert_cmpint(game_diff(original, before), ==, 0);
}

TEST(transfer, an_open_game_keeps_what_the_original_cannot_give)
{
    g_autofree Game *open = open_game_with_extras(), *expected = open_game_with_extras();
    g_autofree Game *original = bare_game(ENGINE_ORIGINAL);
    store(original, 1, "{at 3,3}OUCH");
    store(expected, 1, "{at 3,3}OUCH");
    original->sprites[0].rows[0][0].data = expected->sprites[0].rows[0][0].data = 1;

    g_assert_true(game_take_parts(open, original, PART_MESSAGES | PART_SPRITES, NULL));
    g_assert_cmpint(game_diff(open, expected), ==, 0);
}

TEST(transfer, an_open_game_takes_all_of_another)
{
    g_autofree Game *lender = open_game_with_extras(), *game = bare_game(ENGINE_OPEN);
    store(lender, 1, "{note E4}{rest x2}");
    g_assert_true(game_take_parts(game, lender, PART_MESSAGES | PART_SPRITES, NULL));
    g_assert_cmpint(game_diff(game, lender), ==, 0);
}
