/* Games with levels of their own: their tapes, their snapshots and their room. */
#include "engine/large_game.h"

#include "engine/play_through.h"
#include "engine/rig.h"
#include "game/message/check.h"
#include "playtest/loading.h"
#include "support/games.h"
#include "support/shell.h"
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
        g_assert_cmpint(room.machine, ==, step < 2 ? SPECTRUM_48K : SPECTRUM_128K);
        last = room;
    }
}

TEST(large_game, the_import_that_tips_it_over_says_so)
{
    g_auto(ShellResult) first = test_shell(
        "formicary-cli new g.tap && formicary-cli export g.tap city c.png &&"
        "printf '[rescue 1]\\nthings=treasure 64,135,0' >l.ini &&"
        "formicary-cli import g.tap city c.png g.tap --number 2 &&"
        "formicary-cli import g.tap levels l.ini g.tap && formicary-cli convert g.tap g.tzx");
    g_assert_cmpint(first.status, ==, 0);
    g_assert_cmpstr(first.errors, ==,
                    "formicary-cli: g.tap: the game has outgrown a 48K Spectrum, so its tape now "
                    "needs a 128K\n");
}
