/* Games to open-engine tapes and back. */
#include "engine/image.h"
#include "engine/rig.h"
#include "formats/game_file.h"
#include "formats/shared_parts.h"
#include "formats/snapshots/snapshot.h"
#include "support/games.h"
#include "support/test.h"

/* The last block of a TAP holds everything from ENGINE_DATA up, and then a checksum. */
static GBytes *poke_tape(GBytes *tape, uint16_t address, uint8_t value)
{
    gsize size;
    uint8_t *bytes = g_bytes_unref_to_data(g_bytes_ref(tape), &size);
    uint8_t *target = bytes + size - 1 - (MEMORY_SIZE - address);
    bytes[size - 1] ^= *target ^ value;
    *target = value;
    return g_bytes_new_take(bytes, size);
}

static void fill_with_letters(char *text, size_t size, int length, GRand *random)
{
    memset(text, 0, size);
    for (int i = 0; i < length; i++)
        text[i] = g_rand_int_range(random, ' ', 0x90);
}

static Cell random_cell(GRand *random)
{
    return (Cell){g_rand_int(random), g_rand_int(random), g_rand_int_range(random, 0, 7)};
}

static void scatter_levels_and_words(Game *game, GRand *random, bool are_longest)
{
    for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++) {
        const LevelRange range = level_number_range(number);
        levels_set_number(&game->levels, number,
                          g_rand_int_range(random, range.lowest, range.highest + 1));
    }
    game->levels.tweaks = g_rand_int_range(random, 0, 8);
    game->levels.start = random_cell(random);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        game->levels.ant_homes[ant] = random_cell(random);
    for (int i = 0; i < RESCUE_MAX_COUNT; i++) {
        Rescue *rescue = &game->levels.rescues[i];
        Cell spots[SPOTS_PER_RESCUE];
        for (int spot = 0; spot < SPOTS_PER_RESCUE; spot++)
            spots[spot] = random_cell(random);
        rescue_set_spots(rescue, spots, g_rand_int_range(random, 1, SPOTS_PER_RESCUE + 1));
        fill_with_letters(
            rescue->story, sizeof rescue->story,
            g_rand_int_range(random, are_longest * STORY_MAX_LENGTH, STORY_MAX_LENGTH + 1), random);
    }
    for (WordingKey key = 0; key < WORDING_COUNT; key++) {
        const int most = wording_max_length(key);
        fill_with_letters(game->wording.text[key], sizeof game->wording.text[key],
                          g_rand_int_range(random, are_longest * most, most + 1), random);
    }
}

TEST(format, any_game_reopens_equal_and_boots)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    g_autoptr(Game) game = rig_game();
    for (int round = 0; round < 12; round++) {
        scatter_levels_and_words(game, random, round == 0);
        rig_scatter_city(game, random, g_rand_double(random));
        rig_scatter_art(game, random);
        game->screen = (LoadingScreen){.present = round % 2, .bytes = {round % 2}};
        g_autoptr(GBytes) tape = rig_tape(game);
        g_autoptr(GameFile) file = test_open(tape);
        g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
        g_autoptr(GBytes) saved = game_file_build_tape(file, game, TAPE_TAP, NULL);
        g_assert_true(g_bytes_equal(saved, tape));

        g_autoptr(Spectrum) spectrum = rig_start(game);
        g_autoptr(Game) running = g_new0(Game, 1);
        Locks locks = {0};
        g_assert_true(engine_read_game(&open_engine_ops, (const Memory *)spectrum->memory, running,
                                       &locks, NULL));
        g_assert_cmphex(game_diff(running, game) & ~PART_SCREEN, ==, 0);
    }
}

/* Tapes that people have saved depend on every number here. */
TEST(format, version_1_keeps_its_layout)
{
    g_assert_cmphex(ENGINE_DATA, ==, 0x5F00);
    g_assert_cmphex(ENGINE_START, ==, 0x8000);
    g_assert_cmphex(ENGINE_AT_TICK, ==, 0x8014);
    g_assert_cmpuint(offsetof(EngineData, version), ==, 9);
    g_assert_cmpuint(offsetof(EngineData, time), ==, 14);
    g_assert_cmpuint(offsetof(EngineData, tweaks), ==, 21);
    g_assert_cmpuint(offsetof(EngineData, rescues), ==, 40);
    g_assert_cmpuint(offsetof(EngineData, blocks), ==, 2730);
    g_assert_cmpuint(offsetof(EngineData, words), ==, 2859);
    g_assert_cmpuint(WORDING_AMMO, ==, 14);
    g_assert_cmpuint(WORDING_ENDING_2, ==, 29);
}

TEST(format, longest_words_fit)
{
    size_t size = 0;
    for (WordingKey key = 0; key < WORDING_COUNT; key++) {
        g_assert_cmpint(wording_max_length(key), <=, WORDING_MAX_LENGTH);
        g_assert_cmpint(strlen(wording_default(key)), <=, wording_max_length(key));
        size += wording_max_length(key) + 1;
    }
    g_assert_cmpuint(size, <=, ENGINE_WORDS_SIZE);
    g_assert_cmpuint(ENGINE_DATA + sizeof(EngineData), <=, engine_segments[0].address);
}

TEST(format, word_that_is_too_long_is_refused)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GError) error = NULL;
    g_assert_false(wording_set(&game->wording, WORDING_AMMO, "PEBBLES", NULL));
    g_strlcpy(game->wording.text[WORDING_AMMO], "PEBBLES", WORDING_MAX_LENGTH);
    g_assert_null(game_file_new_open(game, &error));
    g_assert_cmpstr(error->message, ==, "the text “ammo” may have at most 6 letters");
}

/* Another release: other code, other tiles, and a word fewer. */
TEST(format, tape_of_another_release_is_kept_until_edited)
{
    g_autoptr(Game) game = rig_game();
    wording_set(&game->wording, WORDING_COUNT - 1, wording_default(WORDING_COUNT - 1), NULL);
    g_autoptr(GBytes) tape = rig_tape(game);
    const struct {
        uint16_t address;
        uint8_t value;
    } pokes[] = {
        {ENGINE_DATA + offsetof(EngineData, build), engine_build[0] + 1},
        {ENGINE_DATA + offsetof(EngineData, word_count), WORDING_COUNT - 1},
        {ENGINE_START, 0x76},
        {MAP_TILE_PICTURES, 0xFF},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pokes); i++) {
        g_autoptr(GBytes) before = tape;
        tape = poke_tape(before, pokes[i].address, pokes[i].value);
    }
    g_autoptr(GameFile) file = test_open(tape);
    g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
    g_autoptr(GBytes) unedited = game_file_build_tape(file, game, TAPE_TAP, NULL);
    g_assert_true(g_bytes_equal(unedited, tape));

    game->city.columns[5][5] ^= 1;
    g_autoptr(GBytes) edited = game_file_build_tape(file, game, TAPE_TAP, NULL);
    g_autoptr(GBytes) fresh = rig_tape(game);
    g_assert_true(g_bytes_equal(edited, fresh));
}

TEST(format, later_version_is_refused_by_name)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(GBytes) later = poke_tape(tape, ENGINE_DATA + offsetof(EngineData, version), 2);
    g_autoptr(GError) error = NULL;
    g_assert_null(game_file_from_bytes(later, OPEN_STRICT, NULL, &error));
    g_assert_nonnull(strstr(error->message, "version 2"));
}

TEST(format, poked_levels_are_locked_and_kept)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(GBytes) poked = poke_tape(tape, ENGINE_DATA + offsetof(EngineData, rescue_count), 99);
    g_autoptr(GameFile) file = test_open(poked);
    g_assert_nonnull(game_file_lock_reason(file, PART_LEVELS));
    g_assert_cmpint(game_file_game(file)->levels.rescue_count, ==, RESCUE_MAX_COUNT);
    g_autoptr(GBytes) saved = game_file_build_tape(file, game_file_game(file), TAPE_TAP, NULL);
    g_assert_true(g_bytes_equal(saved, poked));
}

static void assert_snapshot_holds(const Spectrum *spectrum, const Game *game)
{
    g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_SNA, NULL);
    g_autoptr(GameFile) file = test_open(snapshot);
    g_assert_cmphex(game_diff(game_file_game(file), game) & ~PART_SCREEN, ==, 0);
}

TEST(format, snapshot_at_any_instant)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(Spectrum) spectrum = rig_load(game, TEST_ROM_OPENSE);
    assert_snapshot_holds(spectrum, game);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(spectrum);

    /* The second of these ticks is the attempt's last, and no other follows without a key. */
    rig_variables(spectrum)->ticks_left = 2;
    int with_an_ant_lifted = 0;
    while (!spectrum_run_to(spectrum, NULL, ENGINE_AT_ATTEMPT_END, 701)) {
        City city;
        engine_read_city((const Memory *)spectrum->memory, &city);
        with_an_ant_lifted += memcmp(&city, &game->city, sizeof city) != 0;
        assert_snapshot_holds(spectrum, game);
    }
    g_assert_cmpint(with_an_ant_lifted, >, 0);
}
