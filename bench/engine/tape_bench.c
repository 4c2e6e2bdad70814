/* Saving and starting a game on the processor's clock, its room, and the Spectrum's own waits. */
#include "engine/large_game.h"
#include "engine/rig.h"
#include "formats/open/game_chunks.h"
#include "playtest/launcher.h"
#include "playtest/loading.h"
#include "support/games.h"
#include "support/test.h"
#include "support/timing.h"

static void fill_stories(Game *game)
{
    for (int i = 0; i < CLASSIC_RESCUE_COUNT; i++) {
        char *story = game->levels.rescues[i].story;
        g_autoptr(GRand) random = g_rand_new_with_seed(i);
        for (int at = 0; at < STORY_MAX_LENGTH; at++)
            story[at] = g_rand_int_range(random, 'a', 'z' + 1);
    }
}

static void report_room(const char *name, const GameFile *file, const Game *game)
{
    Room room;
    game_file_room(file, game, &room);
    g_test_message("%-48s %5d of %d bytes", name, room.used, room.size);
    g_autoptr(GArray) chunks = game_chunks_new(game, NULL, NULL);
    g_autoptr(GString) sizes = g_string_new(NULL);
    for (const Chunk *chunk = chunks_at(chunks, 0); chunk < chunks_at(chunks, chunks->len); chunk++)
        if (!(chunk->flags & CHUNK_FIXED))
            g_string_append_printf(sizes, " %.4s %zu", chunk->tag, g_bytes_get_size(chunk->bytes));
    g_test_message(" %s", sizes->str);
}

static void measure(GameFile *file)
{
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    g_autoptr(Launcher) launcher = launcher_new(NULL);
    g_autoptr(Playtest) test = g_new(Playtest, 1);
    report_room("as it is", file, game);
    TIME("the first start",
         launcher_start(launcher, file, game, &(Start){0}, STAGE_PLAY, test, NULL));
    game->cities[0].columns[3][3] ^= 1;
    TIME("accepting a stroke", game_file_accepts(file, game, NULL));
    TIME("a live edit of every part", playtest_edit(test, game, PARTS_LIVE, NULL));
    TIME("a save", g_bytes_unref(game_file_build_tape(file, game, TAPE_TAP, NULL)));
    game->levels.rescues[0].story[0] ^= 1;
    TIME("accepting a letter of a story", game_file_accepts(file, game, NULL));
    game->wording.text[WORDING_READY][1] = 0;
    TIME("accepting a shorter word", game_file_accepts(file, game, NULL));
    playtest_edit(test, game, PART_ALL, NULL);
    game->levels.start.x++;
    TIME("a live edit of the level", playtest_edit(test, game, PART_LEVELS, NULL));
    fill_stories(game);
    report_room("with ten full stories of random letters", file, game);
}

TEST(tape, starter)
{
    g_autoptr(GameFile) file = NULL;
    TIME("a new game", file = test_starter_file());
    measure(file);
    GBytes *tape = game_file_tape(file);
    TIME("opening its tape", game_file_unref(test_open(tape)));
}

TEST(tape, full_128k)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(32);
    g_autoptr(Game) game = large_game_new(random, RESCUE_MAX_COUNT, CITY_MAX_COUNT, 0.28);
    g_autoptr(GameFile) file = NULL;
    TIME("a new game", file = game_file_new_open(game, NULL));
    measure(file);
    GBytes *tape = game_file_tape(file);
    TIME("opening its tape", game_file_unref(test_open(tape)));
}

TEST(tape, eight_cities_like_the_starters)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(32);
    g_autoptr(Game) game = large_game_new(random, RESCUE_MAX_COUNT, CITY_MAX_COUNT, 0);
    g_autoptr(Game) starter = rig_game();
    for (int i = 0; i < CITY_MAX_COUNT; i++)
        for (int y = 0; y < CITY_SIDE; y++)
            memcpy(game->cities[i].columns[y], starter->cities[0].columns[(y + 5 * i) % CITY_SIDE],
                   CITY_SIDE);
    g_autoptr(GameFile) file = NULL;
    TIME("a new game", file = game_file_new_open(game, NULL));
    measure(file);
}

TEST(tape, moved_original)
{
    g_autoptr(GameFile) original = test_real_file("ANTATTCK.TAP");
    g_autoptr(GameFile) file = original ? game_file_new_open(game_file_game(original), NULL) : NULL;
    if (file)
        measure(file);
}

static void report_wait(const char *name, const Spectrum *spectrum, uint64_t *since)
{
    g_test_message("%-48s %7.2f s", name, (double)(spectrum_time(spectrum) - *since) / SPECTRUM_HZ);
    *since = spectrum_time(spectrum);
}

static void report_waits(GBytes *tape, TapeLoading loading)
{
    g_autoptr(TapeDeck) deck = loading_insert(tape, loading, NULL);
    g_autoptr(Spectrum) spectrum = g_new(Spectrum, 1);
    loading_prepare(spectrum, NULL, SPECTRUM_48K, NULL);
    uint64_t since = spectrum_time(spectrum);
    spectrum_run_to(spectrum, &(Peripherals){.tape = deck}, ENGINE_START, 10 * RIG_BUDGET);
    report_wait(loading == TAPE_LOAD_FAST ? "loading at once" : "loading", spectrum, &since);
    rig_run_to(spectrum, ENGINE_AT_TITLE);
    report_wait("  the title", spectrum, &since);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    report_wait("  the story", spectrum, &since);
    rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
    report_wait("  READY", spectrum, &since);
    rig_leave_ready(spectrum);
    report_wait("  the first tick", spectrum, &since);
}

TEST(tape, on_the_spectrum)
{
    g_autoptr(GameFile) file = test_starter_file();
    report_waits(game_file_tape(file), TAPE_LOAD_PULSES);
    report_waits(game_file_tape(file), TAPE_LOAD_FAST);
    g_autoptr(GBytes) old = test_version_1_tape();
    report_waits(old, TAPE_LOAD_FAST);
}
