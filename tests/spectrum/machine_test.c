#include "program.h"
#include "spectrum/display.h"
#include "support/machine.h"
#include "traced_z80.h"

#include <gio/gio.h>
#include <string.h>

static int step_at(Spectrum *spectrum, uint16_t pc, uint32_t time)
{
    spectrum->cpu.pc = pc;
    spectrum->frame_time = time;
    return program_step(spectrum);
}

TEST(contention, holds_up_memory_while_the_ula_fetches)
{
    static const int nop_tstates[] = {4, 10, 9, 8, 7, 6, 5, 4, 4, 10};
    g_autoptr(Spectrum) spectrum = PROGRAM(0x4000, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(nop_tstates); i++) {
        g_assert_cmpint(step_at(spectrum, 0x7FFF, 14334 + i), ==, nop_tstates[i]);
        g_assert_cmpint(step_at(spectrum, 0x8000, 14334 + i), ==, 4);
    }
    g_assert_cmpint(step_at(spectrum, 0x4000, 14335 + 128), ==, 4);
    g_assert_cmpint(step_at(spectrum, 0x4000, 14335 + 191 * LINE_TSTATES), ==, 10);
    g_assert_cmpint(step_at(spectrum, 0x4000, 14335 + 192 * LINE_TSTATES), ==, 4);
}

static int delay_at(int time)
{
    int since = time - 14335;
    return since < 0 || since / 224 >= 192 || since % 224 >= 128 ? 0 : MAX(6 - since % 8, 0);
}

/* What the Fuse cases' kind of trace implies, cycle by cycle. */
static int tstates_from_trace(const Spectrum *spectrum)
{
    g_autoptr(Spectrum) copy = spectrum_copy(spectrum);
    g_autoptr(GString) trace = g_string_new(NULL);
    traced_z80_run(copy, copy->frame_time + 1, trace);
    int delay = 0;
    for (char *line = trace->str; *line; line = strchr(line, '\n') + 1) {
        char *kind;
        long time = strtol(line, &kind, 10), address = strtol(kind + 3, NULL, 16);
        if (kind[2] == 'C' && (kind[1] == 'P' || (address >= 0x4000 && address < 0x8000)))
            delay += delay_at(time + delay);
    }
    return copy->frame_time - spectrum->frame_time + delay;
}

TEST(contention, every_instruction_takes_what_its_cycles_imply)
{
    static const uint8_t prefixes[] = {0xCB, 0xDD, 0xED};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Spectrum) spectrum = program_random(random);
    for (int i = 0; i < 8 * 1024; i++) {
        Z80 *cpu = &spectrum->cpu;
        *cpu = (Z80){.af = g_rand_int(random),
                     .bc = g_rand_int(random),
                     .de = g_rand_int(random),
                     .hl = g_rand_int(random),
                     .ix = g_rand_int(random),
                     .sp = g_rand_int(random),
                     .i = g_rand_int(random),
                     .pc = g_rand_int_range(random, 0x4000, 0xC000)};
        int table = i >> 8 & 3;
        if (table)
            spectrum->memory[cpu->pc] = prefixes[table - 1];
        spectrum->memory[cpu->pc + (table > 0)] = i;
        spectrum->frame_time = g_rand_int_range(random, 14300, 14600);
        int expected = tstates_from_trace(spectrum);
        g_assert_cmpint(program_step(spectrum), ==, expected);
    }
}

TEST(machine, runs_alike_however_it_is_cut_up_and_watched)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Display) display = display_new();
    for (int trial = 0; trial < 60; trial++) {
        g_autoptr(Spectrum) whole =
            trial % 2 ? program_random_128k(random) : program_random(random);
        g_autoptr(Spectrum) pieces = spectrum_copy(whole);
        spectrum_run_frames(whole, NULL, 3);
        while (spectrum_time(pieces) < spectrum_time(whole))
            spectrum_run(pieces, &(Peripherals){.display = g_rand_boolean(random) ? display : NULL},
                         STOPS(0x38),
                         g_rand_int(random) % 2000 %
                             (spectrum_time(whole) - spectrum_time(pieces)));
        g_assert_cmpmem(whole, sizeof *whole, pieces, sizeof *pieces);
        g_assert_cmpmem(whole->memory, ROM_SIZE, test_rom(TEST_ROM_OPENSE), ROM_SIZE);
    }
}

/* A long run takes short cuts through these, which single steps cannot. */
TEST(machine, block_copies_and_halts_run_as_they_step)
{
    static const uint16_t opcodes[] = {0xB0ED, 0xB8ED, 0x7676};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int trial = 0; trial < 90; trial++) {
        g_autoptr(Spectrum) whole =
            trial % 2 ? program_random_128k(random) : program_random(random);
        Z80 *cpu = &whole->cpu;
        spectrum_poke_word(whole, cpu->pc, opcodes[trial % 3]);
        if (trial % 5 < 2) /* on its way to overwrite itself, perhaps through a mirror */
            cpu->de =
                (cpu->pc + g_rand_int_range(random, -300, 300)) | (trial % 5 ? TOP_BANK_START : 0);
        g_autoptr(Spectrum) steps = spectrum_copy(whole);
        spectrum_run(whole, NULL, NO_STOPS, FRAME_TSTATES);
        while (spectrum_time(steps) < spectrum_time(whole))
            program_step(steps);
        g_assert_cmpmem(whole, sizeof *whole, steps, sizeof *steps);
    }
}

TEST(machine, the_floating_bus_shows_what_the_ula_fetches)
{
    static const uint8_t expected[] = {0xFF, 1, 2, 3, 4, 0xFF, 0xFF, 0xFF, 0xFF, 5};
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0xDB, 0xFF); /* IN A,(FF) */
    memcpy(spectrum->memory + 0x4000, (uint8_t[]){1, 3, 5}, 3);
    memcpy(spectrum->memory + 0x5800, (uint8_t[]){2, 4}, 2);
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        spectrum->cpu.a = 0;
        step_at(spectrum, 0x8000, 14337 - 10 + i);
        g_assert_cmphex(spectrum->cpu.a, ==, expected[i]);
    }
}

static uint8_t read_port(Spectrum *spectrum, uint16_t port)
{
    spectrum->cpu.bc = port;
    step_at(spectrum, 0x8000, 0);
    return spectrum->cpu.a;
}

TEST(machine, reads_keys_and_the_joystick)
{
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0xED, 0x78); /* IN A,(C) */
    SpectrumKey key;
    g_assert_true(spectrum_key_from_name("sym", &key));
    g_assert_false(spectrum_key_from_name("shift", &key));
    spectrum->keys = KEY_BIT(key) | KEY_BIT(KEY_V);
    spectrum->joystick = JOYSTICK_UP | JOYSTICK_FIRE;
    g_assert_cmphex(read_port(spectrum, 0xFEFE), ==, 0xAF);
    g_assert_cmphex(read_port(spectrum, 0x7FFE), ==, 0xBD);
    g_assert_cmphex(read_port(spectrum, 0x00FE), ==, 0xAD);
    g_assert_cmphex(read_port(spectrum, 0xFDFE), ==, 0xBF);
    g_assert_cmphex(read_port(spectrum, 0x001F), ==, 0x18);
}

TEST(interrupts, wait_for_the_instruction_after_ei_and_last_32_tstates)
{
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0xFB); /* EI, then NOPs */
    spectrum->frame_time = 23;
    g_assert_true(spectrum_run_to(spectrum, NULL, 0x38, 100));
    g_assert_cmphex(spectrum_pop(spectrum), ==, 0x8002);
    g_assert_cmpint(spectrum->frame_time, ==, 23 + 4 + 4 + 13);
    spectrum->cpu.pc = 0x8000;
    spectrum->frame_time = 24;
    g_assert_false(spectrum_run_to(spectrum, NULL, 0x38, 100));
}

TEST(interrupts, end_a_halt_through_the_mode_2_vector)
{
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0xED, 0x5E, 0xFB, 0x76); /* IM 2, EI, HALT */
    spectrum->cpu.i = 0x90;
    spectrum_poke_word(spectrum, 0x90FF, 0xA000);
    spectrum->frame_time = 100;
    g_assert_true(spectrum_run_to(spectrum, NULL, 0xA000, FRAME_TSTATES));
    g_assert_cmpuint(spectrum_time(spectrum), ==, FRAME_TSTATES + 19);
    g_assert_cmphex(spectrum_pop(spectrum), ==, 0x8004);
    g_assert_cmpint(spectrum->cpu.r, ==, ((FRAME_TSTATES - 100) / 4 + 1) % 128);
}

TEST(interrupts, see_the_flags_of_an_unfinished_ldir)
{
    g_autoptr(Spectrum) spectrum = PROGRAM(0xA800, 0xED, 0xB0);
    spectrum->cpu =
        (Z80){.pc = 0xA800, .sp = STACK_TOP, .hl = 0x9000, .de = 0x9001, .bc = 9, .iff1 = true};
    spectrum->frame_time = FRAME_TSTATES - 1;
    g_assert_true(spectrum_run_to(spectrum, NULL, 0x38, 100));
    g_assert_cmphex(spectrum->cpu.f, ==, Z80_BIT_5 | Z80_BIT_3 | Z80_PARITY);
}

TEST(stops, are_reached_once_even_when_an_interrupt_comes_there)
{
    /* INC HL and JR back, with a handler of EI and RET. */
    g_autoptr(Spectrum) spectrum = PROGRAM(0x8000, 0x23, 0x18, 0xFD);
    memcpy(spectrum->memory + 0x38, (uint8_t[]){0xFB, 0xC9}, 2);
    spectrum->cpu.iff1 = true;
    for (int lead = 0; lead < 40; lead++) {
        spectrum->frame_time = FRAME_TSTATES - 1 - lead;
        for (int lap = 0; lap < 4; lap++) {
            uint16_t laps = spectrum->cpu.hl;
            g_assert_true(spectrum_run_to(spectrum, NULL, 0x8000, 200));
            g_assert_cmpint(spectrum->cpu.hl, ==, laps + 1);
        }
    }
}

TEST(stops, a_call_ends_when_it_has_returned)
{
    /* 8000 is RET; 8001 calls it, then LD A,7 and RET; 8007 loops. */
    g_autoptr(Spectrum) spectrum =
        PROGRAM(0x8000, 0xC9, 0xCD, 0x00, 0x80, 0x3E, 7, 0xC9, 0x18, 0xFE);
    g_assert_true(spectrum_call(spectrum, NULL, 0x8001, 1000));
    g_assert_cmpint(spectrum->cpu.a, ==, 7);
    g_assert_cmphex(spectrum->cpu.pc, ==, 0x8000);
    g_assert_cmpuint(spectrum_time(spectrum), ==, 17 + 10 + 7 + 10);
    g_assert_false(spectrum_call(spectrum, NULL, 0x8007, 1000));
}
