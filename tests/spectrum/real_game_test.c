#include "support/machine.h"
#include "support/test.h"

enum { ASKS_BOY_OR_GIRL = 0x8090 };

TEST(real_game, loads_on_both_roms)
{
    g_autoptr(GBytes) tape = test_real_bytes("ANTATTCK.TAP");
    for (TestRom rom = TEST_ROM_OPENSE; tape && rom <= TEST_ROM_SINCLAIR; rom++) {
        g_autoptr(Spectrum) spectrum = test_spectrum_from_tape(rom, tape, ASKS_BOY_OR_GIRL);
        if (spectrum)
            g_assert_cmphex(spectrum->memory[0x9000], ==, 0xFF);
    }
}

TEST(real_game, both_snapshots_hold_the_same_code)
{
    g_autoptr(GBytes) z80 = test_real_bytes("ANTATTA.Z80"), sna = test_real_bytes("antattac.sna");
    if (!z80 || !sna)
        return;
    g_autoptr(Spectrum) first = test_spectrum_from_snapshot(TEST_ROM_OPENSE, z80);
    g_autoptr(Spectrum) second = test_spectrum_from_snapshot(TEST_ROM_OPENSE, sna);
    g_assert_cmpmem(first->memory + 0x8000, 0x1000, second->memory + 0x8000, 0x1000);
}
