#include "game/whole/world.h"
#include "playtest/games.h"

#include "game/attempt.h"
#include "playtest/keys.h"
#include "playtest/preview.h"
#include "rules/memory_map.h"
#include "support/city_in_memory.h"
#include "support/machine.h"

/* The host's rules, from the ants where the tape has them. */
static State expected_start(TestGame which, const Game *game, Start start)
{
    g_autoptr(Playtest) title = g_new(Playtest, 1);
    g_assert_true(launcher_start(launcher_under_test(which), game_under_test(which), game, &start,
                                 STAGE_TITLE, title, NULL));
    State state = playtest_state(title);
    const World world = world_from_rescue(game, 0);
    Attempt attempt = attempt_from_levels(&game->levels, start.rescue, start.spot);
    attempt.girl = start.girl;
    simulation_begin(&state, &world, &attempt);
    return state;
}

static void assert_starts_as_the_rules_say(TestGame which, Start start)
{
    const Game *game = game_file_game(game_under_test(which));
    g_autoptr(Playtest) test = start_under_test(which, game, start);
    const State got = playtest_state(test);
    State expected = expected_start(which, game, start);
    g_assert_cmphex(test->spectrum.cpu.pc, ==, playtest_tick_address(test));
    assert_cell(object_cell(&got.objects[OBJECT_FRIEND]),
                game->levels.rescues[start.rescue].spots[start.spot]);
    g_assert_cmphex(got.objects[OBJECT_PLAYER].base, ==, start.girl ? FRAME_GIRL : FRAME_BOY);
    memcpy(expected.variables.unused, got.variables.unused, sizeof got.variables.unused);
    g_assert_cmpmem(&got, sizeof got, &expected, sizeof expected);
}

TEST_BOTH(start, any_rescue_spot_and_person)
{
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++)
        assert_starts_as_the_rules_say(which,
                                       (Start){rescue, rescue % SPOTS_PER_RESCUE, rescue % 3 == 1});
}

TEST(start, first_release)
{
    if (game_under_test(GAME_FIRST_RELEASE))
        assert_starts_as_the_rules_say(GAME_FIRST_RELEASE, (Start){9, 3, true});
}

TEST(start, on_sinclairs_rom)
{
    const Rom *rom = test_rom(TEST_ROM_SINCLAIR);
    for (TestGame which = 0; rom && which <= GAME_FIRST_RELEASE && game_under_test(which);
         which++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Playtest) test =
            playtest_new(game_under_test(which), NULL, rom, &(Start){4, 2}, &error);
        g_assert_no_error(error);
        g_assert_cmpint(playtest_tick(test, NULL, 0), ==, TICK_DONE);
    }
}

TEST_BOTH(start, from_a_cell)
{
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    edited->cities[0].columns[20][100] = 0x0F;
    edited->levels.camera = CAMERA_CLASSIC; /* which does not find the player by itself */
    const Cell cell = {100, 20, 4};
    g_autoptr(Playtest) test = start_under_test(which, edited, (Start){.from_cell = true, cell});
    g_assert_cmpint(playtest_tick(test, NULL, 0), ==, TICK_DONE);
    const State state = playtest_state(test);
    assert_cell(object_cell(&state.objects[OBJECT_PLAYER]), cell);
    g_assert_cmpint((int8_t)(state.objects[OBJECT_PLAYER].y - state.variables.origin_y), ==, 18);
}

TEST_BOTH(start, changed_levels_load_again)
{
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    edited->levels.ammo = 7;
    edited->levels.ant_period = 0xEA; /* as a byte, the name of one of BASIC's variables */
    g_autoptr(Playtest) test = start_under_test(which, edited, (Start){0});
    g_autoptr(Playtest) as_before = start_under_test(which, game, (Start){0});
    g_assert_cmpint(playtest_state(test).variables.ammo.low, ==, 7);
    g_assert_cmpint(playtest_state(test).objects[OBJECT_COUNT - 1].period, ==, 0xEA);
    g_assert_cmpint(playtest_state(as_before).variables.ammo.low, ==, game->levels.ammo);
}

TEST(start, a_missing_rescue_is_named)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(playtest_new(game_under_test(GAME_STARTER), NULL, NULL, &(Start){0, 1}, &error));
    g_assert_cmpstr(error->message, ==, "the game has no rescue 1, spot 2");
}

TEST(start, a_rom_with_no_basic_plays_the_open_engine_but_loads_no_tape)
{
    g_autoptr(GError) error = NULL;
    g_autofree Rom *blank = g_new0(Rom, 1);
    blank->bytes[0] = 0x76; /* HALT */
    g_autoptr(Playtest) open =
        playtest_new(game_under_test(GAME_STARTER), NULL, blank, &(Start){0}, NULL);
    g_assert_nonnull(open);
    g_autoptr(Launcher) launcher = launcher_new(blank);
    g_assert_false(launcher_listen(launcher, SPECTRUM_48K, &open->spectrum, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED);
}

TEST_BOTH(tick, follows_the_rules)
{
    g_autoptr(Playtest) test = start_under_test(which, game, (Start){0});
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    const World world = world_from_rescue(game, 0);
    State expected = playtest_state(test);
    bool ended = false;
    for (int tick = 0; tick < 60 && !ended; tick++) {
        const HeldKeys held =
            HELD_V | keys_to_held(KEY_BIT(g_rand_int_range(random, 0, KEY_COUNT)));
        ended = simulation_tick(&expected, &world, held).ended;
        g_assert_cmpint(playtest_tick(test, NULL, keys_from_held(held)), ==,
                        ended ? TICK_ENDED : TICK_DONE);
        const State got = playtest_state(test);
        g_assert_cmpmem(&got, sizeof got, &expected, sizeof expected);
    }
}

TEST_BOTH(tick, tells_of_the_end_and_of_a_hang)
{
    g_autoptr(Playtest) test = start_under_test(which, game, (Start){0});
    g_autoptr(Playtest) giving_up = g_memdup2(test, sizeof *test);
    g_autoptr(Playtest) hung = g_memdup2(test, sizeof *test);
    g_assert_cmpint(playtest_tick(giving_up, NULL, KEY_BIT(KEY_1)), ==, TICK_ENDED);

    State state = playtest_state(test);
    state.variables.ticks_left = 2;
    playtest_set_state(test, &state);
    g_assert_cmpint(playtest_tick(test, NULL, 0), ==, TICK_DONE);
    g_assert_cmpint(playtest_tick(test, NULL, 0), ==, TICK_ENDED);

    memcpy(hung->spectrum.memory + hung->spectrum.cpu.pc, "\xF3\x76", 2); /* DI, HALT */
    g_assert_cmpint(playtest_tick(hung, NULL, 0), ==, TICK_STUCK);
}

TEST_BOTH(edit, shows_as_if_loaded)
{
    g_autofree Game *edited = g_memdup2(game, sizeof *game);
    const Cell start = game->levels.start;
    edited->cities[0].columns[CITY_SIDE - 1][start.x + 2] ^= COLUMN_FULL;
    edited->cities[0].columns[CITY_SIDE - 1][CITY_SIDE - 1] ^= 1;
    for (int i = 0; i < SPRITE_COUNT; i++)
        sprite_set_pixel(&edited->sprites[i], 0, 0, PIXEL_INK);
    edited->blocks[0] = game->blocks[1];

    g_autoptr(Playtest) live = start_under_test(which, game, (Start){0});
    g_autoptr(Playtest) untouched = g_memdup2(live, sizeof *live);
    g_autoptr(Playtest) loaded =
        playtest_new(game_under_test(which), edited, test_rom(TEST_ROM_OPENSE), &(Start){0}, NULL);
    g_assert_true(playtest_edit(live, edited, PART_ALL, NULL));
    playtest_tick(live, NULL, 0);
    playtest_tick(loaded, NULL, 0);
    playtest_tick(untouched, NULL, 0);
    const uint8_t *screen = live->spectrum.memory + SCREEN_ADDRESS;
    g_assert_cmpmem(screen, SCREEN_SIZE, loaded->spectrum.memory + SCREEN_ADDRESS, SCREEN_SIZE);
    g_assert_true(memcmp(screen, untouched->spectrum.memory + SCREEN_ADDRESS, SCREEN_SIZE) != 0);

    City city;
    read_running_city(&live->spectrum, &city);
    g_assert_cmpmem(&city, sizeof city, &edited->cities[0], sizeof city);
}

TEST_BOTH(edit, the_game_goes_on_after_a_call)
{
    g_autoptr(Playtest) test = start_under_test(which, game, (Start){0});
    g_assert_true(playtest_draw(test));
    g_assert_true(playtest_say(test, SAY_PLAYER_BITTEN));
    g_assert_cmpint(playtest_tick(test, NULL, 0), ==, TICK_DONE);
}
