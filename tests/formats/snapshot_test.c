#include "formats/little_endian.h"
#include "formats/original/original.h"
#include "formats/samples.h"
#include "formats/snapshots/snapshot.h"
#include "playtest/playtest.h"
#include "support/city_in_memory.h"
#include "support/machine.h"
#include "support/test.h"

static void assert_opens_as(const Spectrum *spectrum, SnapshotFormat format, const Game *expected)
{
    g_autoptr(GBytes) bytes = snapshot_write(spectrum, format, NULL);
    g_autoptr(GameFile) file = test_open(bytes);
    g_assert_false(game_file_is_tape(file));
    /* Neither the tape's name nor its screen is in memory. */
    GameParts lost = PART_SCREEN | (expected->engine == ENGINE_OPEN ? 0 : PART_WORDING);
    g_assert_cmphex(game_diff(game_file_game(file), expected) & ~lost, ==, 0);
}

/* Takes some at any instant, and some while an ant is out of the city. */
static void check_instants(Sample sample, TestRom rom)
{
    enum { WANTED = 9, STEP = 1777 };
    g_autoptr(GameFile) file = sample_file(sample);
    if (!file || !test_rom(rom))
        return;
    const Game *game = game_file_game(file);
    g_autoptr(Playtest) test = playtest_new(file, NULL, test_rom(rom), &(Start){0}, NULL);
    Spectrum *spectrum = &test->spectrum;
    for (int caught = 0, step = 0; caught < WANTED; step++) {
        g_assert_cmpint(step, <, 20000);
        spectrum_run(spectrum, NULL, NO_STOPS, STEP);
        City city;
        read_running_city(spectrum, &city);
        bool is_lifted = memcmp(&city, &game->cities[0], sizeof city) != 0;
        if (is_lifted || step % 61 == 0)
            assert_opens_as(spectrum, step % 3, game);
        caught += is_lifted;
    }
}

TEST(snapshot, of_the_open_engine_at_any_instant)
{
    check_instants(SAMPLE_OPEN, TEST_ROM_OPENSE);
}

TEST(snapshot, of_the_original_at_any_instant)
{
    check_instants(SAMPLE_TWO_FILE, TEST_ROM_SINCLAIR);
}

TEST(snapshot, of_the_original_while_basic_runs)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_ONE_BLOCK);
    g_autoptr(Spectrum) spectrum =
        file ? test_spectrum_from_tape(TEST_ROM_SINCLAIR, game_file_tape(file), ORIGINAL_READS_KEY)
             : NULL;
    for (int step = 0; spectrum && step < 30; step++) {
        spectrum->keys = KEY_BIT(KEY_G);
        spectrum_run(spectrum, NULL, NO_STOPS, 999983);
        assert_opens_as(spectrum, step % 3, game_file_game(file));
    }
}

TEST(snapshot, the_first_releases_are_alike_and_a_zip_prefers_its_tape)
{
    g_autoptr(GBytes) sna = test_real_bytes("antattac.sna"), z80 = test_real_bytes("ANTATTA.Z80");
    g_autoptr(GameFile) tape = sample_file(SAMPLE_ONE_BLOCK);
    if (!sna || !z80 || !tape)
        return;
    g_autoptr(GameFile) first = test_open(sna), second = test_open(z80);
    assert_same_game(game_file_game(first), game_file_game(tape));
    assert_same_game(game_file_game(second), game_file_game(tape));
    g_autoptr(GBytes) zip =
        sample_zip((SampleMember[]){{"a.z80", z80}, {"b.tzx", game_file_tape(tape)}}, 2);
    g_autoptr(GameFile) zipped = test_open(zip);
    assert_same_bytes(game_file_tape(zipped), game_file_tape(tape));
}

TEST(snapshot, of_something_else_or_cut_off_is_named)
{
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    spectrum_run_frames(spectrum, NULL, 50);
    for (SnapshotFormat format = SNAPSHOT_SNA; format <= SNAPSHOT_SZX; format++) {
        g_autoptr(GBytes) bytes = snapshot_write(spectrum, format, NULL);
        must_refuse(bytes, "snapshot, but not of Ant Attack");
        g_autoptr(GBytes) cut = g_bytes_new_from_bytes(bytes, 0, g_bytes_get_size(bytes) * 2 / 3);
        must_refuse(cut, "cut off");
    }
}

/* The 48K that are paged in, then the program counter, the paging, and five banks of other things.
 */
TEST(snapshot, from_a_128k_machine)
{
    enum { SNA_SP = 23, BASIC_48K_PAGED = 0x10 };
    g_autoptr(GameFile) file = sample_file(SAMPLE_OPEN);
    g_autoptr(Playtest) test = playtest_new(file, NULL, NULL, &(Start){0}, NULL);
    g_autoptr(GBytes) small = snapshot_write(&test->spectrum, SNAPSHOT_SNA, NULL);
    g_autoptr(GByteArray) array = bytes_copy(small);
    little_endian_put(array->data + SNA_SP, 2, test->spectrum.cpu.sp);
    little_endian_append(array, 2, test->spectrum.cpu.pc);
    little_endian_append(array, 2, BASIC_48K_PAGED);
    for (int i = 0; i < 5 * BANK_SIZE; i++)
        little_endian_append(array, 1, i);
    g_autoptr(GBytes) large = bytes_of(array);
    g_autoptr(GameFile) opened = test_open(large);
    g_assert_cmphex(game_diff(game_file_game(opened), game_file_game(file)), ==, PART_SCREEN);
}
