/* The engine's printer, beside Sinclair's, which version 1 of the engine used. */
#include "engine/rig.h"
#include "formats/open/open_engine.h"
#include "formats/shared_parts.h"
#include "game/message/check.h"
#include "game/message/text.h"
#include "spectrum/screen.h"
#include "support/games.h"
#include "support/test.h"

static void add_random_code(GByteArray *body, GRand *random)
{
    static const uint8_t settings[] = {0, 1, 1, 2, 4, 7, 8, 9}, rows[] = {0, 1, 2, 15, 16, 20},
                         columns[] = {0, 0, 1, 15, 16, 30, 31};
    const uint8_t letter = g_rand_int_range(random, ' ', CODE_VIEW);
    const uint8_t codes[][4] = {
        {1, letter},
        {1, letter},
        {1, 0x7F},
        {1, g_rand_int_range(random, 0, CODE_INK)},
        {1, g_rand_int_range(random, CODE_TAB + 1, CODE_ACCENTED)},
        {1, g_rand_boolean(random) ? CODE_COMMA : CODE_BACKSPACE},
        {2, g_rand_int_range(random, CODE_INK, CODE_AT), settings[g_rand_int(random) % 8]},
        {2, g_rand_int_range(random, CODE_INK, CODE_AT), settings[g_rand_int(random) % 8]},
        {2, CODE_COUNTER, COUNTER_TIME},
        {3, CODE_AT, rows[g_rand_int(random) % 6], columns[g_rand_int(random) % 7]},
        {3, CODE_TAB, letter, letter},
    };
    const uint8_t *code = codes[g_rand_int_range(random, 0, G_N_ELEMENTS(codes))];
    if (code[1] != CODE_RIGHT)
        g_byte_array_append(body, code + 1, code[0]);
}

static void play_on(Spectrum *spectrum, const Game *game)
{
    g_assert_true(open_engine_edit(spectrum, game, PART_MESSAGES, NULL));
    rig_say(spectrum, 1);
}

TEST(printer, leaves_the_screen_as_sinclairs_rom_does)
{
    g_autoptr(Spectrum) theirs = rig_load_version_1(TEST_ROM_SINCLAIR);
    if (!theirs)
        return;
    rig_press(theirs, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(theirs);
    g_autoptr(Game) game = rig_game();
    g_autoptr(Spectrum) ours = rig_start(game);
    *rig_variables(ours) = *rig_variables(theirs);
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    for (size_t at = SCREEN_ADDRESS; at < SCREEN_ADDRESS + SCREEN_SIZE; at++)
        ours->memory[at] = theirs->memory[at] = g_rand_int(random);

    for (int played = 0; played < (g_test_thorough() ? 30000 : 600);) {
        g_autoptr(GByteArray) body =
            g_byte_array_append(g_byte_array_new(), (uint8_t[]){CODE_AT, 1, played % 32}, 3);
        for (int codes = g_rand_int_range(random, 1, 14); codes > 0; codes--)
            add_random_code(body, random);
        g_autoptr(GArray) tokens = message_tokens_decode((MessageBody){body->data, body->len});
        if (!message_bank_store(&game->messages, 1, tokens, NULL, NULL))
            continue;
        played++;
        play_on(ours, game);
        g_assert_true(fixed_parts_write((Memory *)theirs->memory, game, PART_MESSAGES, NULL));
        rig_say(theirs, 1);
        if (memcmp(ours->memory + SCREEN_ADDRESS, theirs->memory + SCREEN_ADDRESS, SCREEN_SIZE) !=
            0)
            g_error("%s differs", message_bank_text(&game->messages, 1));
    }
}

/* A game may have come with such a message. */
TEST(printer, any_bytes_stay_on_the_upper_screen)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    g_autoptr(Game) game = rig_game();
    uint8_t body[300];
    for (int round = 0; round < 40; round++) {
        for (size_t i = 0; i < sizeof body; i++)
            body[i] = g_rand_int_range(random, 0, g_rand_boolean(random) ? ' ' : CODE_VIEW);
        g_assert_true(
            message_bank_replace(&game->messages, 1, (MessageBody){body, sizeof body}, NULL));
        g_autoptr(Ram) ram = open_engine_lay(game, NULL, NULL);
        g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
        ram_to_spectrum(ram, spectrum);
        spectrum->cpu.pc = ENGINE_START;
        rig_run_to(spectrum, ENGINE_AT_TITLE);
        g_autoptr(Spectrum) before = spectrum_copy(spectrum);
        rig_say(spectrum, 1);
        /* Rows 22 and 23, and the font that follows them. */
        const size_t below = SCREEN_ADDRESS + screen_attribute_offset(0, 22 * 8);
        const size_t size = ENGINE_HEADER - below;
        g_assert_cmpmem(spectrum->memory + below, size, before->memory + below, size);
    }
}

/* How many pixels of the four lines above the view are ink. */
static int ink_above_view(const Spectrum *spectrum)
{
    int count = 0;
    for (int y = 8; y < 12; y++)
        for (int column = 1; column <= 30; column++)
            count += __builtin_popcount(
                spectrum->memory[SCREEN_ADDRESS + screen_bitmap_offset(column, y)]);
    return count;
}

TEST(printer, strip_above_the_view_is_ink_only_while_that_is_black)
{
    static const struct {
        const char *text;
        bool is_ink;
    } cases[] = {{"{view 57}", false},
                 {"{view 7}", false},
                 {"{view 48}", true},
                 {"{view 184}", false},
                 {"{view 120}", true}};
    g_autoptr(Game) game = rig_game();
    g_autoptr(Spectrum) spectrum = rig_start(game);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_true(message_bank_store_text(&game->messages, 1, cases[i].text, NULL, NULL));
        play_on(spectrum, game);
        g_assert_cmpint(ink_above_view(spectrum), ==, cases[i].is_ink ? 4 * 240 : 0);
    }
    g_assert_true(message_bank_store_text(&game->messages, 1, "{at 1,4}HELP{view 58}", NULL, NULL));
    play_on(spectrum, game);
    g_autofree char *row = rig_read_row(spectrum, 1);
    g_assert_true(g_str_has_prefix(row, "HELP"));
}
