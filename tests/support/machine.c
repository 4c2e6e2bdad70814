#include "support/machine.h"

#include "formats/snapshots/snapshot.h"
#include "formats/tape/pulses.h"
#include "playtest/engines.h"
#include "support/test.h"

const Rom *test_rom(TestRom which)
{
    static Rom roms[2];
    static bool loaded[2];
    if (!loaded[which]) {
        g_autofree char *path =
            which == TEST_ROM_SINCLAIR ? test_real_path("48.rom") : rom_find("opense.rom");
        if (!path && which == TEST_ROM_SINCLAIR)
            return NULL;
        g_assert_nonnull(path);
        g_assert_true(rom_load(&roms[which], path, NULL));
        loaded[which] = true;
    }
    return &roms[which];
}

Spectrum *test_spectrum(TestRom which)
{
    const Rom *rom = test_rom(which);
    return rom ? spectrum_new_model(rom, SPECTRUM_48K) : NULL;
}

Spectrum *test_spectrum_from_tape(TestRom which, GBytes *tape, uint16_t address)
{
    Spectrum *spectrum = test_spectrum(which);
    if (!spectrum)
        return NULL;
    g_autoptr(GError) error = NULL;
    PulseSource *pulses = tape_pulses_new(tape, &error);
    g_assert_no_error(error);
    g_autoptr(TapeDeck) deck = tape_deck_new(pulses, TAPE_LOAD_FAST);
    Peripherals plugged = {.tape = deck};
    g_assert_true(spectrum_type_load(spectrum, &plugged));
    g_assert_true(spectrum_run_to(spectrum, &plugged, address, 60ULL * SPECTRUM_HZ));
    return spectrum;
}

Spectrum *test_spectrum_from_snapshot(TestRom which, GBytes *snapshot)
{
    Spectrum *spectrum = test_spectrum(which);
    g_autoptr(GError) error = NULL;
    if (spectrum)
        snapshot_read(snapshot, spectrum, &error);
    g_assert_no_error(error);
    return spectrum;
}

const uint8_t *rom_glyph(const Rom *rom, uint8_t character)
{
    enum { FONT_ADDRESS = 0x3D00 };
    if (character < ' ' || character > 127)
        character = '?';
    return rom->bytes + FONT_ADDRESS + (character - ' ') * GLYPH_HEIGHT;
}

uint16_t spectrum_pop(Spectrum *spectrum)
{
    spectrum->cpu.sp += 2;
    return spectrum_peek_word(spectrum, spectrum->cpu.sp - 2);
}

HeldKeys keys_to_held(KeySet keys)
{
    HeldKeys held = 0;
    for (HeldKeys one = 1; one; one <<= 1)
        if (keys & keys_from_held(one))
            held |= one;
    return held;
}

uint16_t playtest_tick_address(const Playtest *test)
{
    return play_engine(test->engine)->tick;
}

gboolean playtest_say(Playtest *test, int number)
{
    const uint8_t a = test->spectrum.cpu.a;
    test->spectrum.cpu.a = number;
    const gboolean has_returned = playtest_call(test, play_engine(test->engine)->say);
    test->spectrum.cpu.a = a;
    return has_returned;
}
