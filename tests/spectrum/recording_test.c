#include "formats/snapshots/recording.h"
#include "program.h"
#include "support/fuse.h"

#include <string.h>

/* Sums the keys and the floating bus into HL, with interrupts off for a moment in each lap, so that
 * some are late and some are missed. The handler counts them in DE. */
static Spectrum *key_summer(void)
{
    Spectrum *spectrum = PROGRAM(0x8000, 0xF3, 0xAF, 0xDB, 0xFE, 0x4F, 0x09, 0xFB, 0xDB, 0xFF, 0x4F,
                                 0x09, 0x29, 0xED, 0x4A, 0xDD, 0x00, 0x18, 0xEE);
    spectrum->cpu.interrupt_mode = 2;
    spectrum->cpu.i = 0x90;
    spectrum_poke_word(spectrum, 0x90FF, 0xA000);
    memcpy(spectrum->memory + 0xA000, (uint8_t[]){0x13, 0xFB, 0xC9}, 3);
    return spectrum;
}

static void play(Spectrum *spectrum, Recording *recording, GRand *random, int frames)
{
    while (frames--) {
        spectrum->keys = KEY_BIT(g_rand_int_range(random, 0, KEY_COUNT));
        spectrum_run_frame(spectrum, &(Peripherals){.inputs = recording_inputs(recording)});
    }
}

static void check_in_fuse(SpectrumModel model)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(Spectrum) spectrum = key_summer();
    spectrum_set_model(spectrum, model);
    spectrum->cpu.iff1 = true;
    g_autoptr(Recording) recording = recording_new(spectrum);
    Peripherals plugged = {.inputs = recording_inputs(recording)};
    for (int poke = 0; poke < 20; poke++) {
        play(spectrum, recording, random, poke % 4);
        spectrum_run(spectrum, &plugged, NO_STOPS, poke % 3 * g_rand_int_range(random, 0, 30000));
        spectrum->cpu.de += 50;
        recording_splice(recording, spectrum);
    }
    play(spectrum, recording, random, 150);
    /* At the very end Fuse waits in a dialog, so it is asked in the last frame. */
    g_assert_true(spectrum_run_to(spectrum, &plugged, 0xA000, SPECTRUM_HZ));
    g_autofree char *commands =
        g_strdup_printf("breakpoint 0xa000 if z80:de == %d\ncommands 1\nprint z80:hl\nexit 0\nend",
                        spectrum->cpu.de);
    g_autofree char *expected = g_strdup_printf("\n0x%x\n", spectrum->cpu.hl);
    spectrum_run(spectrum, &plugged, NO_STOPS, 500);

    g_autoptr(GBytes) rzx = recording_write(recording, spectrum, NULL);
    g_autofree char *path = test_scratch_file("run.rzx", rzx);
    g_autofree char *output = test_fuse(path, &spectrum->rom, commands, NULL);
    if (output && (!strstr(output, expected) || strstr(output, "error")))
        g_test_fail_printf("expected %s, but Fuse said %s", expected, output);
    g_assert_cmpint(spectrum->cpu.de, >, 1100);
}

TEST(recording, fuse_plays_it_to_the_same_end)
{
    check_in_fuse(SPECTRUM_48K);
    check_in_fuse(SPECTRUM_128K);
}

TEST(recording, opens_as_its_first_snapshot)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int frames = 0; frames < 2; frames++) {
        g_autoptr(Spectrum) spectrum = key_summer(), start = spectrum_copy(spectrum);
        g_autoptr(Recording) recording = recording_new(spectrum);
        play(spectrum, recording, random, frames);
        g_autoptr(GBytes) rzx = recording_write(recording, spectrum, NULL);
        g_autoptr(Spectrum) read = test_spectrum_from_snapshot(TEST_ROM_OPENSE, rzx);
        g_assert_cmpmem(read, sizeof *read, start, sizeof *start);
    }
}
