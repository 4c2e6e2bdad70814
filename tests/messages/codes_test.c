#include "game/message/text.h"
#include "support/test.h"

static void assert_reads_as(const char *text, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) tokens = message_tokens_from_text(text, NULL, &error);
    g_assert_no_error(error);
    g_autofree char *numbered = message_tokens_to_text(tokens);
    g_assert_cmpstr(numbered, ==, expected);
}

TEST(codes, colours_and_switches_are_read_by_name)
{
    assert_reads_as("{ink red}{PAPER Yellow}{ ink  black }{paper keep}{ink contrast}",
                    "{ink 2}{paper 6}{ink 0}{paper 8}{ink 9}");
    assert_reads_as("{flash ON}{bright keep}{inverse off}{over on}",
                    "{flash 1}{bright 8}{inverse 0}{over 1}");
    assert_reads_as("{view black on white}{view cyan}{view Bright white on red}",
                    "{view 56}{view 40}{view 87}");
    assert_reads_as("{view blue on bright green flash}", "{view 225}");
}

TEST(codes, notes_are_read_by_name)
{
    assert_reads_as("{note B4}{note C5}{note c#5}{note Db5 x2}{NOTE BB5X3}{note C#6}",
                    "{note 0}{note 1}{note 2}{note 2 x2}{note 11 x3}{note 14}");
    assert_reads_as("{note F♯5}{note E♭5}{note Cb5}{note B#4}{note E#5}{note b}{note G x2}",
                    "{note 7}{note 4}{note 0}{note 1}{note 6}{note 12}{note 8 x2}");
}

TEST(codes, notes_beyond_the_originals_keep_their_names)
{
    assert_reads_as("{note B3}{note Bb4 x8}{note B4}{note C#6}{note d6}{note Db7}{ REST x3}{rest}",
                    "{note B3}{note A#4 x8}{note 0}{note 14}{note D6}{note C#7}{rest x3}{rest}");
}

TEST(codes, any_bytes_after_a_shift_come_back)
{
    int sounds = 0;
    for (int shift = 0; shift <= SHIFT_COUNT; shift++) {
        for (int byte = 0; byte < MESSAGE_END; byte++) {
            const uint8_t bytes[] = {CODE_ACCENTED, shift, byte};
            g_autoptr(GArray) tokens = message_tokens_decode((MessageBody){bytes, sizeof bytes});
            sounds += tokens->len == 1;
            g_autofree char *text = message_tokens_to_text(tokens);
            g_autoptr(GArray) read = message_tokens_from_text(text, NULL, NULL);
            g_autoptr(GByteArray) again = message_tokens_encode(read);
            g_assert_cmpmem(again->data, again->len, bytes, sizeof bytes);
        }
    }
    g_assert_cmpint(sounds, ==, (2 * OCTAVE + 1) * NOTE_MAX_REPEATS);
}

TEST(codes, every_operand_comes_back_from_its_name)
{
    for (TokenKind kind = TOKEN_INK; kind <= TOKEN_NOTE; kind++) {
        const int end = kind == TOKEN_VIEW ? MESSAGE_END : NOTE_COUNT;
        for (int value = 0; value < end && kind != TOKEN_COUNTER; value++) {
            g_autoptr(GArray) tokens = message_tokens_new();
            g_array_append_val(tokens, ((MessageToken){kind, .value = value, .repeats = 1}));
            g_autofree char *named = message_tokens_spell(tokens, CODES_NAMED);
            g_autofree char *numbered = message_tokens_to_text(tokens);
            assert_reads_as(named, numbered);
        }
    }
}

TEST(codes, a_wrong_name_is_told_the_right_ones)
{
    static const struct {
        const char *text, *reason;
    } cases[] = {
        {"{note Bb3}", "B3 to C#7"},
        {"{note D7}", "B3 to C#7"},
        {"{note 15}", "0 to 14"},
        {"{note -1}", "0 to 14"},
        {"{rest x9}", "x1 to x8"},
        {"{rest 2}", "{rest x2}"},
        {"{note C99999}", "B4 to C#6"},
        {"{note H5}", "B4 to C#6"},
        {"{note .}", "B4 to C#6"},
        {"{ink orange}", "black, blue, red"},
        {"{paper redder}", "black, blue, red"},
        {"{view red on}", "black, blue, red"},
        {"{view keep}", "black, blue, red"},
        {"{view white on white bright flash}", "white on white would end"},
        {"{flash red}", "{flash on}"},
        {"{centre}", "{centre 14}"},
        {"{wrap 3,31}", "1 to 30"},
        {"{centre 3}A{at 5,5}B{line}C", "{centre} or {wrap}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_test_message("%s", cases[i].text);
        g_assert_null(message_tokens_from_text(cases[i].text, NULL, &error));
        g_assert_nonnull(strstr(error->message, cases[i].reason));
    }
}
