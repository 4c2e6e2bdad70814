/* Games from the first release. tests/game/stored_test.c holds what its tape must read as. */
#include "engine/rig.h"
#include "formats/open/open_engine.h"
#include "formats/open/version_1.h"
#include "formats/snapshots/snapshot.h"
#include "formats/tape/blocks.h"
#include "game/message/check.h"
#include "game/message/text.h"
#include "playtest/playtest.h"
#include "rules/memory_map.h"
#include "spectrum/screen.h"
#include "support/games.h"
#include "support/test.h"

#define FIELD_ADDRESS(field) (ENGINE_HEADER + offsetof(Version1Data, field))

/* Its last block holds everything from ENGINE_HEADER up, and then a checksum. */
static GBytes *poked_tape(uint16_t address, const void *values, size_t count)
{
    gsize size;
    uint8_t *bytes = g_bytes_unref_to_data(test_version_1_tape(), &size);
    uint8_t *target = bytes + size - 1 - (MEMORY_SIZE - address);
    bytes[size - 1] ^= tape_parity(target, count) ^ tape_parity(values, count);
    memcpy(target, values, count);
    return g_bytes_new_take(bytes, size);
}

static GameFile *open_version_1(void)
{
    g_autoptr(GBytes) tape = test_version_1_tape();
    return test_open(tape);
}

TEST(version_1, keeps_its_layout)
{
    g_assert_cmpuint(offsetof(Version1Data, time), ==, 14);
    g_assert_cmpuint(offsetof(Version1Data, tweaks), ==, 21);
    g_assert_cmpuint(offsetof(Version1Data, rescues), ==, 40);
    g_assert_cmpuint(offsetof(Version1Data, blocks), ==, 2730);
    g_assert_cmpuint(offsetof(Version1Data, words), ==, 2859);
}

TEST(version_1, an_edit_makes_it_version_2_and_loses_nothing)
{
    g_autoptr(GameFile) file = open_version_1();
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    game->cities[0].columns[5][5] ^= 1;
    g_autoptr(GBytes) edited = game_file_build_tape(file, game, TAPE_TAP, NULL);
    g_autoptr(GBytes) fresh = rig_tape(game);
    g_assert_true(g_bytes_equal(edited, fresh));
    g_autoptr(GameFile) again = test_open(edited);
    g_assert_cmphex(game_diff(game_file_game(again), game), ==, 0);
}

static int count_records(GBytes *bytes)
{
    const Tape tape = tape_from_bytes(bytes);
    TapeReader reader = tape_reader_new(&tape);
    while (tape_reader_next_record(&reader, &(TapeRecord){0})) {
    }
    return reader.count;
}

/* A jump counts blocks, so the game must keep its number of them. */
TEST(version_1, an_edit_keeps_the_rest_of_its_tape)
{
    static const uint8_t jump_to_next[] = {TZX_JUMP, 1, 0}, other[] = "another program";
    g_autoptr(GameFile) plain = open_version_1();
    g_autoptr(Game) game = g_memdup2(game_file_game(plain), sizeof *game);
    GByteArray *bytes = g_bytes_unref_to_array(game_file_build_tape(plain, game, TAPE_TZX, NULL));
    const size_t game_size = bytes->len;
    g_byte_array_append(bytes, jump_to_next, sizeof jump_to_next);
    tape_append_block(bytes, TAPE_TZX, FLAG_DATA, other, sizeof other);
    const size_t rest = bytes->len - game_size;
    g_autoptr(GBytes) tape = g_byte_array_free_to_bytes(bytes);
    g_autoptr(GameFile) file = test_open(tape);

    game->levels.ammo++;
    g_autoptr(GBytes) edited = game_file_build_tape(file, game, TAPE_TZX, NULL);
    g_assert_cmpint(count_records(edited), ==, count_records(tape));
    g_assert_cmpmem(g_bytes_get_region(edited, 1, g_bytes_get_size(edited) - rest, rest), rest,
                    g_bytes_get_region(tape, 1, game_size, rest), rest);
    g_autoptr(GameFile) again = test_open(edited);
    g_assert_cmphex(game_diff(game_file_game(again), game), ==, 0);
}

static void assert_alike(Spectrum *old, Spectrum *migrated)
{
    g_assert_cmphex(old->cpu.pc, ==, migrated->cpu.pc);
    g_assert_cmpmem(rig_variables(old), sizeof(Variables), rig_variables(migrated),
                    sizeof(Variables));
    g_assert_cmpmem(rig_objects(old), sizeof(Object[OBJECT_COUNT]), rig_objects(migrated),
                    sizeof(Object[OBJECT_COUNT]));
    g_assert_cmpmem(old->memory + ADDRESS_CITY, sizeof(City), migrated->memory + ADDRESS_CITY,
                    sizeof(City));
    rig_assert_same_view(old, migrated);
}

static void play_side_by_side(Spectrum *const both[2], const Game *game, GRand *random)
{
    for (int tick = 0; tick < (g_test_thorough() ? 3000 : 105); tick++) {
        const KeySet keys = rig_wander(random, game->levels.tweaks);
        for (int i = 0; i < 2; i++) {
            rig_meddle(both[i], game, tick);
            rig_tick(both[i], keys);
        }
        assert_alike(both[0], both[1]);
    }
}

TEST(version_1, plays_tick_for_tick_as_its_own_code_does)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    g_autoptr(GameFile) file = open_version_1();
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    g_autoptr(Spectrum) old = rig_load_version_1(TEST_ROM_OPENSE), migrated = rig_lay(file, 0);
    Spectrum *const both[] = {old, migrated};
    for (int i = 0; i < 2; i++)
        rig_press(both[i], KEY_G, ENGINE_AT_ANY_KEY);
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++) {
        for (int i = 0; i < 2; i++)
            rig_leave_story(both[i]);
        play_side_by_side(both, game, random);
        for (int i = 0; i < 2; i++) {
            Object *objects = rig_objects(both[i]);
            objects[OBJECT_FRIEND].state = FRIEND_LOST;
            objects[OBJECT_PLAYER].y = objects[OBJECT_FRIEND].y = 64;
            rig_win(both[i], 500 + rescue);
            rig_run_to(both[i], ENGINE_AT_ANY_KEY);
            if (rescue + 1 < game->levels.rescue_count)
                rig_press(both[i], KEY_A, ENGINE_AT_ANY_KEY);
        }
    }
}

TEST(version_1, snapshot_opens_whole)
{
    g_autoptr(GameFile) expected = open_version_1();
    g_autoptr(Spectrum) spectrum = rig_load_version_1(TEST_ROM_OPENSE);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(spectrum);
    for (int moment = 0; moment < 30; moment++) {
        spectrum_run(spectrum, NULL, NO_STOPS, 20011);
        g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_Z80, NULL);
        g_autoptr(GameFile) file = test_open(snapshot);
        g_assert_cmphex(game_diff(game_file_game(file), game_file_game(expected)) & ~PART_SCREEN,
                        ==, 0);
    }
}

TEST(version_1, code_that_is_now_an_accent_stays_a_question_mark)
{
    static const uint8_t start[] = {CODE_AT, 2,         CODE_ACCENTED, CODE_ACCENTED,
                                    'A',     CODE_VIEW, CODE_ACCENTED};
    g_autoptr(GBytes) tape = poked_tape(ADDRESS_MESSAGES + 2, start, sizeof start);
    g_autoptr(GameFile) file = test_open(tape);
    g_autofree char *text = message_bank_text(&game_file_game(file)->messages, 1);
    g_assert_true(g_str_has_prefix(text, "{at 2,31}?A{view 31}"));
    g_autoptr(GBytes) saved = game_file_build_tape(file, game_file_game(file), TAPE_TAP, NULL);
    g_assert_true(g_bytes_equal(saved, tape));
}

TEST(version_1, poked_levels_are_locked_and_kept)
{
    g_autoptr(GBytes) poked = poked_tape(FIELD_ADDRESS(rescue_count), &(uint8_t){99}, 1);
    g_autoptr(GameFile) file = test_open(poked);
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    g_assert_nonnull(game_file_lock_reason(file, PART_LEVELS));
    g_assert_cmpint(game->levels.rescue_count, ==, VERSION_1_RESCUES);
    g_autoptr(GBytes) saved = game_file_build_tape(file, game, TAPE_TAP, NULL);
    g_assert_true(g_bytes_equal(saved, poked));
    game->cities[0].columns[5][5] ^= 1;
    g_assert_false(game_file_accepts(file, game, NULL));
}
