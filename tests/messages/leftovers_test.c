#include "formats/parts/templates.h"
#include "game/message/check.h"
#include "game/message/leftovers.h"
#include "game/message/text.h"
#include "support/test.h"

TEST(leftovers, the_first_is_placed_and_the_message_is_still_stored)
{
    static const struct {
        int number;
        const char *text, *culprit, *reason;
    } cases[] = {
        {1, "{at 14,25}TOO WIDE!", "DE", "printed at row 14, column 31 "},
        {1, "{at 3,0}AB", "A", "printed at row 3, column 0 "},
        {1, "{at 1,5}AB", "AB", "printed at row 1, column 5 "},
        {1, "{at 16,5} {view 56}", " ", "printed at row 16, column 5 "},
        {1, "{at 19,2}OW", "OW", "printed at row 19, column 2 "},
        {1, "{at 5,28}{time}", "{time}", "printed at row 5, column 31 "},
        {4, "{at 5,30}AB", "B", "printed at row 5, column 31 "},
        {1, "{view 56}{at 5,5}A{paper 6}BC", "BC", "colours at row 5, column 6 "},
        {1, "{at 2,1}A{at 15,30}{ink 0}{paper 7}{inverse 1}B"},
        {1, "{at 5,5}{paper 6}A{view 56}{at 19,8}{energy}"},
        {4, "{at 18,2}ROCK{at 19,2}{ammo}"},
        {17, "{at 20,0}{ink 2}THE END"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) tokens = message_tokens_from_text(cases[i].text, NULL, NULL);
        TextSpan where = {0};
        g_autofree char *reason = message_find_leftover(tokens, cases[i].number, &where);
        g_autofree char *culprit =
            reason ? g_utf8_substring(cases[i].text, where.start, where.end) : NULL;
        g_assert_cmpstr(culprit, ==, cases[i].culprit);
        g_assert_true(!reason || strstr(reason, cases[i].reason));

        MessageBank bank;
        message_bank_clear(&bank);
        g_assert_true(message_bank_store(&bank, cases[i].number, tokens, NULL, NULL));
    }
}

TEST(leftovers, the_starter_game_has_none)
{
    Game game;
    template_load(TEMPLATE_STARTER, &game);
    for (int number = 1; number <= MESSAGE_COUNT; number++)
        g_assert_cmpstr(message_bank_describe_leftover(&game.messages, number), ==, NULL);
}
