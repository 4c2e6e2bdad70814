/* formicary-cli run, and keys files. */
#include "playtest/games.h"
#include "support/shell.h"

#include "formats/pictures/png_file.h"
#include "formats/snapshots/snapshot.h"
#include "formats/tape/blocks.h"
#include "game/attempt.h"
#include "playtest/keys.h"
#include "rules/memory_map.h"
#include "spectrum/screen.h"
#include "support/pictures.h"
#include <sys/wait.h>

static char *scratch_text(const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return test_scratch_file(name, bytes);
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
    g_autofree char *tape = test_scratch_file("game.tap", game_file_tape(game_under_test(which)));
    g_autofree char *szx = test_scratch_file("game.szx", snapshot);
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

/* Runs `tape` with these lines, and returns the objects and variables at the end. */
static State state_after(const char *tape, const char *lines, const char *frames, bool from_play)
{
    g_autofree char *keys = scratch_text("all.keys", lines), *dump = test_scratch_path("ram.bin");
    RUN(NULL, tape, "--frames", frames, "--keys", keys, "--dump", dump,
        from_play ? "--play" : NULL);
    g_autoptr(GBytes) ram = read_back(dump);
    g_autoptr(Playtest) test = g_new0(Playtest, 1);
    memcpy(test->spectrum.memory + RAM_START, g_bytes_get_data(ram, NULL), RAM_SIZE);
    return playtest_state(test);
}

static void assert_same_place(State a, State b, bool same)
{
    const Cell first = object_cell(&a.objects[OBJECT_PLAYER]),
               second = object_cell(&b.objects[OBJECT_PLAYER]);
    g_assert_cmpint(memcmp(&first, &second, sizeof(Cell)) == 0, ==, same);
}

TEST_BOTH(run, keys_go_through_the_title_the_story_and_ready)
{
    g_autofree char *tape = test_scratch_file("game.tap", game_file_tape(game_under_test(which)));
    const char *frames = which == GAME_STARTER ? "300" : "1300";
    const State walked = state_after(tape, "M\nV\nV\nV\n", "60", true);
    assert_same_place(walked, state_after(tape, "-\n", "60", true), false);
    assert_same_place(walked, state_after(tape, "B\nZ\nZ\nM\nV\nV\nV\n", frames, false), true);
    /* The title passes over other keys, and any wait over lines with none. */
    assert_same_place(walked, state_after(tape, "X\n-\ng\n-\nV\nV\nM\nV\nV\nV\n", frames, false),
                      true);
}

TEST(run, keys_may_choose_direct_controls_at_the_title_and_pause)
{
    g_autofree char *tape =
        test_scratch_file("game.tap", game_file_tape(game_under_test(GAME_STARTER)));
    assert_same_place(state_after(tape, "M\nV\nV\nV\n", "60", true),
                      state_after(tape, "1\nB\nK\nK\nA\nA\nH\nK\nA\n", "400", false), true);
}

TEST(run, keys_play_on_into_the_next_rescue)
{
    enum { STEPS = 2 };
    g_autoptr(Playtest) test = start_under_test(GAME_STARTER, NULL, (Start){0});
    State state = playtest_state(test);
    state.objects[OBJECT_FRIEND].state = FRIEND_RESCUED;
    state.variables.ticks_left = 1;
    playtest_set_state(test, &state);
    g_autoptr(GBytes) snapshot = snapshot_write(&test->spectrum, SNAPSHOT_SZX, NULL);
    g_autofree char *path = test_scratch_file("won.szx", snapshot);

    /* The last tick, the score card, the story and READY. */
    const State next = state_after(path, "-\nZ\nZ\nZ\nM\nV\nV\n", "600", false);
    g_autoptr(Playtest) second = start_under_test(GAME_STARTER, NULL, (Start){.rescue = 1});
    for (int tick = 0; tick < 6; tick++)
        playtest_tick(second, NULL, !tick ? KEY_BIT(KEY_M) : tick <= STEPS ? KEY_BIT(KEY_V) : 0);
    assert_same_place(next, playtest_state(second), true);
    assert_same_place(next, state, false);
}

/* A tape whose BASIC runs `code` from a REM. */
static char *tape_of(const char *name, const uint8_t *code, uint8_t length)
{
    /* 1 RANDOMIZE USR VAL "23771": REM */
    static const uint8_t call[] = {0xF9, 0xC0, 0xB0, '"', '2', '3', '7', '7', '1', '"', ':', 0xEA};
    const uint8_t size = 4 + sizeof call + length + 1;
    g_autoptr(GByteArray) tap = g_byte_array_new();
    g_byte_array_append(tap, (const uint8_t[]){19, 0,  0,  0,    'a', 32, 32, 32,   32, 32, 32,
                                               32, 32, 32, size, 0,   1,  0,  size, 0,  0},
                        21);
    g_byte_array_append(tap, (const uint8_t[]){size + 2, 0, 0xFF, 0, 1, size - 4, 0}, 7);
    g_byte_array_append(g_byte_array_append(tap, call, sizeof call), code, length);
    g_byte_array_append(tap, (const uint8_t[]){'\r', 0}, 2);
    tap->data[20] = tape_parity(tap->data + 2, 18);
    tap->data[tap->len - 1] = tape_parity(tap->data + 23, size + 1);
    g_autoptr(GBytes) bytes = g_bytes_new(tap->data, tap->len);
    return test_scratch_file(name, bytes);
}

static uint8_t top_byte_after(const char *path, const char *machine)
{
    g_autofree char *dump = test_scratch_path("ram.bin");
    RUN(NULL, path, "--frames", "100", "--dump", dump, machine ? "--machine" : NULL, machine);
    g_autoptr(GBytes) ram = read_back(dump);
    return ((const uint8_t *)g_bytes_get_data(ram, NULL))[TOP_BANK_START - RAM_START];
}

TEST(run, chooses_the_machine_by_the_file_unless_told)
{
    /* DI; puts 7 at C000; pages bank 1 in; INC (HL); HALT */
    static const uint8_t pages[] = {0xF3, 0x21, 0x00, 0xC0, 0x36, 7,    0x01, 0xFD,
                                    0x7F, 0x3E, 0x11, 0xED, 0x79, 0x34, 0x76};
    /* DI; selects a register of the sound chip; puts what that reads at C000; HALT */
    static const uint8_t asks[] = {0xF3, 0x01, 0xFD, 0xFF, 0xAF, 0xED, 0x79, 0xED,
                                   0x78, 0x32, 0x00, 0xC0, 0xFB, 0x76, 0x18, 0xF0};
    g_autofree char *paging = tape_of("pages.tap", pages, sizeof pages),
                    *plain = tape_of("asks.tap", asks, sizeof asks);
    g_assert_cmpint(top_byte_after(paging, NULL), ==, 1);
    g_assert_cmpint(top_byte_after(paging, "48"), ==, 8);
    g_assert_cmpint(top_byte_after(plain, NULL), ==, 0xFF);
    g_assert_cmpint(top_byte_after(plain, "128K"), ==, 0);

    g_autoptr(Spectrum) spectrum = spectrum_new_model(test_rom(TEST_ROM_OPENSE), SPECTRUM_128K);
    memcpy(spectrum->memory + 0x8000, pages, sizeof pages);
    spectrum->cpu.pc = 0x8000;
    g_autoptr(GBytes) z80 = snapshot_write(spectrum, SNAPSHOT_Z80, NULL);
    g_autofree char *snapshot = test_scratch_file("pages.z80", z80);
    g_assert_cmpint(top_byte_after(snapshot, NULL), ==, 1);
    g_assert_cmpint(top_byte_after(snapshot, "48"), ==, 8);
    RUN("*--machine: give 48 or 128\n", snapshot, "--frames", "1", "--machine", "16");
}

TEST(run, writes_the_sound_chips_note)
{
    enum { WAV_HEADER = 44, PERIOD = 252, HERTZ = 440 };
    g_autoptr(Spectrum) spectrum = spectrum_new_model(test_rom(TEST_ROM_OPENSE), SPECTRUM_128K);
    spectrum->memory[spectrum->cpu.pc = 0x8000] = Z80_HALT_OPCODE;
    spectrum->ay = (Ay){.registers = {PERIOD, [AY_MIXER] = 0x3E, [AY_VOLUMES] = 15}};
    g_autoptr(GBytes) szx = snapshot_write(spectrum, SNAPSHOT_SZX, NULL);
    g_autofree char *path = test_scratch_file("a.szx", szx), *out = test_scratch_path("a.wav");
    RUN(NULL, path, "--frames", "100", "--sound", out);
    g_autoptr(GBytes) wav = read_back(out);
    const int16_t *samples = (const int16_t *)g_bytes_get_data(wav, NULL) + WAV_HEADER / 2;
    g_assert_cmpuint(g_bytes_get_size(wav), ==, WAV_HEADER + 2 * (100 * 70908LL * 44100 / 3546900));
    int rises = 0;
    for (int i = 22050; i < 66150; i++)
        rises += GINT16_FROM_LE(samples[i - 1]) < 0 && GINT16_FROM_LE(samples[i]) >= 0;
    g_assert_cmpint(abs(rises - HERTZ), <=, 1);
    RUN("*--frames: * to 90000\n", path, "--frames", "90001", "--sound", out);
}

TEST(run, says_when_a_snapshot_needs_the_128k_roms)
{
    g_autofree char *roms = test_real_path("128.rom");
    g_autofree Rom *rom = g_new(Rom, 1);
    if (!roms)
        return;
    g_assert_true(rom_load(rom, roms, NULL));
    g_autoptr(Spectrum) spectrum = spectrum_new_model(rom, SPECTRUM_128K);
    spectrum_run_frames(spectrum, NULL, 150);
    g_autoptr(GBytes) szx = snapshot_write(spectrum, SNAPSHOT_SZX, NULL);
    g_autofree char *path = test_scratch_file("menu.szx", szx);
    RUN("*needs Sinclair’s 128K ROMs*\n", path, "--frames", "10");
    RUN(NULL, path, "--frames", "10", "--rom", roms);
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
    g_autofree char *path = test_scratch_file("COUNT", snapshot);
    g_autofree char *dump = test_scratch_path("ram.bin"), *png = test_scratch_path("shot.png");
    RUN(NULL, path, "--frames", "129", "--dump", dump, "--screenshot", png);
    g_autoptr(GBytes) ram = read_back(dump), shot = read_back(png);
    g_assert_cmpint(*(const uint8_t *)g_bytes_get_data(ram, NULL), ==, 128);
    g_autoptr(Picture) picture = test_read_picture(shot, NULL);
    g_assert_true(picture->width == SCREEN_WIDTH && picture->height == SCREEN_HEIGHT);
    g_assert_cmphex(picture->pixels[0], !=, picture->pixels[1]);

    RUN("formicary-cli: *COUNT: *\n", path, "--frames", "1", "--play");
}

TEST(run, names_what_is_wrong)
{
    g_autofree char *tape =
        test_scratch_file("game.tap", game_file_tape(game_under_test(GAME_STARTER)));
    g_autofree char *keys = scratch_text("bad.keys", "V\nV JUMP\n");
    g_autofree char *empty = scratch_text("empty.tap", "");
    RUN("*--frames: this is needed, unless there is --keys\n", tape);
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
        g_autofree char *path = test_scratch_file("stuck.szx", snapshot);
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
        g_autofree char *path = test_scratch_file("play.sna", snapshot);
        RUN(NULL, path, "--frames", "100");
        RUN(which == TEST_ROM_SINCLAIR ? "*needs Sinclair’s ROM*\n" : NULL, path, "--frames", "100",
            "--keys", keys);
        RUN(which == TEST_ROM_OPENSE ? "*needs OpenSE*\n" : NULL, path, "--frames", "100", "--keys",
            keys, "--rom", sinclair);
    }
}
