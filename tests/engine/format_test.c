/* Games to open-engine tapes and back. */
#include "engine/image.h"
#include "engine/rig.h"
#include "formats/game_tape/packed.h"
#include "formats/open/game_chunks.h"
#include "formats/open/level_fields.h"
#include "formats/open/open_engine.h"
#include "formats/open/screens.h"
#include "formats/pack/pack.h"
#include "formats/shared_parts.h"
#include "formats/snapshots/snapshot.h"
#include "game/message/check.h"
#include "game/rescues.h"
#include "playtest/loading.h"
#include "support/city_in_memory.h"
#include "support/games.h"
#include "support/test.h"

static void fill_with_letters(char *text, size_t size, int length, GRand *random)
{
    memset(text, 0, size);
    for (int i = 0; i < length; i++)
        text[i] = g_rand_int_range(random, ' ', LETTER_LAST_ACCENTED + 1);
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
    for (LevelChoice choice = 0; choice < LEVEL_CHOICE_COUNT; choice++)
        levels_set_choice(&game->levels, choice,
                          g_rand_int_range(random, 0, level_choice_count(choice)));
    game->levels.tweaks = g_rand_int_range(random, 0, 8);
    game->levels.start = random_cell(random);
    for (int ant = 0; ant < ANT_COUNT; ant++)
        game->levels.ant_homes[ant] = random_cell(random);
    for (int i = 0; i < CLASSIC_RESCUE_COUNT; i++) {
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
    for (int round = 0; round < 8; round++) {
        scatter_levels_and_words(game, random, round == 0);
        rig_scatter_city(game, random, g_rand_double(random));
        rig_scatter_art(game, random);
        game->screen = (LoadingScreen){.present = round % 2, .bytes = {round % 2}};
        g_autoptr(GBytes) tape = rig_tape(game);
        g_autoptr(GameFile) file = test_open(tape);
        g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
        g_autoptr(GBytes) saved = game_file_build_tape(file, game, TAPE_TAP, NULL);
        g_assert_true(g_bytes_equal(saved, tape));

        g_autoptr(Spectrum) spectrum =
            test_spectrum_from_tape(TEST_ROM_OPENSE, tape, ENGINE_AT_TITLE);
        rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
        rig_leave_story(spectrum);
        g_autoptr(Game) running = g_new0(Game, 1);
        Locks locks = {0};
        g_assert_true(engine_read_game(&open_engine_ops, (const Memory *)spectrum->memory, running,
                                       &locks, NULL));
        g_assert_cmphex(game_diff(running, game) & ~PART_SCREEN, ==, 0);
    }
}

/* Tapes that people have saved depend on every number here. */
TEST(format, version_2_keeps_its_layout)
{
    g_assert_cmphex(ENGINE_HEADER, ==, 0x5F00);
    g_assert_cmphex(ENGINE_START, ==, 0x8000);
    g_assert_cmphex(ENGINE_AT_TICK, ==, 0x8014);
    g_assert_cmphex(TAPE_MEMORY_START, ==, 0x5B00);
    g_assert_cmphex(TAPE_LOADER_END, ==, 0x6200);
    g_assert_cmpuint(sizeof(BlockHeading), ==, 12);
    g_assert_cmpuint(sizeof(EngineHeader), ==, 44);
    g_assert_cmpuint(offsetof(EngineHeader, room), ==, 14);
    g_assert_cmpuint(sizeof(ChunkPiece), ==, 10);
    g_assert_cmpuint(offsetof(ChunkPiece, tag), ==, 6);
    g_assert_cmpuint(FIELD_ANT_HOMES, ==, 12);
    g_assert_cmpuint(WORDING_AMMO, ==, 14);
    g_assert_cmpuint(WORDING_ENDING_2, ==, 29);
}

static void fill_messages(MessageBank *bank, GRand *random)
{
    message_bank_clear(bank);
    uint8_t notes[MESSAGE_BANK_SIZE];
    for (size_t i = 0; i < sizeof notes; i++)
        notes[i] = g_rand_int_range(random, 0x80, 0xFF);
    g_assert_true(
        message_bank_replace(bank, 1, (MessageBody){notes, message_bank_room(bank)}, NULL));
}

/* Everything is as long as it may be, and noise. */
static Game *largest_game(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    Game *game = rig_game();
    scatter_levels_and_words(game, random, true);
    game->levels.rescue_count = CLASSIC_RESCUE_COUNT;
    rig_scatter_city(game, random, 0.5);
    rig_scatter_art(game, random);
    fill_messages(&game->messages, random);
    return game;
}

static void assert_unpacks_within(const Chunks *chunks, ChunkId id, size_t end, size_t address)
{
    g_autoptr(GBytes) contents = chunk_contents(game_chunks_find(chunks, id));
    const size_t size = g_bytes_get_size(contents);
    g_auto(Packed) packed = pack(g_bytes_get_data(contents, NULL), size, 0);
    g_assert_cmphex(address + size, <=, end);
    g_assert_cmphex(address + size + packed.margin + 256, <=, MAP_WORK_END);
}

TEST(format, largest_game_fits_a_48k_and_the_work_area)
{
    g_autoptr(Game) game = largest_game();
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_assert_cmpint(game_file_machine(file, game), ==, SPECTRUM_48K);
    g_autoptr(GArray) chunks = rig_chunks(game_file_tape(file));
    assert_unpacks_within(chunks, CHUNK_LEVELS, MAP_WORK_END, MAP_WORK);
    assert_unpacks_within(chunks, CHUNK_WORDS, MAP_SCREENS, MAP_WORDS);
    assert_unpacks_within(chunks, CHUNK_SCREENS, MAP_WORK_END, MAP_SCREENS);
    Wording defaults;
    wording_set_defaults(&defaults);
    for (WordingKey key = 0; key < WORDING_COUNT; key++) {
        g_assert_cmpint(wording_max_length(key), <=, WORDING_MAX_LENGTH);
        g_assert_cmpint(strlen(defaults.text[key]), <=, wording_max_length(key));
    }
}

/* Every row of every item has to be wiped, and the levels have every kind of panel. */
TEST(format, busiest_screens_fit_the_work_area)
{
    g_autoptr(Game) game = largest_game();
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++) {
        Rescue *own = &game->levels.rescues[rescue];
        rescues_set_goals(game, rescue, 1 + rescue % (GOAL_RESCUE | GOAL_COLLECT | GOAL_CLEAR));
        rescue_set_number(own, LEVEL_PACE, rescue % 2 ? PACE_TURNS : 0);
        own->things[own->thing_count++] = (Thing){THING_KEY, 1 + rescue % LINK_COUNT, {1, 1, 0}};
        own->things[own->thing_count++] = (Thing){THING_TREASURE, 0, {2, 2, 0}};
    }
    g_autoptr(GArray) plain = game_chunks_new(game, NULL, NULL);
    assert_unpacks_within(plain, CHUNK_SCREENS, MAP_WORK_END, MAP_SCREENS);
    for (int screen = 0; screen < LOOK_PICTURE_COUNT; screen++) {
        game->look.pictures[screen].present = true;
        memset(game->look.pictures[screen].bytes, 0x55, SCREEN_FILE_SIZE);
    }
    g_autoptr(GPtrArray) slices = screens_compose(game);
    for (guint i = 0; i < slices->len; i++)
        g_assert_cmpuint(2 * g_bytes_get_size(slices->pdata[i]), <, MAP_WORK_END - MAP_SCREENS);
}

static void assert_stays_48k_with_full_stories(const GameFile *source)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);
    g_autoptr(Game) game = g_memdup2(game_file_game(source), sizeof *game);
    game->levels.rescue_count = CLASSIC_RESCUE_COUNT;
    for (Rescue *rescue = game->levels.rescues;
         rescue < game->levels.rescues + CLASSIC_RESCUE_COUNT; rescue++)
        fill_with_letters(rescue->story, sizeof rescue->story, STORY_MAX_LENGTH, random);
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_assert_cmpint(game_file_machine(file, game_file_game(file)), ==, SPECTRUM_48K);
}

TEST(format, starter_and_moved_original_stay_48k_with_full_stories)
{
    g_autoptr(GameFile) starter = test_starter_file(), original = test_real_file("ANTATTCK.TAP");
    assert_stays_48k_with_full_stories(starter);
    if (original)
        assert_stays_48k_with_full_stories(original);
}

static Room room_of(const GameFile *file)
{
    Room room;
    g_assert_true(game_file_room(file, game_file_game(file), &room));
    return room;
}

static void assert_tape_loads_what_was_laid(GBytes *tape)
{
    g_autoptr(GameFile) file = test_open(tape);
    g_autoptr(Spectrum) laid = g_new(Spectrum, 1), loaded = g_new(Spectrum, 1);
    g_assert_true(game_file_lay(file, game_file_game(file), test_rom(TEST_ROM_OPENSE), laid, NULL));
    g_assert_true(loading_prepare(loaded, test_rom(TEST_ROM_OPENSE), laid->model, NULL));
    g_autoptr(TapeDeck) deck = loading_insert(tape, TAPE_LOAD_FAST, NULL);
    g_assert_true(spectrum_run_to(loaded, &(Peripherals){.tape = deck}, ENGINE_START, RIG_BUDGET));
    g_autoptr(Ram) expected = ram_from_spectrum(laid), got = ram_from_spectrum(loaded);
    const size_t size = MEMORY_SIZE - TAPE_MEMORY_START;
    g_assert_cmpmem(got->memory.bytes + TAPE_MEMORY_START, size,
                    expected->memory.bytes + TAPE_MEMORY_START, size);
    g_assert_cmpmem(got->banks, sizeof got->banks, expected->banks, sizeof expected->banks);
}

TEST(format, one_byte_too_many_makes_a_128k_tape_and_the_fullest_of_each_loads)
{
    g_autoptr(Game) ordinary = rig_game(), largest = largest_game();
    const Game *const games[] = {ordinary, largest};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(GameFile) plain = game_file_new_open(games[i], NULL);
        const size_t spare = room_of(plain).size - room_of(plain).used - sizeof(ChunkPiece);
        const size_t sizes[] = {spare, spare + 1,
                                spare + RAM_BANK_COUNT * (BANK_SIZE - sizeof(ChunkPiece))};
        for (size_t n = 0; n < G_N_ELEMENTS(sizes); n++) {
            g_autoptr(GBytes) tape = rig_tape_with_chunk(games[i], sizes[n], CHUNK_OPTIONAL);
            g_autoptr(GameFile) file = test_open(tape);
            const Room room = room_of(file);
            g_assert_cmpint(room.machine, ==, n == 0 ? SPECTRUM_48K : SPECTRUM_128K);
            g_assert_cmpint(game_file_machine(file, games[i]), ==, room.machine);
            g_assert_cmpint(room.used == room.size, ==, n != 1);
            g_assert_cmphex(game_diff(game_file_game(file), games[i]), ==, 0);
            assert_tape_loads_what_was_laid(tape);
        }
    }
}

TEST(format, edit_that_outgrows_a_128k_is_refused)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GameFile) plain = game_file_new_open(game, NULL);
    const size_t size = room_of(plain).size - room_of(plain).used - sizeof(ChunkPiece) +
                        RAM_BANK_COUNT * (BANK_SIZE - sizeof(ChunkPiece));
    g_autoptr(GBytes) tape = rig_tape_with_chunk(game, size, CHUNK_OPTIONAL);
    g_autoptr(GameFile) file = test_open(tape);
    g_assert_true(message_bank_store_text(&game->messages, 1, "{note 1}{note 2}", NULL, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(game_file_accepts(file, game, &error));
    g_assert_cmpstr(error->message, ==, "the game is 2 bytes too large for a 128K Spectrum");
    g_assert_null(game_file_build_tape(file, game, TAPE_TAP, NULL));
}

static void assert_carries(GBytes *tape, GBytes *source)
{
    g_autoptr(GArray) chunks = rig_chunks(tape), expected = rig_chunks(source);
    g_assert_true(
        g_bytes_equal(chunks_find(chunks, "NEXT")->bytes, chunks_find(expected, "NEXT")->bytes));
    g_assert_cmphex(chunks_find(chunks, "NEXT")->flags, ==, chunks_find(expected, "NEXT")->flags);
}

static GameFile *open_snapshot(const Spectrum *spectrum)
{
    g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_SNA, NULL);
    return test_open(snapshot);
}

TEST(format, optional_chunk_outlasts_edits_live_edits_and_snapshots)
{
    static const size_t sizes[] = {0, 7000, 70000};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Game) game = rig_game();
        g_autoptr(GBytes) tape = rig_tape_with_chunk(game, sizes[i], CHUNK_OPTIONAL | 0x80);
        g_autoptr(GameFile) file = test_open(tape);
        g_autoptr(Spectrum) spectrum = rig_lay(file, 0);
        game->cities[0].columns[5][5] ^= 1;
        g_assert_true(message_bank_store_text(&game->messages, 1, "{at 3,3}Longer", NULL, NULL));
        g_autoptr(GBytes) edited = game_file_build_tape(file, game, TAPE_TZX, NULL);
        assert_carries(edited, tape);

        g_assert_true(open_engine_edit(spectrum, game, PART_CITY | PART_MESSAGES, NULL));
        if (spectrum->model == SPECTRUM_128K)
            spectrum_page(spectrum, PAGING_48K_ROM | ram_bank_numbers[1]);
        g_autoptr(GameFile) snapped = open_snapshot(spectrum);
        g_assert_cmphex(game_diff(game_file_game(snapped), game) & ~PART_SCREEN, ==, 0);
        assert_carries(game_file_tape(snapped), tape);
    }
}

static void assert_is_only_kept(const GameFile *file, GBytes *tape, const Game *expected)
{
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    g_assert_cmphex(game_diff(game, expected) & ~PART_SCREEN, ==, 0);
    g_autoptr(GBytes) saved = game_file_build_tape(file, game, TAPE_TAP, NULL);
    assert_carries(saved, tape);
    g_assert_false(game_file_room(file, game, &(Room){0}));
    game->cities[0].columns[5][5] ^= 1;
    g_autoptr(GError) error = NULL;
    g_assert_false(game_file_accepts(file, game, &error));
    g_assert_nonnull(strstr(error->message, "later release"));
    g_assert_null(game_file_build_tape(file, game, TAPE_TAP, NULL));
}

TEST(format, game_with_a_needed_chunk_plays_on_its_own_code_and_is_not_edited)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(GBytes) tape = rig_tape_with_chunk(game, 100, CHUNK_WHOLE);
    g_autoptr(GameFile) file = test_open(tape);
    assert_is_only_kept(file, tape, game);
    g_assert_true(g_bytes_equal(game_file_tape(file), tape));
    g_autoptr(Spectrum) spectrum = rig_lay(file, 0);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(spectrum);
    g_autoptr(GameFile) snapped = open_snapshot(spectrum);
    assert_is_only_kept(snapped, tape, game);
    g_autoptr(Spectrum) again =
        test_spectrum_from_tape(TEST_ROM_OPENSE, game_file_tape(snapped), ENGINE_AT_TITLE);
    rig_press(again, KEY_B, ENGINE_AT_ANY_KEY);
    rig_leave_story(again);
}

TEST(format, fields_that_levels_cannot_hold_are_noticed)
{
    static const uint8_t additions[][8] = {
        {FIELD_COLOURS - 1, 1, 0, 9},
        {FIELD_CAMERA, 1, 0, 1},
        {FIELD_RESCUE, 1, 0, 9},
        {FIELD_SPOTS, 2, 0},
        {FIELD_GOALS, 1, 0, GOAL_ALL + 1},
        {FIELD_CITY, 1, 0, 2},
        {FIELD_THINGS, 5, 0, 1, 0, 0, 0, CODE_SIGN + SIGN_MAX_NUMBER},
        {FIELD_THINGS, 5, 0, 2, 0, 0, 0, FRAME_EXIT},
        {FIELD_CHASERS, 1, 0, 1},
    };
    g_autoptr(Game) game = rig_game(), read = g_new(Game, 1);
    g_autoptr(GPtrArray) slices = level_fields_write(game);
    GBytes *fields = slices->pdata[0];
    g_assert_true(level_fields_read(fields, 1, &read->levels));
    for (size_t i = 0; i < G_N_ELEMENTS(additions); i++) {
        GByteArray *longer = g_bytes_unref_to_array(g_bytes_ref(fields));
        g_byte_array_append(g_byte_array_set_size(longer, longer->len - 1), additions[i],
                            FIELD_HEADING_SIZE + additions[i][1]);
        g_byte_array_append(longer, &(uint8_t){FIELD_END}, 1);
        g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(longer);
        g_assert_false(level_fields_read(bytes, 1, &read->levels));
        if (additions[i][0] != FIELD_RESCUE)
            g_assert_cmpmem(&read->levels, sizeof(Levels), &game->levels, sizeof(Levels));
    }
}

TEST(format, any_damage_to_the_memory_is_survived)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    g_autoptr(Game) game = rig_game(), read = g_new(Game, 1);
    g_autoptr(Ram) sound = open_engine_lay(game, NULL, NULL), ram = g_new(Ram, 1);
    const EngineHeader *header = store_header(&sound->memory);
    int refused = 0;
    for (int round = 0; round < 600; round++) {
        *ram = *sound;
        const size_t starts[] = {ENGINE_HEADER + sizeof(EngineSignature),
                                 two_bytes_value(header->directory),
                                 two_bytes_value(header->room[2].address)};
        const size_t lengths[] = {sizeof *header - sizeof(EngineSignature), 120, 1000};
        ram->memory.bytes[starts[round % 3] + g_rand_int_range(random, 0, lengths[round % 3])] =
            g_rand_int(random);
        g_autoptr(GArray) carried = chunks_new();
        if (!open_engine_read(ram, read, &(Locks){0}, carried, NULL)) {
            refused++;
            continue;
        }
        g_autoptr(Ram) again = open_engine_lay(read, carried, NULL);
        g_assert_nonnull(again);
    }
    g_assert_cmpint(refused, >, 50);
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

/* Another release: other code, other room, a chunk made for that code, and a word fewer. */
TEST(format, tape_of_another_release_is_kept_until_edited)
{
    g_autoptr(Game) game = rig_game();
    Wording defaults;
    wording_set_defaults(&defaults);
    wording_set(&game->wording, WORDING_MUSIC, defaults.text[WORDING_MUSIC], NULL);
    g_autoptr(Ram) ram = open_engine_lay(game, NULL, NULL);
    g_autoptr(GArray) chunks = store_read(ram);
    Chunk *words = game_chunks_find(chunks, CHUNK_WORDS);
    g_autoptr(GBytes) all = chunk_contents(words);
    g_autoptr(GBytes) fewer = g_bytes_new_from_bytes(
        all, 0, g_bytes_get_size(all) - strlen(defaults.text[WORDING_MUSIC]) - 1);
    chunk_set_contents(words, fewer);
    chunks_add(chunks, &(Chunk){"MINE", CHUNK_DERIVED, 0, all});
    store_header(&ram->memory)->room[1] = (StoreRegion){0};
    ram->memory.bytes[ENGINE_START] = 0x76;
    g_assert_true(store_write(ram, chunks, NULL));
    g_autoptr(GBytes) tape =
        packed_tape_new(ram, game->wording.text[WORDING_TITLE], &game->screen, NULL);

    g_autoptr(GameFile) file = test_open(tape);
    g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
    g_autoptr(GBytes) unedited = game_file_build_tape(file, game, TAPE_TAP, NULL);
    g_assert_true(g_bytes_equal(unedited, tape));

    game->cities[0].columns[5][5] ^= 1;
    g_autoptr(GBytes) edited = game_file_build_tape(file, game, TAPE_TAP, NULL);
    g_autoptr(GBytes) fresh = rig_tape(game);
    g_assert_true(g_bytes_equal(edited, fresh));
}

TEST(format, later_version_is_refused_by_name)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(Ram) ram = open_engine_lay(game, NULL, NULL);
    store_header(&ram->memory)->signature.version++;
    g_autoptr(GBytes) later = packed_tape_new(ram, "", NULL, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(game_file_from_bytes(later, OPEN_STRICT, NULL, &error));
    g_assert_nonnull(strstr(error->message, "version 3"));
}

static void assert_snapshot_holds(const Spectrum *spectrum, const Game *game)
{
    g_autoptr(GameFile) file = open_snapshot(spectrum);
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
        read_running_city(spectrum, &city);
        with_an_ant_lifted += memcmp(&city, &game->cities[0], sizeof city) != 0;
        assert_snapshot_holds(spectrum, game);
    }
    g_assert_cmpint(with_an_ant_lifted, >, 0);
}
