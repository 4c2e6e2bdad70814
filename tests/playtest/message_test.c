#include "support/games.h"
#include "support/test.h"

#include "formats/messages/messages_text.h"
#include "game/message/check.h"
#include "game/message/printer.h"
#include "game/message/text.h"
#include <gio/gio.h>

static void assert_spells(const char *text, const char *bytes, size_t length)
{
    g_autoptr(GArray) tokens = message_tokens_from_text(text, NULL, NULL);
    g_assert_nonnull(tokens);
    g_autoptr(GByteArray) body = message_tokens_encode(tokens);
    g_assert_cmpmem(body->data, body->len, bytes, length);
}
#define ASSERT_SPELLS(text, bytes) assert_spells(text, bytes, sizeof(bytes) - 1)

TEST(message, codes_spell_the_games_bytes)
{
    ASSERT_SPELLS("{at 15,10}{ink 2}GAP{note 12}{note 7 x2}{noise}{view 56}",
                  "\x16\x0F\x0A\x10\x02GAP\x8C\x97\x8F\x7D\x38");
    ASSERT_SPELLS("{paper 1}{flash 1}{bright 8}{inverse 1}{over 0}",
                  "\x11\1\x12\1\x13\x08\x14\1\x15\0");
    ASSERT_SPELLS("{ammo}{energy}{friend-energy}{time}", "~/~1~3~6");
    ASSERT_SPELLS("ADIÓS…\tőß—{ink 2}", "ADI\x1F\x52S... o\x1F\x5D-\x10\x02");
    ASSERT_SPELLS("£©{{{byte 13}{noise x7}", "\x60\x7F{\r\xEF");
    ASSERT_SPELLS("{ AT 3 , 04 }{Note 1 ×2}{at 1 2}“it’s”", "\x16\3\4\x91\x16\1\2\"it's\"");
}

static size_t random_body(GRand *random, uint8_t bytes[40])
{
    static const uint8_t awkward[] = {16, 21, 22, 23, ' ', '{', '}', '~', '/', '#', 0x80, 0xFE};
    const size_t length = g_rand_int_range(random, 0, 40);
    for (size_t i = 0; i < length; i++)
        bytes[i] = g_rand_boolean(random) ? g_rand_int_range(random, 0, MESSAGE_END)
                                          : awkward[g_rand_int_range(random, 0, sizeof awkward)];
    return length;
}

TEST(message, any_bytes_survive_text_and_a_file)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    for (int round = 0; round < 100; round++) {
        for (int number = 1; number <= MESSAGE_COUNT; number++) {
            uint8_t bytes[40];
            const MessageBody body = {bytes, random_body(random, bytes)};
            g_assert_true(message_bank_replace(&game->messages, number, body, NULL));
            g_autofree char *text = message_bank_text(&game->messages, number);
            assert_spells(text, (const char *)bytes, body.length);
        }
        const MessageBank before = game->messages;
        g_autoptr(GBytes) file = messages_export_text(game, NULL);
        g_assert_true(messages_import_text(game, file, NULL));
        g_assert_cmpmem(&game->messages, sizeof before, &before, sizeof before);
    }
}

TEST(message, operands_that_look_like_text_survive_an_edit)
{
    static const uint8_t bytes[] = {22, 16, 22, '}', 'G', 'A', '}', '~', '~', '{', 'B'};
    g_autoptr(GArray) tokens = message_tokens_decode((MessageBody){bytes, sizeof bytes});
    g_autofree char *text = message_tokens_to_text(tokens);
    g_assert_cmpstr(text, ==, "{at 16,22}{view 71}A{view 126}{byte 126}{byte 123}B");
    g_array_remove_index(tokens, 2);
    g_autoptr(GByteArray) edited = message_tokens_encode(tokens);
    g_assert_cmpmem(edited->data, edited->len, "\x16\x10\x16}G}~~{B", 10);
}

TEST(message, faults_are_placed_and_change_nothing)
{
    static const struct {
        const char *text, *culprit, *reason;
    } cases[] = {
        {"{at 1,1}£{at 22,0}", "{at 22,0}", "row"},
        {"{at 5,32}", "{at 5,32}", "column"},
        {"{at 5,125}", "{at 5,125}", "too large"},
        {"{at 1,99999999999999}", "{at 1,99999999999999}", "too large"},
        {"{ink 10}", "{ink 10}", "0 to 9"},
        {"{flash 2}", "{flash 2}", "0, 1 or 8"},
        {"{over 8}", "{over 8}", "0 or 1"},
        {"{at 21,30}ABC", "C", "scroll"},
        {"{at 21,28}{ammo}", "{ammo}", "scroll"},
        {"{at 21,0}{byte 13}A", "A", "scroll"},
        {"{at 0,0}{byte 8}", "{byte 8}", "above the screen"},
        {"{at 1,1}{byte 22}{byte 3}", "{byte 3}", "middle of a code"},
        {"{byte 125}", "{byte 125}", "middle of a code"},
        {"{byte 16}{time}", "{time}", "digits"},
        {"{view 255}", "{view 255}", "0 to 254"},
        {"{noise x8}", "{noise x8}", "x1 to x7"},
        {"{note 15}", "{note 15}", "0 to 14"},
        {"{note 1 x0}", "{note 1 x0}", "x1 to x8"},
        {"{at 1,1}CAFÉ…Я", "Я", "no letter"},
        {"{at 1,1}A}", "}", "code"},
        {"{at 1,1}~", "~", "code"},
        {"{inc 2}", "{inc 2}", "not a code"},
        {"{at 5}", "{at 5}", "{at 15,10}"},
        {"{at 5,5 HI{ink 1}", "{at 5,5 HI", "closing brace"},
    };
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    const MessageBank before = game->messages;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        TextSpan where;
        g_test_message("%s", cases[i].text);
        g_assert_false(message_bank_store_text(&game->messages, 1, cases[i].text, &where, &error));
        g_autofree char *culprit = g_utf8_substring(cases[i].text, where.start, where.end);
        g_assert_cmpstr(culprit, ==, cases[i].culprit);
        g_assert_nonnull(strstr(error->message, cases[i].reason));
        g_assert_cmpmem(&game->messages, sizeof before, &before, sizeof before);
    }
}

static gboolean store(MessageBank *bank, int number, const char *text)
{
    return message_bank_store_text(bank, number, text, NULL, NULL);
}

TEST(message, text_with_no_place_must_fit_after_any_other)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    MessageBank *bank = &game->messages;
    g_assert_true(store(bank, 1, "MIND THE GAP"));
    g_assert_false(store(bank, 7, "BITTEN AGAIN AND AGAIN")); /* it can play tick after tick */
    g_assert_false(store(bank, MESSAGE_MEDAL, "A"));
    g_assert_false(store(bank, 2, "{at 21,20}LAST ROW"));
    g_assert_true(store(bank, 1, "{at 3,3}MIND THE GAP"));
    g_assert_true(store(bank, 2, "{at 21,20}LAST ROW"));
    g_assert_false(store(bank, 1, "MIND THE GAP"));
}

TEST(message, the_bank_fills_to_its_last_byte)
{
    MessageBank bank;
    message_bank_clear(&bank);
    g_assert_cmpuint(message_bank_room(&bank), ==, 1757);
    g_autoptr(GString) tune = g_string_new(NULL);
    for (int i = 0; i < 1757; i++)
        g_string_append(tune, "{note 1}");
    g_assert_true(store(&bank, 9, tune->str));
    g_assert_cmpuint(message_bank_room(&bank), ==, 0);
    g_assert_true(message_bank_fits_original(&bank, NULL));
    MessageBank longer = bank;
    g_assert_true(store(&longer, 17, "{noise}"));
    g_assert_false(message_bank_fits_original(&longer, NULL));

    MessageBank read;
    g_assert_true(message_bank_read(&read, bank.bytes, NULL));
    bank.bytes[MESSAGE_BANK_SIZE - 1] = 0;
    g_assert_false(message_bank_read(&read, bank.bytes, NULL));
}

TEST(message, layout_follows_wraps_and_colours)
{
    g_autoptr(GArray) tokens = message_tokens_from_text("{at 2,31}A{ink 3}B{time}", NULL, NULL);
    g_autoptr(GArray) places = message_layout(tokens);
    const TokenPlace *place = (TokenPlace *)places->data;
    g_assert_true(place[1].row == 2 && place[1].column == 31 && place[1].pen.ink == PEN_UNSET);
    g_assert_true(place[3].row == 3 && place[3].column == 0 && place[3].pen.ink == 3);
    g_assert_true(place[4].width == 4 && place[5].column == 5);
}

static gboolean import(Game *game, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return messages_import_text(game, bytes, error);
}

TEST(message_file, is_read_as_people_save_it)
{
    static const char *const files[] = {
        "\uFEFF1: {at 3,4}A: B\r\n4: {ammo}\r\n",
        "1: {at 3,4}A: B\r4: {ammo}",
        "# mine\n\n  04 :{AMMO}\t\n1:\u00A0{At 3, 4}A: B  \n\n1: {at 3,4}A: B\n",
    };
    g_autofree Game *clean = test_template(TEMPLATE_STARTER);
    g_assert_true(import(clean, "1: {at 3,4}A: B\n4: {ammo}\n", NULL));
    g_autofree char *text = message_bank_text(&clean->messages, 1);
    g_assert_cmpstr(text, ==, "{at 3,4}A: B");
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree Game *game = test_template(TEMPLATE_STARTER);
        g_assert_true(import(game, files[i], NULL));
        g_assert_cmpint(game_diff(game, clean), ==, 0);
    }
}

TEST(message_file, errors_name_the_line_and_change_nothing)
{
    static const char *const cases[][2] = {
        {"1: {noise}\n\n49: HI", "line 3: “49: HI” does not begin*"},
        {"1. HI", "line 1: “1. HI” does not begin*"},
        {"1: {noise}\n2: {at 22,0}", "line 2: message 2, at “{at 22,0}” (column 1): the row*"},
        {"3: {at 1,1}Я", "line 1: message 3: the Spectrum has no letter “Я”"},
        {"1: {noise}\n1: {note 1}", "line 2: message 1 was given another text on line 1"},
        {"\n# nothing\n", "the file holds no messages"},
    };
    g_autofree Game *before = test_template(TEMPLATE_STARTER);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = test_template(TEMPLATE_STARTER);
        g_autoptr(GError) error = NULL;
        g_assert_false(import(game, cases[i][0], &error));
        g_test_message("%s", error->message);
        g_assert_true(g_pattern_match_simple(cases[i][1], error->message));
        g_assert_cmpint(game_diff(game, before), ==, 0);
    }
}

TEST(message_file, a_later_line_makes_room_for_an_earlier)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    game->engine = ENGINE_ORIGINAL;
    g_autoptr(GString) file = g_string_new("1: ");
    for (size_t i = 0;
         i <= message_bank_room(&game->messages) + message_bank_body(&game->messages, 1).length;
         i++)
        g_string_append(file, "{noise}");
    g_autoptr(GError) error = NULL;
    g_assert_false(import(game, file->str, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
    g_assert_true(import(game, g_string_append(file, "\n17:")->str, NULL));
}
