/* One game that uses all that the open engine has, in every form that a game is kept in. */
#include "engine/large_game.h"
#include "engine/play_through.h"
#include "engine/rig.h"
#include "formats/open/features.h"
#include "formats/parts/folder.h"
#include "formats/snapshots/snapshot.h"
#include "game/charset.h"
#include "game/scenery.h"
#include "playtest/loading.h"
#include "support/games.h"
#include "support/test.h"
#include "web/web_page.h"

/* These and the prompts must lie whole in what the code leaves of plain memory. */
static void use_every_letter(Game *game)
{
    char *letter = game->levels.rescues[0].story + STORY_COLUMNS;
    for (int code = LETTER_FIRST_GRAPHIC; code <= LETTER_LAST_ACCENTED; code++)
        *letter++ = (char)code;
    for (WordingKey key = 0; key < WORDING_COUNT; key++)
        memset(game->wording.text[key], 'a' + key % 26, wording_max_length(key));
}

static Game *game_with_everything(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(36);
    Game *game = large_game_new(random, 6, 3, 0.05);
    use_every_letter(game);
    game->levels.camera = CAMERA_FOLLOW;
    rescue_set_number(&game->levels.rescues[1], LEVEL_PACE, PACE_TURNS);
    rescue_set_number(&game->levels.rescues[2], LEVEL_PACE, 25);
    scenery_set_scheme(game, SCENERY_OF_GAME, SCHEME_TOWN);
    scenery_set_scheme(game, 1, SCHEME_NIGHT);
    rescue_set_blocks(&game->levels.rescues[2], (Sprite[]){game->blocks[1], game->blocks[0]});
    g_assert_cmphex(features_of(game), ==, FEATURE_COLOUR | FEATURE_CHASERS | FEATURE_THINGS);
    return game;
}

static void assert_opens_as(GBytes *bytes, const Game *game, GameParts lost)
{
    g_autoptr(GameFile) file = test_open(bytes);
    g_assert_cmphex(game_diff(game_file_game(file), game) & ~lost, ==, 0);
    g_assert_null(game_file_lock_reason(file, PART_ALL));
}

/* A recovery file holds tapes. */
TEST(everything, comes_back_from_a_tape_a_page_and_a_folder)
{
    g_autoptr(Game) game = game_with_everything();
    g_autoptr(GameFile) starter = test_starter_file();
    g_assert_cmpint(game_file_machine(starter, game), ==, SPECTRUM_128K);
    g_autoptr(GBytes) tap = game_file_build_tape(starter, game, TAPE_TAP, NULL);
    g_autoptr(GBytes) tzx = game_file_build_tape(starter, game, TAPE_TZX, NULL);
    g_autoptr(GBytes) page = web_page_make(starter, game, NULL);
    assert_opens_as(tap, game, 0);
    assert_opens_as(tzx, game, 0);
    assert_opens_as(page, game, 0);

    g_autofree char *path = test_scratch_path("game");
    g_autoptr(GFile) folder = g_file_new_for_path(path);
    g_autoptr(Game) read = g_memdup2(game_file_game(starter), sizeof *read);
    g_autoptr(GError) error = NULL;
    if (folder_export(game, folder, &error))
        folder_import(read, folder, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmphex(game_diff(read, game), ==, 0);
}

TEST(everything, loads_and_plays_and_its_snapshots_open_as_the_game)
{
    g_autoptr(Game) game = game_with_everything();
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(Spectrum) spectrum = g_new(Spectrum, 1);
    g_assert_true(loading_prepare(spectrum, test_rom(TEST_ROM_OPENSE), SPECTRUM_128K, NULL));
    g_autoptr(TapeDeck) deck = loading_insert(tape, TAPE_LOAD_FAST, NULL);
    g_assert_true(
        spectrum_run_to(spectrum, &(Peripherals){.tape = deck}, ENGINE_AT_TITLE, RIG_BUDGET));
    play_every_rescue(spectrum, game);

    /* These fall all over a frame, so any bank may be paged in. */
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    reach_first_tick(spectrum);
    for (int shot = 0; shot < 24; shot++) {
        spectrum_run(spectrum, NULL, NO_STOPS, FRAME_TSTATES + 3001);
        g_autoptr(GBytes) snapshot = snapshot_write(spectrum, shot % (SNAPSHOT_SZX + 1), NULL);
        assert_opens_as(snapshot, game, PART_SCREEN);
    }
}

TEST(everything, plays_in_fuse)
{
    g_autoptr(Game) game = game_with_everything();
    g_autoptr(GBytes) tape = rig_tape(game);
    assert_plays_in_fuse(FUSE_128K, false, tape);
    assert_plays_in_fuse(FUSE_PLUS_2A, false, tape);
}
