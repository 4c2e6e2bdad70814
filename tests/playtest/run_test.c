/* formicary-cli run, and keys files. */
#include "playtest/games.h"
#include "support/shell.h"

#include "formats/pictures/png_file.h"
#include "formats/snapshots/snapshot.h"
#include "playtest/keys.h"
#include "rules/memory_map.h"
#include "spectrum/screen.h"
#include <sys/wait.h>

static char *scratch_file(const char *name, GBytes *bytes)
{
    char *path = test_scratch_path(name);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL));
    return path;
}

static char *scratch_text(const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return scratch_file(name, bytes);
}

static GBytes *read_back(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

/* With a pattern, it must fail with that one line. */
static void run(const char *error_pattern, const char *const *options)
{
    g_autofree char *rom = rom_find("opense.rom");
    g_autofree char *command = g_strdup_printf("run --rom '%s'", rom);
    g_auto(ShellResult) result = test_cli(command, options);
    g_test_message("%s", result.errors);
    g_assert_true(g_pattern_match_simple(error_pattern ? error_pattern : "", result.errors));
    g_assert_cmpint(result.status, ==, error_pattern ? 2 : 0);
}
#define RUN(error_pattern, ...) run(error_pattern, (const char *[]){__VA_ARGS__, NULL})

TEST_BOTH(run, plays_keys_from_a_tape_or_a_snapshot)
{
    g_autoptr(Playtest) test = start_under_test(which, NULL, (Start){0});
    g_autoptr(GBytes) snapshot = snapshot_write(&test->spectrum, SNAPSHOT_SZX, NULL);
    g_autofree char *tape = scratch_file("game.tap", game_file_tape(game_under_test(which)));
    g_autofree char *szx = scratch_file("game.szx", snapshot);
    g_autofree char *keys =
        scratch_text("walk.keys", "\xEF\xBB\xBFv\r\n\r\nV  m # turn\r\n-\r\nV\r\n");
    g_autofree char *dump = test_scratch_path("ram.bin");
    const KeySet walk = KEY_BIT(KEY_V), ticks[] = {walk, walk | KEY_BIT(KEY_M), 0, walk, 0, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(ticks); i++)
        playtest_tick(test, NULL, ticks[i]);
    for (int from_tape = 0; from_tape < 2; from_tape++) {
        RUN(NULL, from_tape ? tape : szx, "--frames", "100", "--keys", keys, "--dump", dump,
            from_tape ? "--play" : NULL);
        g_autoptr(GBytes) ram = read_back(dump);
        const uint8_t *player =
            (const uint8_t *)g_bytes_get_data(ram, NULL) + ADDRESS_OBJECTS - RAM_START;
        g_assert_cmpuint(g_bytes_get_size(ram), ==, RAM_SIZE);
        g_assert_cmpmem(player, sizeof(Object), test->spectrum.memory + ADDRESS_OBJECTS,
                        sizeof(Object));
    }
}

TEST(run, runs_any_program_for_exactly_that_many_frames)
{
    /* EI; HALT; INC (HL); JR to the start. */
    g_autoptr(Spectrum) spectrum = test_spectrum(TEST_ROM_OPENSE);
    spectrum_run_frames(spectrum, NULL, 200);
    spectrum_run(spectrum, NULL, NO_STOPS, 10000);
    memcpy(spectrum->memory + 0x8000, "\xFB\x76\x34\x18\xFB", 5);
    spectrum->cpu.pc = 0x8000;
    spectrum->cpu.halted = false;
    spectrum->cpu.hl = SCREEN_ADDRESS;
    g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_Z80, NULL);
    g_autofree char *path = scratch_file("COUNT", snapshot);
    g_autofree char *dump = test_scratch_path("ram.bin"), *png = test_scratch_path("shot.png");
    RUN(NULL, path, "--frames", "129", "--dump", dump, "--screenshot", png);
    g_autoptr(GBytes) ram = read_back(dump), shot = read_back(png);
    g_assert_cmpint(*(const uint8_t *)g_bytes_get_data(ram, NULL), ==, 128);
    g_autoptr(Picture) picture = png_file_decode(shot, NULL);
    g_assert_true(picture->width == SCREEN_WIDTH && picture->height == SCREEN_HEIGHT);
    g_assert_cmphex(picture->pixels[0], !=, picture->pixels[1]);

    RUN("formicary-cli: *COUNT: *\n", path, "--frames", "1", "--play");
}

TEST(run, names_what_is_wrong)
{
    g_autofree char *tape = scratch_file("game.tap", game_file_tape(game_under_test(GAME_STARTER)));
    g_autofree char *keys = scratch_text("bad.keys", "V\nV JUMP\n");
    g_autofree char *empty = scratch_text("empty.tap", "");
    RUN("*--frames: give a number*\n", tape);
    RUN("*--frames: give a number*\n", tape, "--frames", "-1");
    RUN("*bad.keys: line 2: *JUMP* is not a key*\n", tape, "--frames", "1", "--keys", keys);
    RUN("*empty.tap: *\n", empty, "--frames", "1");
}

TEST(run, a_game_that_never_ticks_cannot_hang_it)
{
    if (!game_under_test(GAME_TWO_FILE))
        return;
    g_autoptr(Playtest) test = start_under_test(GAME_TWO_FILE, NULL, (Start){0});
    static const uint16_t places[] = {0x8000, 0x8090};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(Spectrum) broken = spectrum_copy(&test->spectrum);
        memcpy(broken->memory + places[i], "\x18\xFE", 2); /* JR to itself */
        g_autoptr(GBytes) snapshot = snapshot_write(broken, SNAPSHOT_SZX, NULL);
        g_autofree char *path = scratch_file("stuck.szx", snapshot);
        RUN("*stuck.szx: the game crashes or hangs*\n", path, "--frames", "1", "--play");
    }
}

TEST(keys, survive_a_file)
{
    const KeySet ticks[] = {0, KEY_BIT(KEY_V) | KEY_BIT(KEY_SYM), KEY_BIT(KEY_0)};
    g_autoptr(GBytes) file = keys_file_write(ticks, G_N_ELEMENTS(ticks));
    g_assert_cmpmem(g_bytes_get_data(file, NULL), g_bytes_get_size(file), "-\nV SYM\n0\n", 10);
    g_autoptr(GArray) read = keys_file_read(file, NULL);
    g_assert_cmpmem(read->data, read->len * sizeof(KeySet), ticks, sizeof ticks);
}

TEST(run, reads_a_piped_tape_once)
{
    g_autofree char *tape = test_built_path("tests/game/version-1.tap");
    g_autofree char *keys = scratch_text("run.keys", "V\n");
    g_auto(ShellResult) result =
        test_shell("cat '%s' | formicary-cli run /dev/stdin --frames 2 --keys '%s'", tape, keys);
    g_assert_cmpint(result.status, ==, 0);
}

TEST(run, says_when_a_snapshot_needs_the_other_rom)
{
    g_autofree char *in_basic = test_real_path("antattac.sna"),
                    *sinclair = test_real_path("48.rom");
    if (!in_basic || !sinclair || !game_under_test(GAME_TWO_FILE))
        return;
    RUN("*antattac.sna: the snapshot needs Sinclair’s ROM*\n", in_basic, "--frames", "1");
    RUN(NULL, in_basic, "--frames", "1", "--rom", sinclair);
    RUN(NULL, in_basic, "--frames", "1", "--play");

    /* In play, all is well until the game gives up and goes back to BASIC. */
    g_autofree char *keys = scratch_text("give-up.keys", "-\n1\n1\n-\n-\n-\n");
    for (TestRom which = TEST_ROM_OPENSE; which <= TEST_ROM_SINCLAIR; which++) {
        g_autoptr(Playtest) test =
            playtest_new(game_under_test(GAME_TWO_FILE), NULL, test_rom(which), &(Start){0}, NULL);
        g_autoptr(GBytes) snapshot = snapshot_write(&test->spectrum, SNAPSHOT_SNA, NULL);
        g_autofree char *path = scratch_file("play.sna", snapshot);
        RUN(NULL, path, "--frames", "100");
        RUN(which == TEST_ROM_SINCLAIR ? "*needs Sinclair’s ROM*\n" : NULL, path, "--frames", "100",
            "--keys", keys);
        RUN(which == TEST_ROM_OPENSE ? "*needs OpenSE*\n" : NULL, path, "--frames", "100", "--keys",
            keys, "--rom", sinclair);
    }
}
