#include "game/message/check.h"
#include "game/message/printer.h"
#include "game/message/text.h"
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
