#include "formats/snapshots/snapshot.h"
#include "program.h"
#include "spectrum/display.h"
#include "support/fuse.h"

enum { CODE = 0x8000 };

static Spectrum *new_128k(void)
{
    return spectrum_new_model(test_rom(TEST_ROM_OPENSE), SPECTRUM_128K);
}

/* Runs one instruction of two bytes, and returns its T-states. */
static int execute(Spectrum *spectrum, uint16_t opcode)
{
    spectrum_poke(spectrum, CODE, opcode >> 8);
    spectrum_poke(spectrum, CODE + 1, opcode);
    spectrum->cpu.pc = CODE;
    return program_step(spectrum);
}

static void out(Spectrum *spectrum, uint16_t port, uint8_t value)
{
    spectrum->cpu.bc = port;
    spectrum->cpu.a = value;
    execute(spectrum, 0xED79);
}

static uint8_t in(Spectrum *spectrum, uint16_t port)
{
    spectrum->cpu.bc = port;
    execute(spectrum, 0xED78);
    return spectrum->cpu.a;
}

TEST(paging, behaves_as_eight_banks_behind_pointers)
{
    static uint8_t banks[BANK_COUNT][BANK_SIZE];
    static Rom rom = {.pages_128k = {{[9] = 1}, {[9] = 2}}};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Spectrum) spectrum = spectrum_new_model(&rom, SPECTRUM_128K);
    uint8_t paging = 0;
    for (int trial = 0; trial < 3000; trial++) {
        if (trial % 5 == 0)
            out(spectrum, PAGING_PORT, paging = g_rand_int_range(random, 0, PAGING_LOCKED));
        uint8_t *slots[] = {rom.pages_128k[paging >> 4], banks[5], banks[2], banks[paging & 7]};
        const int slot = g_rand_int_range(random, 0, 4), at = g_rand_int_range(random, 2, 12);
        spectrum->cpu.hl = slot * BANK_SIZE + at;
        spectrum->cpu.a = trial;
        execute(spectrum, 0x7700); /* LD (HL),A */
        if (slot)
            slots[slot][at] = trial;
        for (size_t i = 0; i < 4; i++)
            g_assert_cmpmem(spectrum->memory + i * BANK_SIZE + 2, 10, slots[i] + 2, 10);
        for (int bank = 0; bank < BANK_COUNT; bank++)
            g_assert_cmpmem(spectrum_bank(spectrum, bank) + 2, 10, banks[bank] + 2, 10);
    }
}

TEST(paging, answers_on_two_address_lines_until_it_is_locked)
{
    g_autoptr(Spectrum) spectrum = new_128k();
    g_assert_cmphex(spectrum->paging, ==, PAGING_48K_ROM);
    out(spectrum, 0x00FD, 3);
    out(spectrum, 0x7FFF, 4);
    out(spectrum, 0x80FD, 4);
    g_assert_cmphex(spectrum->paging, ==, 3);
    in(spectrum, PAGING_PORT); /* takes FF from the idle bus */
    out(spectrum, PAGING_PORT, 1);
    g_assert_cmphex(spectrum->paging, ==, 0xFF);
}

TEST(paging, a_48k_has_none_and_no_sound_chip)
{
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    out(spectrum, AY_SELECT_PORT, 0);
    out(spectrum, AY_DATA_PORT, 5);
    g_assert_cmphex(in(spectrum, AY_SELECT_PORT), ==, 0xFF);
    g_assert_false(spectrum->sought_paging);
    spectrum->memory[TOP_BANK_START] = 9;
    out(spectrum, PAGING_PORT, 0x11);
    g_assert_cmpint(spectrum->memory[TOP_BANK_START], ==, 9);
    g_assert_true(spectrum->sought_paging);
}

TEST(paging, the_sound_chip_reads_back_the_bits_that_it_has)
{
    static const uint8_t expected[] = {255, 15, 255, 15,  255, 15,   31,  255, 31,
                                       31,  31, 255, 255, 15,  0xBF, 255, 255};
    g_autoptr(Spectrum) spectrum = new_128k();
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        out(spectrum, AY_SELECT_PORT, i);
        out(spectrum, AY_DATA_PORT, 0xFF);
        g_assert_cmphex(in(spectrum, AY_SELECT_PORT), ==, expected[i]);
    }
    out(spectrum, AY_DATA_PORT, 1);
    g_assert_cmphex(spectrum->ay.registers[0], ==, 0xFF);
}

TEST(paging, odd_banks_are_contended_from_14361)
{
    static const int delays[] = {0, 6, 5, 4, 3, 2, 1, 0, 0, 6};
    g_autoptr(Spectrum) spectrum = new_128k();
    g_assert_cmpuint(spectrum_frame_left(spectrum), ==, 70908);
    for (int bank = 0; bank < BANK_COUNT; bank++)
        for (size_t i = 0; i < G_N_ELEMENTS(delays); i++) {
            spectrum_page(spectrum, bank);
            spectrum->cpu.pc = 0xF000;
            spectrum->frame_time = 14360 + 228 * 27 * bank + i;
            g_assert_cmpint(program_step(spectrum), ==, 4 + (bank & 1) * delays[i]);
        }
}

TEST(paging, the_second_screen_shows_from_where_the_beam_is)
{
    enum { ATTRIBUTES = SCREEN_SIZE - SCREEN_BITMAP_SIZE, BLUE = 1, RED = 2, GREEN = 4 };
    /* OUT (C),A; about 13 lines of DJNZ; LD (HL),E; HALT */
    static const uint8_t code[] = {0xED, 0x79, 0x06, 228, 0x10, 0xFE, 0x73, 0x76};
    g_autoptr(Spectrum) spectrum = new_128k();
    g_autoptr(Display) display = display_new();
    memset(spectrum_bank(spectrum, 5) + SCREEN_BITMAP_SIZE, BLUE << 3, ATTRIBUTES);
    memset(spectrum_bank(spectrum, 7) + SCREEN_BITMAP_SIZE, RED << 3, ATTRIBUTES);
    memcpy(spectrum->memory + CODE, code, sizeof code);
    spectrum->cpu = (Z80){.pc = CODE, .bc = PAGING_PORT, .hl = 0xDA00, .de = GREEN << 3};
    spectrum->cpu.a = PAGING_SECOND_SCREEN | 7;
    spectrum->frame_time = 14362 + 118 * 228 + 150;
    display_refresh(display, spectrum);
    spectrum_run_frame(spectrum, &(Peripherals){.display = display});
    for (int y = 100; y < 140; y++) {
        const int expected = y <= 118 ? BLUE : y >= 132 && y < 136 ? GREEN : RED;
        g_assert_cmphex(display->pixels[(BORDER_HEIGHT + y) * DISPLAY_WIDTH + BORDER_WIDTH], ==,
                        spectrum_palette[expected]);
    }
}

/* It pages by what it has summed, and sums memory, R and the floating bus, so that one T-state more
 * or less would change the result. */
TEST(paging, fuse_agrees_on_a_program_that_depends_on_every_delay)
{
    /* clang-format off */
    static const uint8_t code[] = {
        0x7B, 0xE6, 0x1D, 0x01, 0xFD, 0x7F, 0xED, 0x79, /* page by E, but not bank 2 */
        0x7A, 0xF6, 0xC0, 0x67, 0x6B, 0x7E, 0x83, 0x77, /* add E to a byte at the top */
        0xCB, 0xBC, 0x86, 0x4F,                         /* and a byte of bank 5 to that */
        0xDB, 0xFF, 0x81, 0x4F, 0xED, 0x5F, 0x47,       /* the floating bus, and R */
        0xEB, 0x29, 0xED, 0x4A, 0xEB, 0x18, 0xDE};      /* into DE */
    /* clang-format on */
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(Spectrum) spectrum = program_random_128k(random);
    for (size_t i = 0; i < sizeof code; i++)
        spectrum_poke(spectrum, CODE + i, code[i]);
    spectrum_poke_word(spectrum, 0x90FF, 0xA000);
    spectrum_poke_word(spectrum, 0xA000, 0x23DD); /* INC IX */
    spectrum_poke_word(spectrum, 0xA002, 0xC9FB); /* EI; RET */
    spectrum->cpu = (Z80){.pc = CODE, .sp = 0xB000, .i = 0x90, .interrupt_mode = 2, .iff1 = true};
    g_autoptr(GBytes) szx = snapshot_write(spectrum, SNAPSHOT_SZX, NULL);
    g_autofree char *path = test_scratch_file("sum.szx", szx);
    while (spectrum->cpu.ix < 30)
        g_assert_true(spectrum_run_to(spectrum, NULL, 0xA000, SPECTRUM_HZ));

    g_autofree char *expected = g_strdup_printf("\n0x%x\n", spectrum->cpu.de);
    g_autofree char *output =
        test_fuse(path, &spectrum->rom,
                  "breakpoint 0xa000 if z80:ix == 30\ncommands 1\nprint z80:de\nexit 0\nend", NULL);
    if (output && !strstr(output, expected))
        g_test_fail_printf("expected %s, but Fuse said %s", expected, output);
}
