/* `formicary-cli run` and Fuse, turn about on the same snapshots, from start to exit. */
#include "formats/parts/templates.h"
#include "formats/snapshots/snapshot.h"
#include "playtest/playtest.h"
#include "support/fuse.h"
#include "support/machine.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

enum { FRAMES = 10000, ROUNDS = 3 };

static double times_real(gint64 start)
{
    return 1e6 * FRAMES * FRAME_TSTATES / SPECTRUM_HZ / (g_get_monotonic_time() - start);
}

static void race(const char *name, const Spectrum *spectrum)
{
    g_autofree char *cli = test_built_path("src/formicary-cli"),
                    *frames = g_strdup_printf("%d", FRAMES);
    g_autofree char *path = test_scratch_path("race.szx"), *rom = test_scratch_path("race.rom");
    g_autofree char *counter = test_built_path("bench/spectrum/frame-counter.so");
    g_autofree char *preload = g_strconcat("LD_PRELOAD=", counter, NULL),
                    *limit = g_strconcat("FRAMES_TO_RUN=", frames, NULL);
    g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_SZX, NULL);
    g_assert_true(g_file_test(counter, G_FILE_TEST_EXISTS));
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(snapshot, NULL),
                                      g_bytes_get_size(snapshot), NULL));
    g_assert_true(g_file_set_contents(rom, (const char *)spectrum->memory, ROM_SIZE, NULL));

    double ours = 0, fuses = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const char *arguments[] = {cli, "run", path, "--frames", frames, "--rom", rom, NULL};
        int status;
        gint64 start = g_get_monotonic_time();
        g_assert_true(
            g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL));
        ours = fmax(ours, times_real(start));
        g_assert_cmpint(status, ==, 0);

        start = g_get_monotonic_time();
        g_autofree char *output =
            test_fuse(path, &spectrum->rom, NULL, (const char *[]){preload, limit, NULL});
        fuses = output ? fmax(fuses, times_real(start)) : 0;
    }
    if (fuses > 0)
        g_test_message("%-24s %5.0f times real time, Fuse %4.0f: %.1f times Fuse", name, ours,
                       fuses, ours / fuses);
    else
        g_test_message("%-24s %5.0f times real time", name, ours);
}

/* The player is given energy enough to be still playing at the end. */
static void race_in_play(const char *name, GameFile *file, TestRom rom)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Playtest) test = playtest_new(file, NULL, test_rom(rom), &(Start){0}, &error);
    g_assert_no_error(error);
    State state = playtest_state(test);
    state.variables.player_energy.low = state.variables.friend_energy.low = UINT8_MAX;
    playtest_set_state(test, &state);
    race(name, &test->spectrum);
    spectrum_run_frames(&test->spectrum, NULL, FRAMES);
    g_assert_true(
        spectrum_run_to(&test->spectrum, NULL, playtest_tick_address(test), 20 * SPECTRUM_HZ));
}

TEST(spectrum, original_in_play)
{
    g_autoptr(GBytes) tape = test_real_bytes("ANTATTCK.TAP");
    if (!tape || !test_rom(TEST_ROM_SINCLAIR))
        return;
    g_autoptr(GameFile) file = game_file_from_bytes(tape, OPEN_STRICT, NULL, NULL);
    race_in_play("the original in play", file, TEST_ROM_SINCLAIR);
}

TEST(spectrum, starter_in_play)
{
    g_autofree Game *game = g_new(Game, 1);
    template_load(TEMPLATE_STARTER, game);
    game->levels.pace = 0;
    game->levels.time = level_number_range(LEVEL_TIME).highest;
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    race_in_play("the starter game in play", file, TEST_ROM_OPENSE);
}

/* OpenSE takes keywords letter by letter. */
TEST(spectrum, basic)
{
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    spectrum_run_frames(spectrum, NULL, 100);
    for (const char *letter = "1 plot sqr 9999,exp 4\n2 goto 1\nrun\n"; *letter; letter++) {
        SpectrumKey key = *letter == ' ' ? KEY_SPACE : *letter == ',' ? KEY_N : KEY_ENTER;
        spectrum_key_from_name((char[]){*letter, 0}, &key);
        spectrum_type(spectrum, NULL, KEY_BIT(key) | (*letter == ',' ? KEY_BIT(KEY_SYM) : 0));
    }
    enum { LAST_POINT_PLOTTED = 23677 };
    spectrum_run_frames(spectrum, NULL, 100);
    g_assert_cmpint(spectrum->memory[LAST_POINT_PLOTTED], ==, 100);
    race("BASIC", spectrum);
}

TEST(spectrum, contended_scroller)
{
    /* LD HL,57FF; LD C,192; LD B,32; RL (HL); DEC HL; DJNZ; DEC C; JR NZ; JR to the start. */
    static const uint8_t code[] = {0x21, 0xFF, 0x57, 0x0E, 192,  0x06, 32,   0xCB, 0x16,
                                   0x2B, 0x10, 0xFB, 0x0D, 0x20, 0xF6, 0x18, 0xEF};
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    spectrum->cpu.pc = 0x6000;
    memcpy(spectrum->memory + spectrum->cpu.pc, code, sizeof code);
    race("a contended scroller", spectrum);
}
