#include "formats/messages/messages_text.h"
#include "game/message/check.h"
#include "game/message/flow.h"
#include "game/message/leftovers.h"
#include "game/message/text.h"
#include "support/test.h"

static char *laid_out(const char *text)
{
    g_autoptr(GArray) tokens = message_tokens_from_text(text, NULL, NULL);
    g_autoptr(GArray) laid = message_flow_lay_out(tokens);
    return message_tokens_to_text(laid);
}

static void assert_stored_whole(const char *text)
{
    MessageBank bank;
    message_bank_clear(&bank);
    g_autoptr(GError) error = NULL;
    message_bank_store_text(&bank, 1, text, NULL, &error);
    g_assert_no_error(error);
    g_autofree char *stored = message_bank_text(&bank, 1);
    g_assert_cmpstr(stored, ==, text);
}

TEST(flow, lines_break_between_words_and_stay_in_the_view)
{
    static const struct {
        const char *text, *laid;
    } cases[] = {
        {"{centre 5}OUCH", "{at 5,0}{at 5,14}OUCH"},
        {"{centre 5}{ink 2}É{note 1}H{time}", "{at 5,0}{at 5,13}{ink 2}É{note 1}H{time}"},
        {"{centre 5}THIRTY LETTERS FILL THE LINES!",
         "{at 5,0}{at 5,1}THIRTY LETTERS FILL THE LINES!"},
        {"{centre 5}THIRTY LETTERS FILL THE LINES! SO",
         "{at 5,0}{at 5,1}THIRTY LETTERS FILL THE LINES!{at 6,15}SO"},
        {"{centre 15}THIRTY-ONE LETTERS {noise}NEED TWO NOW",
         "{at 15,0}{at 14,2}THIRTY-ONE LETTERS {noise}NEED TWO{at 15,14}NOW"},
        {"{centre 5}AB{line}{line}CDEF",
         "{at 5,0}{at 5,15}AB{at 1,31}{at 6,16}{at 1,31}{at 7,14}CDEF"},
        {"{centre 5}AAAAAAAAAAAAAAAAAAAAAAAAAAAAARGH",
         "{at 5,0}{at 5,1}AAAAAAAAAAAAAAAAAAAAAAAAAAAAAR{at 0,31}{at 6,15}GH"},
        {"{wrap 3,22}ONE AND TWO{at 9,9}Z", "{at 3,22}{at 3,22}ONE AND{at 4,22}TWO{at 9,9}Z"},
        {"{wrap 3,28}A LONGER", "{at 3,28}{at 3,25}A{at 4,25}LONGER"},
        {"{wrap 3,28}ABC{wrap 4,28}DEF", "{at 3,28}{at 3,28}ABC{at 4,28}{at 4,28}DEF"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *laid = laid_out(cases[i].text);
        g_assert_cmpstr(laid, ==, cases[i].laid);
        assert_stored_whole(cases[i].text);
    }
}

TEST(flow, text_that_was_placed_by_hand_stays_so)
{
    assert_stored_whole("{at 5,14}OUCH");
    assert_stored_whole("{at 5,0}{at 5,13}OUCH");
    assert_stored_whole("{centre 5}OUCH{at 6,14}MORE");
}

TEST(flow, more_than_the_view_holds_is_a_warning_and_then_a_fault)
{
    g_autoptr(GString) text = g_string_new("{centre 9}A");
    MessageBank bank;
    message_bank_clear(&bank);
    for (int lines = 1; lines <= 300; lines++, g_string_append(text, "{line}A")) {
        g_assert_cmpint(message_bank_store_text(&bank, 1, text->str, NULL, NULL), ==, lines <= 20);
        g_autofree char *leftover = message_bank_describe_leftover(&bank, 1);
        g_assert_cmpint(leftover != NULL, ==, lines > 14);
    }
}

static void append_random_phrase(GString *text, GRand *random)
{
    static const char *const pieces[] = {" ",        " ",      " ",      "A",
                                         "ANT",      "CITY",   "{line}", "{noise}",
                                         "{over 1}", "{time}", "Ñ",      "ANTESCHER-ON-SEA"};
    const int row = g_rand_int_range(random, VIEW_FIRST_ROW, VIEW_LAST_ROW + 1);
    if (g_rand_boolean(random))
        g_string_append_printf(text, "{centre %d}", row);
    else
        g_string_append_printf(text, "{wrap %d,%d}", row, g_rand_int_range(random, 1, 31));
    for (int count = g_rand_int_range(random, 0, 14); count > 0; count--)
        g_string_append(text, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
}

TEST(flow, any_phrases_come_back_from_their_bytes_and_through_a_file)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    g_autofree Game *game = g_new0(Game, 1);
    game->engine = ENGINE_OPEN;
    message_bank_clear(&game->messages);
    for (int i = 0; i < 2000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int count = g_rand_int_range(random, 1, 4); count > 0; count--)
            append_random_phrase(text, random);
        assert_stored_whole(text->str);
        g_assert_true(message_bank_store_text(&game->messages, 1, text->str, NULL, NULL));
        g_assert_null(message_bank_describe_leftover(&game->messages, 1));
        const MessageBank before = game->messages;
        g_autoptr(GBytes) file = messages_export_text(game, NULL);
        g_assert_true(messages_import_text(game, file, NULL));
        g_assert_cmpmem(&game->messages, sizeof before, &before, sizeof before);
    }
}

TEST(flow, bytes_that_are_nearly_a_phrase_survive_decoding)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_autoptr(GArray) tokens = message_tokens_from_text(
        "{centre 14}AB{line}THIRTY-ONE LETTERS NEED TWO NOW{wrap 3,26}ONE TWO", NULL, NULL);
    for (int i = 0; i < 5000; i++) {
        g_autoptr(GByteArray) bytes = message_tokens_encode(tokens);
        for (int count = 1 + i % 3; count > 0; count--)
            bytes->data[g_rand_int_range(random, 0, bytes->len)] = g_rand_int_range(random, 0, 34);
        g_autoptr(GArray) decoded = message_tokens_decode(message_body_of(bytes));
        g_autoptr(GByteArray) again = message_tokens_encode(decoded);
        g_assert_cmpmem(again->data, again->len, bytes->data, bytes->len);
    }
}
