/* `formicary-cli run` and Fuse, turn about on the same snapshots, by their processor time
 * from start to exit. */
#include "formats/snapshots/snapshot.h"
#include "playtest/playtest.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/test.h"
#include "support/timing.h"

#include <math.h>
#include <string.h>

enum { FRAMES = 10000, ROUNDS = 5 };

typedef enum { SILENT, WITH_SOUND } Sound;

/* Runs a command in the test's folder. */
static double times_real(const Spectrum *spectrum, const char *command)
{
    g_autofree char *folder = test_scratch_path("");
    g_auto(GStrv) arguments = NULL;
    g_assert_true(g_shell_parse_argv(command, NULL, &arguments, NULL));
    int status;
    const double start = children_milliseconds();
    g_assert_true(g_spawn_sync(folder, arguments, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return 1e3 * FRAMES * spectrum_frame_tstates(spectrum) / spectrum_hz(spectrum) /
           (children_milliseconds() - start);
}

static void save(const char *name, const void *bytes, size_t size)
{
    g_autofree char *path = test_scratch_path(name);
    g_assert_true(g_file_set_contents(path, bytes, size, NULL));
}

static char *quoted_built_path(const char *name)
{
    g_autofree char *path = test_built_path(name), *whole = g_canonicalize_filename(path, NULL);
    g_assert_true(g_file_test(whole, G_FILE_TEST_EXISTS));
    return g_shell_quote(whole);
}

static void race(const char *name, const Spectrum *spectrum, Sound sound)
{
    g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_SZX, NULL);
    save("race.szx", g_bytes_get_data(snapshot, NULL), g_bytes_get_size(snapshot));
    save("race.rom", spectrum->rom.bytes, ROM_SIZE);
    g_autofree char *cli = quoted_built_path("src/formicary-cli"),
                    *counter = quoted_built_path("bench/spectrum/frame-counter.so"),
                    *fuse = g_find_program_in_path("fuse-sdl");
    g_autofree char *our_command = g_strdup_printf("%s run race.szx --frames %d --rom race.rom %s",
                                                   cli, FRAMES, sound ? "--sound race.wav" : "");
    /* Fuse makes no sound at any speed far from 100. */
    g_autofree char *fuse_command = g_strdup_printf(
        "timeout -s KILL 60 env HOME=. SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy LD_PRELOAD=%s "
        "FRAMES_TO_RUN=%d "
        "fuse-sdl %s --rate 1000 --rom-48 race.rom --rom-128-0 race.rom --rom-128-1 race.rom "
        "--no-spectranet --no-speccyboot --no-ttx2000s race.szx",
        counter, FRAMES, sound ? "--sound --speed 100" : "--no-sound --speed 1000000");

    double ours = 0, fuses = 0;
    for (int round = 0; round < ROUNDS; round++) {
        ours = fmax(ours, times_real(spectrum, our_command));
        fuses = fuse ? fmax(fuses, times_real(spectrum, fuse_command)) : 0;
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
    race(name, &test->spectrum, SILENT);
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
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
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
    race("BASIC", spectrum, SILENT);
}

TEST(spectrum, contended_scroller)
{
    /* LD HL,57FF; LD C,192; LD B,32; RL (HL); DEC HL; DJNZ; DEC C; JR NZ; JR to the start. */
    static const uint8_t code[] = {0x21, 0xFF, 0x57, 0x0E, 192,  0x06, 32,   0xCB, 0x16,
                                   0x2B, 0x10, 0xFB, 0x0D, 0x20, 0xF6, 0x18, 0xEF};
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    spectrum->cpu.pc = 0x6000;
    memcpy(spectrum->memory + spectrum->cpu.pc, code, sizeof code);
    race("a contended scroller", spectrum, SILENT);
}

/* Three voices: a tune that fades, a bass on the envelope, and chords with a drum on every beat. */
static void compose(uint8_t bank[BANK_SIZE])
{
    enum { BEAT = 8, DRUM_FRAMES = 2 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int note = 0;
    for (size_t frame = 0; frame < BANK_SIZE / AY_REGISTERS; frame++) {
        const int age = frame % BEAT;
        note = age ? note : g_rand_int_range(random, 60, 250);
        const uint8_t registers[AY_REGISTERS] = {note,
                                                 0,
                                                 4 * note,
                                                 4 * note >> 8,
                                                 note * (4 - frame % 3) / 4,
                                                 0,
                                                 1 + note % 8,
                                                 age < DRUM_FRAMES ? 0x18 : 0x38,
                                                 15 - age,
                                                 AY_USES_ENVELOPE,
                                                 12,
                                                 note / 4,
                                                 0,
                                                 12};
        memcpy(bank + frame * AY_REGISTERS, registers, AY_REGISTERS);
    }
}

/* It draws on each screen while the other shows, and at each interrupt pages the music in. */
TEST(spectrum, two_screens_and_music)
{
    enum { PAGING = 0x8100, TUNE = 0x8102, HANDLER = 0x8200, VECTOR = 0x82FF };
    /* clang-format off */
    static const uint8_t drawing[] = {
        0x3A, 0x00, 0x81, 0xEE, 0x0A, 0x32, 0x00, 0x81, /* the other screen and bank */
        0x01, 0xFD, 0x7F, 0xED, 0x79,
        0x21, 0x00, 0xC0, 0x11, 0x00, 0x80,
        0x1A, 0xAE, 0x07, 0x77, 0x1C, 0x2C, 0x20, 0xF8, /* a row of 256 bytes */
        0x24, 0x7C, 0xFE, 0xD8, 0x20, 0xF2, 0x18, 0xDD};
    static const uint8_t playing[] = {
        0x08, 0xD9, 0x01, 0xFD, 0x7F, 0x3A, 0x00, 0x81, 0xE6, 0x18, 0x3C, 0xED, 0x79, /* bank 1 */
        0x2A, 0x02, 0x81, 0xCB, 0xFC, 0xCB, 0xF4, 0xAF,
        0x06, 0xFF, 0xED, 0x79, 0x06, 0xC0, 0xED, 0xA3, 0x3C, 0xFE, 0x0E, 0x20, 0xF3, /* registers */
        0x23, 0x23, 0x22, 0x02, 0x81,
        0x06, 0x7F, 0x3A, 0x00, 0x81, 0xED, 0x79, 0xD9, 0x08, 0xFB, 0xC9};
    /* clang-format on */
    g_autoptr(Spectrum) spectrum = spectrum_new_model(test_rom(TEST_ROM_OPENSE), SPECTRUM_128K);
    compose(spectrum_bank(spectrum, 1));
    spectrum->cpu =
        (Z80){.pc = 0x8000, .sp = 0x9000, .i = VECTOR >> 8, .interrupt_mode = 2, .iff1 = true};
    spectrum->frame_time = 1000;
    memcpy(spectrum->memory + spectrum->cpu.pc, drawing, sizeof drawing);
    memcpy(spectrum->memory + HANDLER, playing, sizeof playing);
    spectrum_poke_word(spectrum, VECTOR, HANDLER);
    spectrum_poke(spectrum, PAGING, PAGING_48K_ROM | 7);
    race("a 128K", spectrum, SILENT);
    race("a 128K with sound", spectrum, WITH_SOUND);
    spectrum_run_frames(spectrum, NULL, 101);
    g_assert_cmphex(spectrum_peek_word(spectrum, TUNE), ==, TOP_BANK_START + 100 * AY_REGISTERS);
    g_assert_cmpint(spectrum->ay.registers[AY_ENVELOPE_SHAPE], ==, 12);
}
