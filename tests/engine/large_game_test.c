/* Games with levels of their own: their tapes, their snapshots and their room. */
#include "engine/large_game.h"

#include "engine/rig.h"
#include "formats/open/features.h"
#include "formats/open/game_chunks.h"
#include "formats/open/open_engine.h"
#include "formats/snapshots/snapshot.h"
#include "formats/tape/packed.h"
#include "game/attempt.h"
#include "game/message/check.h"
#include "playtest/launcher.h"
#include "playtest/loading.h"
#include "rules/in_memory.h"
#include "support/games.h"
#include "support/test.h"

static Room room_of(const GameFile *file, const Game *game)
{
    Room room;
    g_assert_true(game_file_room(file, game, &room));
    return room;
}

TEST(large_game, reopens_equal_whatever_it_plays)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(31);
    for (int round = 0; round < 12; round++) {
        const int listed = g_rand_int_range(random, 1, RESCUE_MAX_COUNT + 1);
        g_autoptr(Game) game = large_game_new(random, listed, 1 + round % CITY_MAX_COUNT, 0.01);
        game->levels.rescue_count = g_rand_int_range(random, 1, listed + 1);
        if (round % 4 == 0) {
            /* All that needs more code is kept for later. */
            game->levels.rescues[0] = (Rescue){.spots = {{1, 2, 3}}};
            game->levels.rescue_count = 1;
        }
        g_autoptr(GameFile) made = game_file_new_open(game, NULL);
        g_assert_cmphex(game_diff(game_file_game(made), game), ==, 0);
        g_assert_null(game_file_lock_reason(made, PART_ALL));
    }
}

/* It is the host's state after the same two ticks, in the rescue's own city. */
static void assert_begins_as_on_the_host(const Spectrum *spectrum, const Game *game, int rescue)
{
    const World world = world_from_rescue(game, rescue);
    const Attempt attempt = attempt_from_levels(&game->levels, rescue, 0);
    State expected = {0};
    simulation_begin(&expected, &world, &attempt);
    const State state = memory_state(spectrum->memory);
    g_assert_cmpmem(&state, state_size(&state), &expected, state_size(&expected));
    City city;
    for (size_t i = 0; i < sizeof city; i++)
        ((uint8_t *)&city)[i] = spectrum->memory[ADDRESS_CITY + i] & COLUMN_FULL;
    memory_flip_level(spectrum->memory, city.columns);
    g_assert_cmpmem(&city, sizeof city, game_city_of(game, rescue), sizeof city);
}

static void assert_snapshot_holds(const Spectrum *spectrum, const Game *game)
{
    g_autoptr(GBytes) snapshot = snapshot_write(spectrum, SNAPSHOT_SNA, NULL);
    g_autoptr(GameFile) file = test_open(snapshot);
    g_assert_cmphex(game_diff(game_file_game(file), game) & ~PART_SCREEN, ==, 0);
}

static void reach_first_tick(Spectrum *spectrum)
{
    rig_press(spectrum, KEY_A, ENGINE_AT_SET_UP);
    rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
    spectrum->keys = KEY_BIT(KEY_A);
    spectrum_run(spectrum, NULL, NO_STOPS, 2000);
    spectrum->keys = 0;
    g_assert_true(spectrum_run(spectrum, NULL, STOPS(ENGINE_AT_TICK, ENGINE_AT_TURN), RIG_BUDGET));
    if (spectrum->cpu.pc == ENGINE_AT_TICK)
        return;
    rig_run_to(spectrum, ENGINE_AT_TURN); /* this look finds that the last turn's key is up */
    rig_press(spectrum, KEY_A, ENGINE_AT_TICK);
}

static void play_every_rescue(Spectrum *spectrum, const Game *game)
{
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++) {
        const char *story = game->levels.rescues[rescue].story;
        g_autofree char *line = rig_read_row(spectrum, 5);
        g_assert_cmpmem(line, strlen(line), story, STORY_COLUMNS);
        reach_first_tick(spectrum);
        if (rescue_attempt_goals(&game->levels.rescues[rescue]))
            assert_begins_as_on_the_host(spectrum, game, rescue);
        rig_objects(spectrum)[OBJECT_FRIEND].state = FRIEND_RESCUED;
        rig_variables(spectrum)->ticks_left = 1;
        rig_run_to(spectrum, ENGINE_AT_ANY_KEY);
        g_assert_cmpint(rig_control(spectrum)->rescue, ==, rescue + 1);
        if (rescue + 1 < game->levels.rescue_count)
            rig_press(spectrum, KEY_A, ENGINE_AT_ANY_KEY);
    }
    rig_press(spectrum, KEY_A, ENGINE_AT_TITLE);
    assert_snapshot_holds(spectrum, game);
}

TEST(large_game, that_all_but_fills_a_128k_loads_and_plays_right_through)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(32);
    g_autoptr(Game) game = large_game_new(random, RESCUE_MAX_COUNT, CITY_MAX_COUNT, 0.36);
    g_autoptr(GBytes) tape = rig_tape(game);
    g_autoptr(GameFile) file = test_open(tape);
    g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
    const Room room = room_of(file, game);
    g_test_message("%d of %d", room.used, room.size);
    g_assert_cmpint(room.used, >, room.size - BANK_SIZE / 2);

    g_autoptr(Spectrum) spectrum = g_new(Spectrum, 1);
    g_assert_true(loading_prepare(spectrum, test_rom(TEST_ROM_OPENSE), SPECTRUM_128K, NULL));
    g_autoptr(TapeDeck) deck = loading_insert(tape, TAPE_LOAD_FAST, NULL);
    g_assert_true(
        spectrum_run_to(spectrum, &(Peripherals){.tape = deck}, ENGINE_AT_TITLE, RIG_BUDGET));
    play_every_rescue(spectrum, game);

    test_random_city(&game->cities[1], random, 0.5);
    test_random_city(&game->cities[2], random, 0.5);
    g_autoptr(GError) error = NULL;
    g_assert_false(game_file_accepts(file, game, &error));
    g_assert_nonnull(strstr(error->message, "too large for a 128K"));
}

TEST(large_game, plays_every_message_from_wherever_it_lies)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(33);
    g_autoptr(Game) game = large_game_new(random, 1, 1, 0);
    for (int number = MESSAGE_COUNT + 1; number <= SIGN_MAX_NUMBER; number++) {
        g_autoptr(GString) text = g_string_new(NULL);
        while (text->len < 800)
            g_string_append_printf(text, "{at 21,0}%4d", g_rand_int_range(random, 0, 9999));
        g_string_append_printf(text, "{at 21,0}Sign %d", number);
        g_assert_true(message_bank_store_text(&game->messages, number, text->str, NULL, NULL));
    }
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Spectrum) spectrum = rig_lay(file, 0);
    rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
    reach_first_tick(spectrum);
    for (int number = MESSAGE_COUNT + 1; number <= SIGN_MAX_NUMBER; number++) {
        rig_say(spectrum, number);
        g_autofree char *row = rig_read_row(spectrum, 21);
        g_autofree char *expected = g_strdup_printf("Sign %d", number);
        g_assert_cmpstr(row, ==, expected);
    }
}

/* From the story through the setting up of an attempt, which takes out the last one's doors. */
TEST(large_game, snapshot_at_any_instant_has_no_door_flip_or_other_city)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(34);
    for (int cities = 1; cities <= 2; cities++) {
        g_autoptr(Game) game = large_game_new(random, 2, cities, 0.01);
        game->levels.rescues[0].city = 0;
        game->levels.rescues[1].city = cities - 1;
        g_autoptr(GameFile) file = game_file_new_open(game, NULL);
        g_autoptr(Spectrum) spectrum = rig_lay(file, 0);
        rig_press(spectrum, KEY_B, ENGINE_AT_ANY_KEY);
        reach_first_tick(spectrum);
        rig_objects(spectrum)[OBJECT_FRIEND].state = FRIEND_RESCUED;
        rig_variables(spectrum)->ticks_left = 1;
        for (int screen = 0; screen < 3; screen++) {
            const uint16_t end = screen < 2 ? ENGINE_AT_ANY_KEY : ENGINE_AT_SET_UP;
            while (!spectrum_run_to(spectrum, NULL, end, screen < 2 ? 400009 : 20011)) {
                spectrum->keys = 0;
                assert_snapshot_holds(spectrum, game);
            }
            spectrum->keys = KEY_BIT(KEY_A);
        }
    }
}

TEST(large_game, pays_only_for_what_it_plays_and_tips_over_to_a_128k)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(35);
    g_autoptr(GameFile) file = test_starter_file();
    g_autoptr(Game) game = g_memdup2(game_file_game(file), sizeof *game);
    Rescue *rescue = &game->levels.rescues[0];
    Room last = room_of(file, game);
    for (int step = 0; step < 3; step++) {
        if (step == 0)
            rescue->goals = GOAL_RESCUE | GOAL_CLEAR;
        else if (step == 1)
            rescue->things[rescue->thing_count++] = (Thing){THING_TREASURE};
        else
            test_random_city(&game->cities[++game->last_city], random, 0.2);
        const Room room = room_of(file, game);
        g_test_message("%d of %d", room.used, room.size);
        g_assert_cmpint(room.used, >, last.used + 1000);
        g_assert_true(room.machine != last.machine || room.size == last.size);
        g_assert_true(step > 0 || room.machine == SPECTRUM_48K);
        last = room;
    }
    g_assert_cmpint(last.machine, ==, SPECTRUM_128K);
}

/* As format 2 was before it had slices or a list of frames. */
TEST(large_game, tape_with_the_earlier_chunks_opens_whole)
{
    g_autoptr(Game) game = rig_game();
    g_autoptr(Ram) ram = open_engine_lay(game, NULL, NULL);
    g_autoptr(GArray) now = store_read(ram), earlier = chunks_new();
    static const ChunkId kept[] = {CHUNK_MESSAGES, CHUNK_LEVELS, CHUNK_WORDS, CHUNK_BLOCKS,
                                   CHUNK_CITIES};
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++) {
        Chunk *chunk = game_chunks_find(now, kept[i]);
        g_autoptr(GBytes) contents = chunk_contents(chunk);
        chunk->flags &= ~CHUNK_SLICED;
        chunk_set_contents(chunk, contents);
        chunks_add(earlier, chunk);
    }
    g_autoptr(GBytes) low = g_bytes_new(game->sprites, sizeof(Sprite[LOW_SPRITE_COUNT]));
    g_autoptr(GBytes) high = g_bytes_new(game->sprites + LOW_SPRITE_COUNT,
                                         sizeof(Sprite[SPRITE_COUNT - LOW_SPRITE_COUNT]));
    chunks_add(earlier, &(Chunk){"SPR1", .bytes = low});
    chunks_add(earlier, &(Chunk){"SPR2", .bytes = high});
    g_assert_true(store_write(ram, earlier, NULL));
    g_autoptr(GBytes) tape = packed_tape_new(ram, "", &game->screen, NULL);
    g_autoptr(GameFile) file = test_open(tape);
    g_assert_cmphex(game_diff(game_file_game(file), game), ==, 0);
    g_assert_null(game_file_lock_reason(file, PART_ALL));
}
