/* The public test programs, from the folder that holds the real game. The long ones run with -m
 * slow. */
#include "formats/tape/pulses.h"
#include "program.h"
#include "spectrum/rom_loader.h"
#include "support/machine.h"
#include "traced_z80.h"

#include <string.h>

enum { PRINT_OUT = 0x09F4, SCROLLS_LEFT = 23692, QUIET_SECONDS = 5, ZEXALL_TESTS = 67 };

static GBytes *slow_suite(const char *name)
{
    if (g_test_slow())
        return test_real_bytes(name);
    g_test_skip("runs with -m slow");
    return NULL;
}

static int count(const GString *text, const char *word)
{
    int found = 0;
    for (const char *at = text->str; (at = strstr(at, word)); at++)
        found++;
    return found;
}

/* What the program prints through the ROM, pressing ENTER when it falls quiet, up to `last`. */
static GString *transcript(Spectrum *spectrum, const char *last)
{
    GString *text = g_string_new(NULL);
    while (!strstr(text->str, last)) {
        g_assert_cmpuint(spectrum_time(spectrum), <, (uint64_t)6 * 3600 * SPECTRUM_HZ);
        spectrum->memory[SCROLLS_LEFT] = 0xFF;
        if (spectrum_run_to(spectrum, NULL, PRINT_OUT, QUIET_SECONDS * SPECTRUM_HZ)) {
            g_string_append_c(text, spectrum->cpu.a < ' ' ? '\n' : spectrum->cpu.a);
            spectrum->keys = 0;
        } else if (spectrum->cpu.iff1 && spectrum->cpu.pc < ROM_SIZE) {
            spectrum->keys ^= KEY_BIT(KEY_ENTER);
        }
    }
    return text;
}

static void check_tape(const char *name, const char *last, const char *passed, int passes)
{
    g_autoptr(GBytes) tape = slow_suite(name);
    g_autoptr(Spectrum) spectrum =
        tape ? test_spectrum_from_tape(TEST_ROM_SINCLAIR, tape, 0x8000) : NULL;
    if (!spectrum)
        return;
    g_autoptr(GString) text = transcript(spectrum, last);
    if (count(text, passed) != passes)
        g_test_fail_printf("%s", text->str);
}

TEST(suites, z80full)
{
    check_tape("z80full.tap", "ed.\n", "all tests passed", 1);
}

TEST(suites, z80memptr)
{
    check_tape("z80memptr.tap", "ed.\n", "all tests passed", 1);
}

TEST(suites, z80ccf)
{
    check_tape("z80ccf.tap", "ed.\n", "all tests passed", 1);
}

TEST(suites, zexall_on_the_spectrum)
{
    check_tape("zexall.tap", "Tests complete", "OK", ZEXALL_TESTS);
}

/* It needs RAM from address 0, so it runs on the tracing bus. HALTs stand in for CP/M. */
TEST(suites, zexall_for_cpm)
{
    enum { SYSTEM_CALL = 5, MEMORY_TOP = 6, START = 0x100, PRINT_STRING = 9 };
    g_autoptr(GBytes) program = slow_suite("zexall.com");
    if (!program)
        return;
    g_autoptr(Spectrum) machine =
        program_new(START, g_bytes_get_data(program, NULL), g_bytes_get_size(program));
    g_autoptr(GString) text = g_string_new(NULL);
    Z80 *cpu = &machine->cpu;
    machine->memory[0] = machine->memory[SYSTEM_CALL] = Z80_HALT_OPCODE;
    machine->memory[MEMORY_TOP + 1] = STACK_TOP >> 8;
    while (!cpu->halted || cpu->pc == SYSTEM_CALL) {
        if (cpu->halted) {
            for (uint16_t at = cpu->de; cpu->c == PRINT_STRING && machine->memory[at] != '$'; at++)
                g_string_append_c(text, machine->memory[at]);
            cpu->pc = spectrum_pop(machine);
            cpu->halted = false;
        }
        machine->frame_time = 0;
        traced_z80_run(machine, SPECTRUM_HZ, NULL);
    }
    if (count(text, "OK") != ZEXALL_TESTS)
        g_test_fail_printf("%s", text->str);
}

TEST(suites, timing_tests_48k)
{
    enum { RESULTS = 72 };
    g_autoptr(GBytes) snapshot = slow_suite("Timing_Tests-48k_v1.0.sna");
    g_autoptr(Spectrum) spectrum =
        snapshot ? test_spectrum_from_snapshot(TEST_ROM_SINCLAIR, snapshot) : NULL;
    if (!spectrum)
        return;
    g_autoptr(GString) text = transcript(spectrum, "Press any Key");
    if (count(text, "  Pass") != RESULTS || !count(text, "100% Pass"))
        g_test_fail_printf("%s", text->str);
}

/* What a tape prints in `seconds` on a 128K with the ROM of that name, with `key` tapped
 * in the eleventh. */
static GString *transcript_of_128k(const char *name, const char *rom_name, int seconds, KeySet key)
{
    g_autoptr(GBytes) tape = test_real_bytes(name);
    g_autofree char *path = test_real_path(rom_name);
    if (!tape || !path)
        return NULL;
    g_autofree Rom *rom = g_new(Rom, 1);
    g_assert_true(rom_load(rom, path, NULL));
    g_autoptr(Spectrum) spectrum = spectrum_new_model(rom, SPECTRUM_128K);
    g_autoptr(TapeDeck) deck = tape_deck_new(tape_pulses_new(tape, NULL), TAPE_LOAD_FAST);
    const Peripherals plugged = {.tape = deck};
    g_assert_true(spectrum_type_load(spectrum, &plugged));
    GString *text = g_string_new(NULL);
    while (spectrum->frames < 50ULL * seconds) {
        spectrum->keys = spectrum->frames / 25 == 20 ? key : 0;
        if (spectrum_run_to(spectrum, &plugged, PRINT_OUT, FRAME_TSTATES) &&
            rom_loader_is_in(spectrum) && spectrum->cpu.a >= ' ')
            g_string_append_c(text, spectrum->cpu.a);
    }
    return text;
}

TEST(suites, fusetest_on_the_128k)
{
    enum { RESULTS = 12 };
    for (int has_menu = 0; has_menu <= 1; has_menu++) {
        g_autoptr(GString) text =
            transcript_of_128k("fusetest.tap", has_menu ? "128.rom" : "48.rom", 18, 0);
        if (text && (count(text, "passed") != RESULTS || !count(text, "Machine type: 128K")))
            g_test_fail_printf("%s", text->str);
    }
}

TEST(suites, halt2int_on_the_128k)
{
    g_autoptr(GString) text = transcript_of_128k("halt2int128.tap", "128.rom", 8, 0);
    if (text && count(text, "Early") != 2)
        g_test_fail_printf("%s", text->str);
}

TEST(suites, floatspy_on_the_128k)
{
    g_autoptr(GString) text = transcript_of_128k("floatspy.tap", "128.rom", 400, KEY_BIT(KEY_T));
    if (text && (!count(text, " OK ") || !count(text, "for ULA 128K") || count(text, "errors")))
        g_test_fail_printf("%s", text->str + text->len - MIN(text->len, 300));
}
