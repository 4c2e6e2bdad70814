#include "formats/tape/pulses.h"
#include "program.h"

#include <string.h>

enum { LOADED_AT = 0x9000, LOAD_BYTES = 0x0556, SECONDS = 30 };

static const uint8_t payload[] = {1, 2, 0, 0xFF, 0x55, 6};

static void add_block(GByteArray *tap, uint8_t flag, const uint8_t *bytes, size_t length)
{
    uint8_t parity = flag;
    for (size_t i = 0; i < length; i++)
        parity ^= bytes[i];
    g_byte_array_append(tap, (uint8_t[]){length + 2, (length + 2) >> 8, flag}, 3);
    g_byte_array_append(tap, bytes, length);
    g_byte_array_append(tap, &parity, 1);
}

static TapeDeck *deck_of(const GByteArray *file, TapeLoading loading)
{
    g_autoptr(GBytes) bytes = g_bytes_new(file->data, file->len);
    PulseSource *tape = tape_pulses_new(bytes, NULL);
    g_assert_nonnull(tape);
    return tape_deck_new(tape, loading);
}

static GByteArray *payload_tape(void)
{
    GByteArray *tap = g_byte_array_new();
    add_block(tap, 0xFF, payload, sizeof payload);
    return tap;
}

static GByteArray *tzx_new(const uint8_t *blocks, size_t length)
{
    return g_byte_array_append(
        g_byte_array_append(g_byte_array_new(), (const uint8_t *)"ZXTape!\x1A\1\24", 10), blocks,
        length);
}

static void ask_for(Spectrum *spectrum, uint8_t flag, uint16_t length, bool loading)
{
    spectrum->cpu.a = flag;
    spectrum->cpu.f = loading ? Z80_CARRY : 0;
    spectrum->cpu.ix = LOADED_AT;
    spectrum->cpu.de = length;
    spectrum->cpu.sp = STACK_TOP;
    spectrum->cpu.pc = 0x8000;
}

static void assert_loads(Spectrum *spectrum, TapeDeck *deck, uint16_t routine)
{
    ask_for(spectrum, 0xFF, sizeof payload, true);
    g_assert_true(
        spectrum_call(spectrum, &(Peripherals){.tape = deck}, routine, SECONDS * SPECTRUM_HZ));
    g_assert_true(spectrum->cpu.f & Z80_CARRY);
    g_assert_cmpmem(spectrum->memory + LOADED_AT, sizeof payload, payload, sizeof payload);
}

static void check_fast_is_as_pulses(TestRom rom)
{
    static const struct {
        uint8_t flag, length, damage;
        bool loading, succeeds;
    } cases[] = {
        {0xFF, sizeof payload, 0, true, true},      {0xFF, sizeof payload, 1, true, false},
        {0x00, sizeof payload, 0, true, false},     {0xFF, sizeof payload - 2, 0, true, false},
        {0xFF, sizeof payload + 5, 0, true, false}, {0xFF, sizeof payload, 0, false, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases) && test_rom(rom); i++) {
        g_autoptr(GByteArray) tzx = tzx_new((const uint8_t[]){0x10, 0xE8, 3}, 3);
        g_autoptr(Spectrum) fast = test_spectrum(rom), slow = test_spectrum(rom);
        add_block(tzx, 0xFF, payload, sizeof payload);
        tzx->data[tzx->len - 1] ^= cases[i].damage;
        for (TapeLoading loading = TAPE_LOAD_FAST; loading <= TAPE_LOAD_PULSES; loading++) {
            Spectrum *spectrum = loading == TAPE_LOAD_FAST ? fast : slow;
            g_autoptr(TapeDeck) deck = deck_of(tzx, loading);
            ask_for(spectrum, cases[i].flag, cases[i].length, cases[i].loading);
            g_assert_true(spectrum_call(spectrum, &(Peripherals){.tape = deck}, LOAD_BYTES,
                                        SECONDS * SPECTRUM_HZ));
            g_assert_cmpint(spectrum->cpu.f & Z80_CARRY, ==, cases[i].succeeds);
        }
        g_assert_cmpmem(fast->memory + LOADED_AT, 16, slow->memory + LOADED_AT, 16);
        g_assert_cmphex(fast->cpu.ix, ==, slow->cpu.ix);
        g_assert_cmphex(fast->cpu.de, ==, slow->cpu.de);
        g_assert_cmpuint(spectrum_time(fast), <, 1000);
    }
}

TEST(tape, fast_loading_ends_as_pulses_do_on_opense)
{
    check_fast_is_as_pulses(TEST_ROM_OPENSE);
}

TEST(tape, fast_loading_ends_as_pulses_do_on_sinclairs_rom)
{
    check_fast_is_as_pulses(TEST_ROM_SINCLAIR);
}

TEST(tape, the_trap_catches_an_entry_at_0562)
{
    g_autoptr(GByteArray) tap = payload_tape();
    g_autoptr(TapeDeck) deck = deck_of(tap, TAPE_LOAD_FAST);
    /* At 8001: INC D, EX AF,AF', DEC D, JP 0562. */
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8001, 0x14, 0x08, 0x15, 0xC3, 0x62, 0x05);
    assert_loads(spectrum, deck, 0x8001);
    g_assert_cmpuint(spectrum_time(spectrum), <, 1000);
    g_assert_cmpfloat(tape_deck_progress(deck), ==, 1);
}

TEST(tape, a_loader_in_ram_starts_the_motor)
{
    enum { MOVED_BY = 0xA000, END = 0x0605 };
    g_autoptr(GByteArray) tap = payload_tape();
    g_autoptr(TapeDeck) deck = deck_of(tap, TAPE_LOAD_FAST);
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    uint8_t *memory = spectrum->memory;
    for (int at = LOAD_BYTES; at < END; at++) {
        bool jumps = memory[at - 2] == 0xCD || memory[at - 2] == 0xC3 || memory[at - 2] == 0xD2;
        memory[MOVED_BY + at] = memory[at] + (jumps && memory[at] == 0x05 ? MOVED_BY >> 8 : 0);
    }
    g_assert_cmpfloat(tape_deck_progress(deck), ==, 0);
    assert_loads(spectrum, deck, MOVED_BY + LOAD_BYTES);
}

TEST(tape, progress_goes_by_time_within_a_block)
{
    g_autoptr(GByteArray) tap = payload_tape();
    g_autoptr(TapeDeck) deck = deck_of(tap, TAPE_LOAD_PULSES);
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    ask_for(spectrum, 0xFF, sizeof payload, true);
    g_assert_false(spectrum_call(spectrum, &(Peripherals){.tape = deck}, LOAD_BYTES, SPECTRUM_HZ));
    g_assert_cmpfloat_with_epsilon(tape_deck_progress(deck), 0.33, 0.02);
}

static bool starts_the_motor(Spectrum *program)
{
    g_autoptr(Spectrum) spectrum = program;
    g_autoptr(GByteArray) tap = payload_tape();
    g_autoptr(TapeDeck) deck = deck_of(tap, TAPE_LOAD_FAST);
    spectrum_run_frame(spectrum, &(Peripherals){.tape = deck});
    return tape_deck_progress(deck) > 0;
}

TEST(tape, any_loader_starts_the_motor_and_a_wait_for_a_key_does_not)
{
    /* INC C; IN A,(FE); AND 40; JR back. */
    g_assert_true(starts_the_motor(PROGRAM(0x8000, 0x0C, 0xDB, 0xFE, 0xE6, 0x40, 0x18, 0xF9)));
    /* DEC HL; IN A,(FE); AND D; JR back. */
    g_assert_true(starts_the_motor(PROGRAM(0x8000, 0x2B, 0xDB, 0xFE, 0xA2, 0x18, 0xFA)));
    /* IN A,(FE); RRA; AND 20; JR back. */
    g_assert_true(starts_the_motor(PROGRAM(0x8000, 0xDB, 0xFE, 0x1F, 0xE6, 0x20, 0x18, 0xF9)));
    /* INC HL; IN A,(FE); AND 1F; JR back. */
    g_assert_false(starts_the_motor(PROGRAM(0x8000, 0x23, 0xDB, 0xFE, 0xE6, 0x1F, 0x18, 0xF9)));
    /* IN A,(FE); RRA; JR back. */
    g_assert_false(starts_the_motor(PROGRAM(0x8000, 0xDB, 0xFE, 0x1F, 0x18, 0xFB)));
}

TEST(tape, passes_over_text_and_pauses)
{
    static const uint8_t blocks[] = {0x30, 2, 'h', 'i', 0x20, 0xE8, 3, 0x10, 0, 0};
    g_autoptr(GByteArray) tzx = tzx_new(blocks, sizeof blocks);
    add_block(tzx, 0xFF, payload, sizeof payload);
    for (TapeLoading loading = TAPE_LOAD_FAST; loading <= TAPE_LOAD_PULSES; loading++) {
        g_autoptr(TapeDeck) deck = deck_of(tzx, loading);
        g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
        assert_loads(spectrum, deck, LOAD_BYTES);
    }
}

TEST(tape, one_that_jumps_to_itself_ends)
{
    /* A tone follows, which is never reached. */
    static const uint8_t jump[] = {0x23, 0, 0, 0x12, 100, 0, 100, 0};
    g_autoptr(GByteArray) tzx = tzx_new(jump, sizeof jump);
    g_autoptr(TapeDeck) deck = deck_of(tzx, TAPE_LOAD_FAST);
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    g_assert_false(
        spectrum_call(spectrum, &(Peripherals){.tape = deck}, LOAD_BYTES, FRAME_TSTATES));
    g_assert_cmpfloat(tape_deck_progress(deck), ==, 1);
}

/* A program that starts itself: 1 RANDOMIZE USR VAL "32768". Stray bytes follow it. */
static void check_load_is_typed(TestRom rom)
{
    static const uint8_t basic[] = {0,   1,   11,  0,   0xF9, 0xC0, 0xB0, '"',
                                    '3', '2', '7', '6', '8',  '"',  13};
    static const uint8_t header[17] = {0, 'a', [11] = sizeof basic, [13] = 1, [15] = sizeof basic};
    GByteArray *tap = g_byte_array_new();
    add_block(tap, 0, header, sizeof header);
    add_block(tap, 0xFF, basic, sizeof basic);
    g_autoptr(GBytes) tape =
        g_byte_array_free_to_bytes(g_byte_array_append(tap, (uint8_t[]){0, 0, 9}, 3));
    g_autoptr(Spectrum) spectrum = test_spectrum_from_tape(rom, tape, 0x8000);
    if (spectrum)
        g_assert_cmphex(spectrum->cpu.bc, ==, 0x8000);
}

TEST(tape, load_is_typed_on_opense)
{
    check_load_is_typed(TEST_ROM_OPENSE);
}

TEST(tape, load_is_typed_on_sinclairs_rom)
{
    check_load_is_typed(TEST_ROM_SINCLAIR);
}
