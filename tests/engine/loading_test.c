/* The open engine's tapes, as machines load them. */
#include "engine/play_through.h"
#include "engine/rig.h"
#include "formats/snapshots/snapshot.h"
#include "playtest/loading.h"
#include "playtest/playthrough.h"
#include "spectrum/screen.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/test.h"

enum { CHUNK_FOR_128K = 30000 };

static Spectrum *listening_48k(void)
{
    Spectrum *spectrum = g_new(Spectrum, 1);
    g_assert_true(loading_prepare(spectrum, test_rom(TEST_ROM_OPENSE), SPECTRUM_48K, NULL));
    return spectrum;
}

TEST(loading, starter_takes_130_seconds_at_most_and_shows_its_screen_meanwhile)
{
    g_autoptr(GameFile) file = test_starter_file();
    g_autoptr(TapeDeck) deck = loading_insert(game_file_tape(file), TAPE_LOAD_PULSES, NULL);
    g_autoptr(Spectrum) spectrum = listening_48k();
    const Peripherals plugged = {.tape = deck};
    const uint64_t began = spectrum_time(spectrum);
    spectrum_run(spectrum, &plugged, NO_STOPS, 30ULL * SPECTRUM_HZ);
    g_assert_cmpmem(spectrum->memory + SCREEN_ADDRESS, SCREEN_SIZE,
                    game_file_game(file)->screen.bytes, SCREEN_FILE_SIZE);
    g_assert_true(spectrum_run_to(spectrum, &plugged, ENGINE_AT_TITLE, 100ULL * SPECTRUM_HZ));
    g_test_message("%.1f s", (double)(spectrum_time(spectrum) - began) / SPECTRUM_HZ);
    g_assert_false(spectrum->sought_paging);
}

static bool row_starts_with(const Spectrum *spectrum, int row, const char *text)
{
    for (int column = 0; text[column]; column++)
        for (int line = 0; line < GLYPH_HEIGHT; line++)
            if (spectrum->memory[SCREEN_ADDRESS + screen_bitmap_offset(column, row * 8 + line)] !=
                rom_glyph(&spectrum->rom, text[column])[line])
                return false;
    return true;
}

static Spectrum *after_loading(GBytes *tape)
{
    g_autoptr(TapeDeck) deck = loading_insert(tape, TAPE_LOAD_FAST, NULL);
    Spectrum *spectrum = listening_48k();
    g_assert_false(
        spectrum_run_to(spectrum, &(Peripherals){.tape = deck}, ENGINE_START, 10ULL * SPECTRUM_HZ));
    return spectrum;
}

TEST(loading, a_128k_tape_says_so_on_a_48k)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GBytes) tape = rig_tape_with_chunk(game, CHUNK_FOR_128K, CHUNK_OPTIONAL);
    g_autoptr(Spectrum) spectrum = after_loading(tape);
    g_assert_true(row_starts_with(spectrum, 0, "Sorry, this game needs a 128K"));
    g_assert_true(row_starts_with(spectrum, 1, "Spectrum, in 128K mode."));
}

TEST(loading, a_garbled_block_stops_with_the_roms_report)
{
    g_autoptr(GameFile) file = test_starter_file();
    GByteArray *bytes = g_bytes_unref_to_array(g_bytes_ref(game_file_tape(file)));
    bytes->data[bytes->len - 5000] ^= 1;
    g_autoptr(GBytes) tape = g_byte_array_free_to_bytes(bytes);
    g_autoptr(Spectrum) spectrum = after_loading(tape);
    g_assert_true(row_starts_with(spectrum, 23, "R ") || row_starts_with(spectrum, 23, "Loading"));
}

static void assert_plays_and_takes_an_edit(GBytes *tape)
{
    g_autoptr(GameFile) file = test_open(tape);
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    g_autoptr(Spectrum) listening = g_new(Spectrum, 1);
    g_assert_true(loading_prepare(listening, NULL, game_file_machine(file, game), NULL));
    g_autoptr(GBytes) saved = game_file_build_tape(file, game, TAPE_TAP, NULL);
    g_autoptr(Playthrough) run =
        playthrough_new_loading(listening, game, loading_insert(saved, TAPE_LOAD_FAST, NULL));
    g_autoptr(GRand) random = g_rand_new_with_seed(20);
    rig_scatter_city(game, random, 0.1);
    rig_scatter_art(game, random);
    rig_quieten(game);
    playthrough_edit(run, game);
    for (int turn = 0; playthrough_progress(run).steps < 5; turn++) {
        g_assert_cmpint(turn, <, 200);
        playthrough_hold(run, turn % 4 ? 0 : KEY_BIT(KEY_B));
        playthrough_run(run, NULL, SPECTRUM_HZ / 5, RUN_ON);
    }
    const Spectrum *spectrum = &playthrough_machine(run)->spectrum;
    g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_SZX, NULL);
    g_autoptr(GameFile) running = test_open(snapshot);
    g_assert_cmphex(game_diff(game_file_game(running), game) & ~PART_SCREEN, ==, 0);
}

TEST(loading, as_from_tape_takes_live_edits_whatever_code_the_tape_has)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GBytes) old = test_version_1_tape();
    g_autoptr(GBytes) large = rig_tape_with_chunk(game, CHUNK_FOR_128K, CHUNK_OPTIONAL);
    assert_plays_and_takes_an_edit(old);
    assert_plays_and_takes_an_edit(large);
}

static void play_on_every_machine(bool has_own_roms)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GBytes) small = rig_tape(game);
    g_autoptr(GBytes) large = rig_tape_with_chunk(game, 80000, CHUNK_OPTIONAL);
    for (FuseMachine machine = 0; machine < FUSE_MACHINE_COUNT && !g_test_failed(); machine++) {
        assert_plays_in_fuse(machine, has_own_roms, small);
        if (machine != FUSE_48K)
            assert_plays_in_fuse(machine, has_own_roms, large);
    }
}

TEST(loading, both_kinds_play_in_fuse_on_every_machine_with_opense)
{
    play_on_every_machine(false);
}

TEST(loading, both_kinds_play_in_fuse_on_every_machine_with_its_own_roms)
{
    play_on_every_machine(true);
}
