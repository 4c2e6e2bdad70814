#include "formats/parts/parts.h"
#include "game/message/check.h"
#include "game/message/printer.h"
#include "game/message/text.h"
#include "game/prose.h"
#include "game/whole/transfer.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

TEST(accents, a_letter_takes_two_bytes_of_a_message_and_one_cell)
{
    static const uint8_t bytes[] = {22, 21, 30, 31, 0x30, 31, 0x7C};
    g_autoptr(GArray) tokens = message_tokens_decode((MessageBody){bytes, sizeof bytes});
    g_autofree char *text = message_tokens_to_text(tokens);
    g_assert_cmpstr(text, ==, "{at 21,30}¡ÿ");
    g_autoptr(GByteArray) again = message_tokens_encode(tokens);
    g_assert_cmpmem(again->data, again->len, bytes, sizeof bytes);
    g_autoptr(GArray) places = message_layout(tokens);
    g_assert_cmpint(g_array_index(places, TokenPlace, 2).column, ==, 31);
    g_assert_cmpint(g_array_index(places, TokenPlace, 2).width, ==, 1);

    MessageBank bank;
    message_bank_clear(&bank);
    g_assert_true(message_check(&bank, 1, tokens, NULL, NULL));
    message_token_at(tokens, 0)->column++;
    g_assert_false(message_check(&bank, 1, tokens, NULL, NULL));
}

TEST(accents, their_first_byte_alone_is_only_an_operand)
{
    MessageBank bank;
    message_bank_clear(&bank);
    g_assert_false(message_bank_store_text(&bank, 1, "{at 1,1}{byte 31}A", NULL, NULL));
    g_assert_true(message_bank_store_text(&bank, 1, "{at 1,1}{byte 23}{byte 31}0", NULL, NULL));
    g_autofree char *text = message_bank_text(&bank, 1);
    g_assert_cmpstr(text, ==, "{at 1,1}{byte 23}{byte 31}{byte 48}");
}

static Game *game_in_spanish(EngineKind engine)
{
    static const char levels[] =
        "[text]\ntitle=¡Adiós!\n[rescue 1]\nstory=El nin\u0303o y la Straße\n";
    static const char messages[] = "1: {at 3,3}¿Qué œuf?{note 1}\n";
    Game *game = g_new(Game, 1);
    test_plain_game(game);
    game->engine = engine;
    g_autoptr(GBytes) ini = g_bytes_new_static(levels, strlen(levels));
    g_autoptr(GBytes) txt = g_bytes_new_static(messages, strlen(messages));
    g_assert_true(part_import(game, "levels", "a.ini", ini, NULL));
    g_assert_true(part_import(game, "messages", "a.txt", txt, NULL));
    return game;
}

static void assert_says(const Game *game, const char *expected)
{
    g_autofree char *title = charset_decode(game->wording.text[WORDING_TITLE]);
    g_autofree char *story = prose_from_story(game, 0);
    g_autofree char *message = message_bank_text(&game->messages, 1);
    g_autofree char *all = g_strjoin("|", title, story, message, NULL);
    g_assert_cmpstr(all, ==, expected);
}

#define KEPT "¡Adiós!|El niño y la Straße|{at 3,3}¿Qué œuf?{note 1}"
#define NEAREST "!Adios!|El nino y la Strasse|{at 3,3}?Que oeuf?{note 1}"

TEST(accents, the_open_engine_keeps_them_through_a_tape_and_a_folder)
{
    g_autofree Game *game = game_in_spanish(ENGINE_OPEN);
    assert_says(game, KEPT);
    g_autofree char *tape = test_save_game(game);
    g_auto(ShellResult) result = test_shell(
        "formicary-cli export '%s' all out && formicary-cli new b.tap && formicary-cli import "
        "b.tap all out b.tap && cmp b.tap '%s' && head -c 14 b.tap | tail -c 10 && grep -h "
        "'¿\\|¡\\|ñ' out/*.ini out/*.txt",
        tape, tape);
    g_assert_cmpstr(
        result.output, ==,
        "!Adios!   title=¡Adiós!\nstory=El niño y la Straße\n1: {at 3,3}¿Qué œuf?{note 1}\n");
}

TEST(accents, the_original_gets_the_nearest_letters)
{
    g_autofree Game *imported = game_in_spanish(ENGINE_ORIGINAL);
    assert_says(imported, NEAREST);

    g_autofree Game *open = game_in_spanish(ENGINE_OPEN), *taken = g_new0(Game, 1);
    taken->engine = ENGINE_ORIGINAL;
    g_assert_true(game_take_parts(taken, open, PART_ALL, NULL));
    assert_says(taken, NEAREST);
}
