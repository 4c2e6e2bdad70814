/* Snapshots that are taken on one ROM and opened where there is another. */
#include "playtest/games.h"

#include "engine/layout.h"
#include "formats/snapshots/portable.h"
#include "playtest/foreign_basic.h"
#include "support/fuse.h"
#include "support/games.h"
#include "support/machine.h"

static void assert_refused(const Spectrum *spectrum)
{
    g_assert_false(portable_without_rom(spectrum));
    for (SnapshotFormat format = SNAPSHOT_SNA; format <= SNAPSHOT_Z80; format++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(portable_write(spectrum, format, &error));
        g_assert_nonnull(strstr(error->message, ".szx"));
    }
}

TEST(other_rom, opense_in_basic_is_only_ever_a_szx)
{
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    spectrum_run_frames(spectrum, NULL, 100);
    assert_refused(spectrum);
    g_autoptr(GBytes) szx = portable_write(spectrum, SNAPSHOT_SZX, NULL);
    g_autoptr(Spectrum) read = g_new0(Spectrum, 1);
    g_assert_true(snapshot_read(szx, read, NULL));
    g_assert_cmpmem(read->memory, MEMORY_SIZE, spectrum->memory, MEMORY_SIZE);
}

TEST(other_rom, sinclairs_is_not_put_in_a_file)
{
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_SINCLAIR);
    if (!spectrum)
        return;
    g_assert_true(portable_without_rom(spectrum));
    g_autoptr(GBytes) szx = portable_write(spectrum, SNAPSHOT_SZX, NULL);
    g_autoptr(Spectrum) read = test_spectrum_from_snapshot(TEST_ROM_OPENSE, szx);
    g_assert_cmpmem(&read->rom, ROM_SIZE, test_rom(TEST_ROM_OPENSE), ROM_SIZE);
}

TEST(other_rom, fuse_takes_the_original_from_opense_back_to_basic)
{
    if (!game_under_test(GAME_TWO_FILE) || !test_rom(TEST_ROM_SINCLAIR))
        return;
    g_autoptr(Playtest) test = start_under_test(GAME_TWO_FILE, NULL, (Start){0});
    assert_refused(&test->spectrum);
    State state = playtest_state(test);
    state.variables.ticks_left = 1;
    playtest_set_state(test, &state);
    g_autoptr(GBytes) szx = portable_write(&test->spectrum, SNAPSHOT_SZX, NULL);
    g_autofree char *path = test_scratch_path("end.szx");
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(szx, NULL), g_bytes_get_size(szx), NULL));
    /* BASIC prints its card, and then calls the game's routine that waits for a key. */
    g_autofree char *output = test_fuse(path, test_rom(TEST_ROM_SINCLAIR),
                                        "break 0x8097\ncommands 1\nprint 0xabc\nexit 0\nend\n"
                                        "break 0\ncommands 2\nexit 0\nend",
                                        NULL);
    if (output && !strstr(output, "0xabc"))
        g_test_fail_printf("Fuse said %s", output);
}

TEST(other_rom, the_open_engine_needs_none)
{
    g_autoptr(Playtest) test = start_under_test(GAME_STARTER, NULL, (Start){0});
    g_assert_true(portable_without_rom(&test->spectrum));
}

/* It prints its messages through the ROM. */
TEST(other_rom, version_1_of_the_open_engine_goes_on_from_any_instant)
{
    enum { MOMENTS = 60 };
    const Rom *sinclair = test_rom(TEST_ROM_SINCLAIR);
    if (!sinclair)
        return;
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    g_autoptr(GBytes) tape = test_version_1_tape();
    g_autoptr(Spectrum) title = test_spectrum_from_tape(TEST_ROM_OPENSE, tape, ENGINE_AT_TITLE);
    *test = (Playtest){*title, ENGINE_OPEN};
    Spectrum *spectrum = &test->spectrum;
    int in_rom = 0;
    for (int steps = 0; in_rom < MOMENTS; steps++) {
        g_assert_cmpint(steps, <, 1000000);
        spectrum->keys = spectrum->frames % 8 < 4 ? KEY_BIT(KEY_B) : 0;
        spectrum_run(spectrum, NULL, NO_STOPS, 499);
        if (spectrum->cpu.pc >= RAM_START)
            continue;
        g_autoptr(GBytes) bytes = portable_write(spectrum, in_rom++ % 2, NULL);
        g_autoptr(Playtest) moved = g_memdup2(test, sizeof *test),
                            stayed = g_memdup2(test, sizeof *test);
        moved->spectrum.rom = *sinclair;
        g_assert_true(snapshot_read(bytes, &moved->spectrum, NULL));
        g_assert_false(foreign_basic_is_running(FOREIGN_OPENSE, &moved->spectrum));
        for (int side = 0; side < 2; side++) {
            Spectrum *each = side ? &moved->spectrum : &stayed->spectrum;
            for (int frame = 0;
                 !spectrum_run_to(each, NULL, playtest_tick_address(test), FRAME_TSTATES);
                 frame++) {
                g_assert_cmpint(frame, <, 1000);
                each->keys = frame % 8 < 4 ? KEY_BIT(KEY_Z) : 0;
            }
        }
        const State expected = playtest_state(stayed), found = playtest_state(moved);
        g_assert_cmpmem(found.objects, sizeof found.objects, expected.objects,
                        sizeof found.objects);
    }
}
