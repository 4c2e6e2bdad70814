/* version-1.tap is the arena as the first release saved it. It must never be made again. */
#include "game/message/text.h"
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
