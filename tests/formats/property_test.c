#include "engine/layout.h"
#include "formats/edits.h"
#include "formats/engines/recognise.h"
#include "formats/original/original.h"
#include "formats/samples.h"
#include "formats/shared_parts.h"
#include "formats/tape/pulses.h"
#include "playtest/playtest.h"
#include "support/fuse.h"
#include "support/machine.h"
#include "support/test.h"

enum { ROUNDS = 40, BOOT_EVERY = 20 };

static uint16_t title_address(const Game *game)
{
    return game->engine == ENGINE_OPEN ? ENGINE_AT_TITLE : ORIGINAL_READS_KEY;
}

static void assert_running(const Spectrum *spectrum, const Game *game)
{
    const Memory *memory = (const Memory *)spectrum->memory;
    g_autofree Game *running = g_new(Game, 1);
    Locks locks;
    g_assert_true(engine_read_game(engine_recognise(memory), memory, running, &locks, NULL));
    GameParts on_tape_only = PART_SCREEN | (game->engine == ENGINE_OPEN ? 0 : PART_WORDING);
    g_assert_cmphex(game_diff(running, game) & ~on_tape_only, ==, 0);
}

/* Each round edits what the last one saved. */
static void saves_reopens_and_boots(Sample sample)
{
    g_autoptr(GameFile) file = sample_file(sample);
    g_autoptr(GRand) random = g_rand_new_with_seed(sample);
    for (int round = 1; file && round <= ROUNDS; round++) {
        g_autofree Game *game = game_copy(file);
        edit_at_random(game, g_rand_int(random) & PART_ALL, random);
        g_autoptr(GBytes) tape =
            must_build(file, game, g_rand_boolean(random) ? TAPE_TAP : TAPE_TZX);
        game_file_unref(file);
        file = test_open(tape);
        assert_same_game(game_file_game(file), game);
        g_autoptr(GBytes) again = must_build(file, NULL, game_file_format(file));
        assert_same_bytes(again, tape);
        if (round % BOOT_EVERY != 0)
            continue;
        g_autoptr(Spectrum) spectrum =
            test_spectrum_from_tape(TEST_ROM_OPENSE, tape, title_address(game));
        assert_running(spectrum, game);
        g_autoptr(Playtest) test = playtest_new(file, NULL, NULL, &(Start){0}, NULL);
        g_assert_nonnull(test);
        assert_running(&test->spectrum, game);
    }
}

TEST(property, the_open_engine)
{
    saves_reopens_and_boots(SAMPLE_OPEN);
}

TEST(property, the_original)
{
    for (Sample sample = SAMPLE_TWO_FILE; sample < SAMPLE_COUNT; sample++)
        saves_reopens_and_boots(sample);
}

TEST(property, moving_to_the_open_engine_carries_everything)
{
    g_autoptr(GameFile) file = sample_file(SAMPLE_TWO_FILE);
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; file && round < 5; round++) {
        g_autofree Game *game = game_copy(file);
        edit_at_random(game, round ? PART_ALL : 0, random);
        g_autoptr(GameFile) moved = game_file_move_to_open(file, game, NULL);
        const Game *result = game_file_game(moved);
        g_assert_cmpint(result->engine, ==, ENGINE_OPEN);
        g_assert_cmpstr(result->wording.text[WORDING_TITLE], ==, game->wording.text[WORDING_TITLE]);
        game->levels.pace = result->levels.pace;
        g_assert_cmphex(game_diff(result, game), ==, PART_WORDING);
    }
}

/* It shows, unmarked by the ROM's "Bytes:", until the game's code has all arrived. */
TEST(screen, is_added_shown_and_removed)
{
    enum { LOADER_DONE = 0x053F };
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        TestRom rom = sample % 2 ? TEST_ROM_SINCLAIR : TEST_ROM_OPENSE;
        g_autoptr(Spectrum) spectrum = file ? test_spectrum(rom) : NULL;
        if (!spectrum)
            return;
        g_autofree Game *game = game_copy(file);
        game->screen.present = true;
        memset(game->screen.bytes, 0x35, SCREEN_FILE_SIZE);
        g_autoptr(GBytes) tape = must_build(file, game, game_file_format(file));

        g_autoptr(TapeDeck) deck = tape_deck_new(tape_pulses_new(tape, NULL), TAPE_LOAD_FAST);
        const Peripherals plugged = {.tape = deck};
        g_assert_true(spectrum_type_load(spectrum, &plugged));
        /* The open engine's last block loads up to FFFF, and is still packed then. */
        while (game->engine == ENGINE_OPEN
                   ? spectrum->cpu.ix != 0 || spectrum->cpu.pc != LOADER_DONE
                   : !engine_recognise((const Memory *)spectrum->memory))
            g_assert_true(
                spectrum_run(spectrum, &plugged, STOPS(LOADER_DONE, 0x9700), 9 * SPECTRUM_HZ));
        g_assert_cmpmem(spectrum->memory + RAM_START, SCREEN_FILE_SIZE, game->screen.bytes,
                        SCREEN_FILE_SIZE);
        g_assert_true(spectrum_run_to(spectrum, &plugged, title_address(game), 60 * SPECTRUM_HZ));
        if (game->engine == ENGINE_ORIGINAL)
            g_assert_cmphex(spectrum_peek_word(spectrum, 23739), ==, 0x09F4);

        g_autoptr(GameFile) with_screen = test_open(tape);
        g_autoptr(GBytes) back =
            must_build(with_screen, game_file_game(file), game_file_format(file));
        if (sample != SAMPLE_VERSION_1)
            assert_same_bytes(back, game_file_tape(file));
    }
}

TEST(fuse, loads_a_saved_tape)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        const Rom *rom = file ? test_rom(TEST_ROM_SINCLAIR) : NULL;
        if (!rom)
            return;
        g_autofree Game *game = game_copy(file);
        edit_at_random(game, PART_ALL, random);
        game->cities[0].columns[CITY_SIDE - 1][CITY_SIDE - 1] = 0x2B;
        g_autoptr(GBytes) tape = must_build(file, game, game_file_format(file));
        g_autofree char *path = test_scratch_path(sample == SAMPLE_ONE_BLOCK ? "a.tzx" : "a.tap");
        bytes_save(tape, path);
        g_autofree char *commands = g_strdup_printf(
            "break %d\ncommands 1\nprint [0xffff]\nexit 0\nend", title_address(game));
        g_autofree char *output = test_fuse(path, rom, commands, NULL);
        if (!output)
            return;
        if (!strstr(output, "0x2b"))
            g_test_fail_printf("Fuse said %s", output);
    }
}
