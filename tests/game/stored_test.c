/* Files as releases wrote them, which must never be made again. version-1.tap is the first
 * release's arena. version-2/ has two games that between them hold every kind of chunk, each with
 * its exported parts, and the element of a web page that carries one. */
#include "formats/disk.h"
#include "formats/game_file_machine.h"
#include "formats/parts/folder.h"
#include "game/message/events.h"
#include "game/message/text.h"
#include "game/stored_folder.h"
#include "game/tune_choices.h"
#include "playtest/playtest.h"
#include "support/games.h"
#include "support/test.h"

static void assert_hash(const void *bytes, size_t size, const char *expected)
{
    g_autofree char *hash = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, size);
    g_assert_cmpstr(hash, ==, expected);
}

TEST(stored, a_version_1_tape_opens_whole_and_plays_with_an_edit)
{
    g_autoptr(GBytes) tape = test_version_1_tape();
    g_autoptr(GameFile) file = game_file_from_bytes(tape, OPEN_STRICT, NULL, NULL);
    Game game = *game_file_game(file);
    g_assert_true(game_file_check_unlocked(file, PART_ALL, NULL));
    assert_hash(&game.cities[0], sizeof game.cities[0],
                "cd7917aca6b44894174fb99e1212205c3c8b5c6b3a9e3e6fca3639c794cf7f7f");
    assert_hash(game.sprites, sizeof(Sprite[SPRITE_COUNT]),
                "b9d8aad2f03786d574e52336a9c8cb8b7825c05d8d84e808107ac0b55338d65f");
    g_autofree char *message = message_bank_text(&game.messages, 1);
    g_assert_cmpstr(message, ==,
                    "{at 14,8}{paper 6}{ink 0} MIND THE DROP! {note 13}{note 10}{note 6}{note "
                    "3}{note 0 x2}{noise x2}{note 1 x6}{view 56}");
    g_assert_cmpstr(game.wording.text[WORDING_TITLE], ==, "Arena");
    g_assert_cmpint(game.levels.time, ==, 1000);
    const Cell last_spot = {72, 111, 0};
    g_assert_cmpmem(&game.levels.rescues[9].spots[3], sizeof(Cell), &last_spot, sizeof(Cell));
    g_autoptr(GBytes) unedited = game_file_build_tape(file, &game, TAPE_TAP, NULL);
    g_assert_true(g_bytes_equal(unedited, tape));

    game.levels.ammo = 7;
    g_autoptr(Playtest) test = playtest_new(file, &game, NULL, &(Start){0}, NULL);
    g_assert_cmpint(playtest_state(test).variables.ammo.low, ==, 7);
}

static GFile *version_2_file(const char *name)
{
    return g_file_new_build_filename(VERSION_2_FOLDER, name, NULL);
}

static GameFile *open_version_2(const char *name)
{
    g_autoptr(GFile) location = version_2_file(name);
    g_autoptr(GBytes) bytes = disk_read(location, NULL, NULL, NULL);
    GameFile *file = test_open(bytes);
    g_assert_true(game_file_check_unlocked(file, PART_ALL, NULL));
    return file;
}

static void assert_same_as_parts(const Game *game, const char *folder_name)
{
    g_autoptr(GFile) folder = version_2_file(folder_name);
    g_autofree Game *from_parts = g_new(Game, 1);
    g_autoptr(GError) error = NULL;
    folder_empty_game(from_parts, ENGINE_OPEN);
    folder_import(from_parts, folder, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmphex(game_diff(game, from_parts), ==, 0);
}

/* What the two games have alike. A tape leaves out the frames and events that are our defaults. */
static void assert_shared_parts(const Game *game)
{
    assert_hash(&game->cities[0], sizeof(City),
                "3a39352af42aa95f0ed05ef0a67fb3bdae1ce3466139a3a80a0bfbf81a33ca4d");
    assert_hash(game->sprites, sizeof game->sprites,
                "2280013f75b1bef5980805dfb78eb901d3d5778e6b6ec9f95776e7e1cdab5600");
    g_autofree char *title = charset_decode(game->wording.text[WORDING_TITLE]);
    g_assert_cmpstr(title, ==, "Versión 2");
    g_autofree char *sign = message_bank_text(&game->messages, 18);
    g_assert_cmpstr(sign, ==, "{centre 14}{paper 6}{ink 0} OLÉ {note C4 x2}{rest}{view 56}");
    g_autofree char *event = message_bank_text(&game->messages, message_number_of_key("switch"));
    g_assert_cmpstr(event, ==, "{note 10}{note 3}");
    g_assert_cmpint(game->levels.time, ==, 777);
    g_assert_cmpint(levels_number_in(&game->levels, 0, LEVEL_PACE), ==, PACE_TURNS);
    g_assert_true(cell_equal(game->levels.rescues[1].spots[2], (Cell){45, 50, 4}));
}

static void assert_edit_is_saved_whole(const GameFile *file)
{
    g_autofree Game *edited = g_memdup2(game_file_game(file), sizeof *edited);
    edited->levels.ammo++;
    g_autoptr(GBytes) tape = game_file_build_tape(file, edited, TAPE_TAP, NULL);
    g_autoptr(GameFile) saved = test_open(tape);
    g_assert_cmphex(game_diff(game_file_game(saved), edited), ==, 0);
}

TEST(stored, a_version_2_tape_for_the_48k_opens_whole)
{
    g_autoptr(GameFile) file = open_version_2("48k.tap");
    const Game *game = game_file_game(file);
    g_assert_cmpint(game_file_machine(file, game), ==, SPECTRUM_48K);
    assert_shared_parts(game);
    const Thing door = {THING_DOOR, 2, {45, 74, 0}};
    g_assert_cmpmem(&game->levels.rescues[0].things[2], sizeof(Thing), &door, sizeof door);
    assert_same_as_parts(game, "48k");
    assert_edit_is_saved_whole(file);
}

TEST(stored, a_version_2_tape_for_the_128k_opens_whole)
{
    g_autoptr(GameFile) file = open_version_2("128k.tap");
    const Game *game = game_file_game(file);
    g_assert_cmpint(game_file_machine(file, game), ==, SPECTRUM_128K);
    assert_shared_parts(game);
    assert_hash(game_city_of(game, 1), sizeof(City),
                "9e8068f7de0366bbe47d08a3addc6d9304e1939083397cdd90b33343edc9f21f");
    const PlainLetters letters = font_get_plain(&game->look.font);
    assert_hash(&letters, sizeof letters,
                "9bb7bebba269e980b39f96dbb8ff2f99d5c38bdf3ffd034cf8901bf3e4cdb20b");
    g_assert_cmphex(font_get(&game->look.font, LETTER_FIRST_ACCENTED + 1).rows[0], ==, 0xAA);
    assert_hash(game->look.pictures[LOOK_ENDING].bytes, SCREEN_FILE_SIZE,
                "6c42cc678f499f8685b17a3de63eb78cef97ff27219dcb041c9433c6a8d2432a");
    const Module tune = music_module(&game->music, levels_tune_in(&game->levels, 0) - 1);
    assert_hash(tune.bytes, tune.size,
                "5a32706d4b3d90c0a55a218918f53e45979ec6536deb7eb45d399e5bd44e1cfd");
    assert_same_as_parts(game, "128k");
    assert_edit_is_saved_whole(file);
}

TEST(stored, a_version_2_web_page_opens_whole)
{
    g_autoptr(GameFile) file = open_version_2("128k.html");
    assert_same_as_parts(game_file_game(file), "128k");
}
