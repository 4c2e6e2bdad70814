/* The checks on messages, held to the running game. */
#include "playtest/games.h"

#include "engine/layout.h"
#include "game/font.h"
#include "game/message/check.h"
#include "game/message/printer.h"
#include "game/message/roster.h"
#include "game/message/text.h"
#include "playtest/engines.h"
#include "playtest/preview.h"
#include "rules/memory_map.h"
#include "support/machine.h"

enum { SYSTEM_S_POSN = 0x5C88, OPENSE_PATCH = 0x1A31, OPENSE_UNPATCHED = 0x1A };

/* As other emulators have it, printing counters five wide. */
static Playtest *start_on_plain_opense(TestGame which)
{
    Playtest *test = start_under_test(which, NULL, (Start){0});
    test->spectrum.memory[OPENSE_PATCH] = OPENSE_UNPATCHED;
    return test;
}

/* Plays on a copy, on the original with no check. NULL if the game does not come back. */
static Playtest *play(const Playtest *from, const MessageBank *bank, int number)
{
    g_autoptr(Playtest) test = g_memdup2(from, sizeof *from);
    g_autofree Game *game = g_new0(Game, 1);
    game->messages = *bank;
    if (test->engine == ENGINE_OPEN)
        g_assert_true(playtest_edit(test, game, PART_MESSAGES, NULL));
    else
        memcpy(test->spectrum.memory + ADDRESS_MESSAGES, bank, MESSAGE_BANK_SIZE);
    test->spectrum.cpu.a = number;
    return spectrum_call(&test->spectrum, NULL, play_engine(test->engine)->say, SPECTRUM_HZ)
               ? g_steal_pointer(&test)
               : NULL;
}

static int print_position(const Playtest *test)
{
    const uint8_t *own = test->spectrum.memory + ENGINE_PRINT_POSITION;
    if (test->engine == ENGINE_OPEN)
        return own[1] * PRINT_COLUMNS + own[0];
    const uint8_t *position = test->spectrum.memory + SYSTEM_S_POSN;
    return (24 - position[1]) * PRINT_COLUMNS + 33 - position[0];
}

/* Near the edges, where the faults are. */
static MessageToken random_token(GRand *random, TokenKind kind)
{
    static const uint8_t rows[] = {0, 1, 2, 20, 21, 21, 21, 22},
                         columns[] = {0, 0, 15, 27, 28, 30, 31, 31, 32};
    static const uint8_t settings[] = {0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 8, 9, 10};
    switch (kind) {
    case TOKEN_AT:
        return (MessageToken){kind, .row = rows[g_rand_int_range(random, 0, sizeof rows)],
                              .column = columns[g_rand_int_range(random, 0, sizeof columns)]};
    case TOKEN_LETTER: return (MessageToken){kind, .value = g_rand_int_range(random, ' ', '|')};
    case TOKEN_VIEW: return (MessageToken){kind, .value = g_rand_int_range(random, 0, MESSAGE_END)};
    case TOKEN_COUNTER: return (MessageToken){kind, .value = COUNTER_TIME};
    case TOKEN_NOTE:
    case TOKEN_NOISE:
    case TOKEN_REST:
        return (MessageToken){kind, .note = g_rand_int_range(random, -2, NOTE_COUNT + 2),
                              .repeats = 1};
    case TOKEN_BYTE: return (MessageToken){kind, .value = g_rand_int_range(random, 0, 26)};
    default:
        return (MessageToken){kind,
                              .value = settings[g_rand_int_range(random, 0, sizeof settings)]};
    }
}

static GArray *random_message(GRand *random)
{
    GArray *tokens = message_tokens_new();
    for (int i = g_rand_int_range(random, 1, 9); i > 0; i--) {
        const int pick = g_rand_int_range(random, -4, TOKEN_BYTE + 8);
        const MessageToken token =
            random_token(random, tokens->len ? CLAMP(pick, TOKEN_LETTER, TOKEN_BYTE) : TOKEN_AT);
        g_array_append_val(tokens, token);
    }
    return tokens;
}

static int modelled_position(const GArray *tokens, PrinterWidth width)
{
    MessagePrinter printer = message_printer_new(width);
    for (guint i = 0; i < tokens->len; i++)
        message_printer_feed(&printer, message_token_at(tokens, i));
    return printer.row * PRINT_COLUMNS + printer.column;
}

static void play_accepted_messages(const Playtest *start, const Game *game)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int accepted = 0;
    while (accepted < (g_test_slow() ? 50000 : 400)) {
        MessageBank bank = game->messages;
        g_autoptr(GArray) tokens = random_message(random);
        if (!game_check_sounds(game, tokens, NULL, NULL) ||
            !message_bank_store(&bank, 1, tokens, NULL, NULL))
            continue;
        accepted++;
        g_autoptr(Playtest) after = play(start, &bank, 1);
        g_autofree char *text = message_tokens_to_text(tokens);
        const int position = after ? print_position(after) : -1;
        if (position < modelled_position(tokens, PRINTER_NARROW) ||
            position > modelled_position(tokens, PRINTER_WIDE))
            g_test_fail_printf("%s ends at %d", text, position);
        else if (accepted % 16 == 0)
            g_assert_cmpint(playtest_tick(after, NULL, 0), ==, TICK_DONE);
    }
}

TEST_BOTH(message, accepted_ones_play_on_opense)
{
    g_autoptr(Playtest) start = start_on_plain_opense(which);
    play_accepted_messages(start, game);
}

TEST_BOTH(message, accepted_ones_play_on_sinclairs_rom)
{
    const Rom *rom = test_rom(TEST_ROM_SINCLAIR);
    g_autoptr(Playtest) start =
        rom ? playtest_new(game_under_test(which), NULL, rom, &(Start){0}, NULL) : NULL;
    if (rom)
        play_accepted_messages(start, game);
}

TEST(message, refused_ones_stop_the_original)
{
    static const char *const texts[] = {
        "{at 22,0}",
        "{at 5,32}",
        "{ink 10}",
        "{paper 10}",
        "{flash 2}",
        "{bright 9}",
        "{inverse 8}",
        "{over 2}",
        "{at 21,31}AB",
        "{at 21,28}{ammo}",
        "{at 21,0}{byte 13}{byte 13}",
        "{at 21,25}{byte 5}",
        "{at 21,9}{byte 23}{byte 8}{byte 0}",
    };
    if (!game_under_test(GAME_TWO_FILE))
        return;
    g_autoptr(Playtest) start = start_on_plain_opense(GAME_TWO_FILE);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        MessageBank bank = game_file_game(game_under_test(GAME_TWO_FILE))->messages;
        g_autoptr(GArray) tokens = message_tokens_from_text(texts[i], NULL, NULL);
        g_autoptr(GByteArray) bytes = message_tokens_encode(tokens);
        g_test_message("%s", texts[i]);
        g_assert_false(message_check(&bank, 1, tokens, NULL, NULL));
        message_bank_replace(&bank, 1, message_body_of(bytes), NULL);
        g_assert_null(play(start, &bank, 1));
    }
}

/* The rule for text with no place rests on this. */
TEST_BOTH(message, the_clock_brings_the_position_back_and_colours_do_not_last)
{
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    g_assert_true(
        message_bank_store_text(&edited->messages, 1, "{at 21,31}{ink 2}{paper 4}A", NULL, NULL));
    g_assert_true(message_bank_store_text(&edited->messages, 2, "{at 5,5}A", NULL, NULL));
    g_autoptr(Playtest) test = start_under_test(which, edited, (Start){0});
    g_autoptr(Playtest) alone = play(test, &edited->messages, 2);
    g_autoptr(Playtest) first = play(test, &edited->messages, 1);
    g_autoptr(Playtest) second = play(first, &edited->messages, 2);
    const int attribute = SCREEN_ADDRESS + screen_attribute_offset(5, 5 * 8);
    g_assert_cmphex(second->spectrum.memory[attribute], ==, alone->spectrum.memory[attribute]);

    g_assert_cmpint(print_position(first), ==, PRINT_CELLS);
    for (int tick = 0; tick < TICKS_PER_TIME_UNIT; tick++)
        playtest_tick(first, NULL, 0);
    g_assert_cmpint(print_position(first), ==, 19 * PRINT_COLUMNS + 24);
}

static uint32_t random_state(const Playtest *test)
{
    const State state = playtest_state(test);
    const uint8_t *bytes = state.variables.random;
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

TEST_BOTH(message, random_calls_are_counted_right)
{
    g_autoptr(Playtest) test = start_under_test(which, game, (Start){0});
    g_assert_true(message_bank_check(&game->messages, NULL));
    for (int number = 1; number <= MESSAGE_COUNT; number++) {
        uint32_t expected = random_state(test);
        for (uint32_t i = message_random_calls(&game->messages, number); i > 0; i--)
            expected = expected << 1 | ((expected >> 27 ^ expected >> 30) & 1);
        g_assert_true(playtest_say(test, number));
        g_assert_cmphex(random_state(test), ==, expected);
    }
}

TEST_BOTH(preview, of_a_message)
{
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    const int attribute = screen_attribute_offset(7, 6 * 8);
    for (int number = 1; number <= MESSAGE_MEDAL; number += MESSAGE_MEDAL - 1) {
        g_assert_true(message_bank_store_text(&edited->messages, number,
                                              "{at 6,7}{ink 1}{paper 2}A{note 0 x8}{view 56}", NULL,
                                              NULL));
        g_autoptr(MessagePreview) preview = preview_message(
            launcher_under_test(which), game_under_test(which), edited, number, NULL);
        g_assert_cmpfloat_with_epsilon(preview->seconds, 0.31, 0.02);
        g_assert_cmpfloat_with_epsilon(preview->samples->len,
                                       preview->seconds * PREVIEW_SAMPLE_RATE, 100);
        g_assert_cmpint(g_array_index(preview->frames, PreviewFrame, 0).shot.bytes[attribute] & 077,
                        ==, 021);
        g_assert_cmpint(preview->after.bytes[attribute], ==, 56);

        int rises = 0;
        const int16_t *samples = (int16_t *)preview->samples->data;
        for (guint i = 1; i < preview->samples->len; i++)
            rises += samples[i - 1] <= 0 && samples[i] > 0;
        g_assert_cmpfloat_with_epsilon(rises / preview->seconds, NOTE_BASE_HERTZ, 25);
    }
}

TEST_BOTH(preview, of_a_story)
{
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    edited->levels.rescue_count = 2;
    memset(edited->levels.rescues[2].story, 0, sizeof edited->levels.rescues[2].story);
    strcpy(edited->levels.rescues[2].story, "#");
    ScreenShot shot;
    g_assert_true(
        preview_story(launcher_under_test(which), game_under_test(which), edited, 2, &shot, NULL));
    const uint8_t *glyph =
        which == GAME_STARTER ? font_glyph('#') : rom_glyph(test_rom(TEST_ROM_OPENSE), '#');
    int found = 0;
    for (int cell = 0; cell < SCREEN_COLUMNS * SCREEN_ROWS; cell++) {
        int rows = 0;
        while (rows < GLYPH_HEIGHT &&
               shot.bytes[screen_bitmap_offset(cell % SCREEN_COLUMNS,
                                               cell / SCREEN_COLUMNS * 8 + rows)] == glyph[rows])
            rows++;
        found += rows == GLYPH_HEIGHT;
    }
    g_assert_cmpint(found, ==, 1);
}
