/* The arena template, which is the game Zombies. */
#include "engine/layout.h"
#include "formats/game_file_machine.h"
#include "game/attempt.h"
#include "game/whole/world.h"
#include "rules/in_memory.h"
#include "support/games.h"
#include "support/machine.h"
#include "support/test.h"

enum { LEVEL_COUNT = 6, SIDE = 20, PIT_COUNT = 21, WALL = 7 };

static bool is_wall(const City *city, int x, int y)
{
    return (city_column(city, x, y) & WALL) == WALL;
}

/* The wall's corner with the least x and y. */
static Cell find_corner(const City *city, Cell start)
{
    Cell corner = start;
    while (!is_wall(city, corner.x, start.y))
        corner.x--;
    while (!is_wall(city, start.x, corner.y))
        corner.y--;
    return corner;
}

static void assert_walled_floor_with_pits(const City *city, Cell corner)
{
    int pits = 0;
    for (int y = 0; y <= SIDE + 1; y++)
        for (int x = 0; x <= SIDE + 1; x++) {
            const int from_wall = MIN(MIN(x, y), SIDE + 1 - MAX(x, y));
            const bool is_pit = !city_column(city, corner.x + x, corner.y + y);
            g_assert_cmpint(is_wall(city, corner.x + x, corner.y + y), ==, from_wall == 0);
            /* In one view or another, the wall hides the two rows next to it. */
            g_assert_false(is_pit && from_wall <= 2);
            pits += is_pit;
        }
    g_assert_cmpint(pits, ==, PIT_COUNT);
}

TEST(zombies, each_level_has_21_of_them_and_21_pits_in_a_walled_floor)
{
    g_autofree Game *game = test_template(TEMPLATE_ARENA);
    const Levels *levels = &game->levels;
    g_assert_cmpint(levels->rescue_count, ==, LEVEL_COUNT);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const Rescue *rescue = &levels->rescues[level];
        const City *city = game_city_of(game, level);
        const Cell corner = find_corner(city, levels_start_in(levels, level));
        assert_walled_floor_with_pits(city, corner);
        g_assert_cmphex(rescue_goals(rescue), ==, GOAL_CLEAR);
        g_assert_cmpint(levels_number_in(levels, level, LEVEL_AMMO), ==, 0);
        g_assert_cmpint(levels_number_in(levels, level, LEVEL_PACE), ==, PACE_TURNS);
        g_assert_cmpint(rescue->chaser_count, ==, CHASER_MAX_COUNT);
        for (int i = 0; i < rescue->chaser_count; i++) {
            const Cell home = rescue->chasers[i].home;
            g_assert_cmpint(rescue->chasers[i].kind, ==, CHASER_ZOMBIE);
            g_assert_cmpmem(&corner, sizeof corner, (Cell[]){find_corner(city, home)},
                            sizeof corner);
        }
    }
}

TEST(zombies, standing_still_wins_no_level)
{
    g_autofree Game *game = test_template(TEMPLATE_ARENA);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        const World world = world_from_rescue(game, level);
        const Attempt attempt = attempt_from_levels(&game->levels, level, 0);
        State state = {0};
        simulation_begin(&state, &world, &attempt);
        while (!simulation_tick(&state, &world, 0).ended)
            continue;
        g_assert_false(state_is_won(&state));
    }
}

/* As a finger would, and then on to where the game next looks for a key. */
static void tap(Spectrum *spectrum, char letter, uint16_t next)
{
    enum { FRAMES_DOWN = 3, FRAMES_UP = 3 };
    SpectrumKey key;
    g_assert_true(spectrum_key_from_name((char[]){letter, 0}, &key));
    spectrum->keys = KEY_BIT(key);
    spectrum_run_frames(spectrum, NULL, FRAMES_DOWN);
    spectrum->keys = 0;
    spectrum_run_frames(spectrum, NULL, FRAMES_UP);
    spectrum_run(spectrum, NULL, STOPS(ENGINE_AT_TITLE, ENGINE_AT_ANY_KEY, ENGINE_AT_TURN),
                 60 * SPECTRUM_HZ);
    g_assert_cmphex(spectrum->cpu.pc, ==, next);
    spectrum_run_frames(spectrum, NULL, 1);
}

TEST(zombies, is_played_from_a_48k_tape_to_its_ending_with_keys_and_no_bite)
{
    /* W waits a turn, and so does M, since there is nothing to throw. */
    static const char *const walkthrough[LEVEL_COUNT] = {
        "QOPPPOAAPAPPPPPQQQQAQ",          "PPWAPWAAAAWQ",
        "PAPQAAPPPPPQQQQQQQQAPAAQ",       "WAOOAQPQPPPAAAOOOOOOOQOQOQAQ",
        "APPPPPPPAAAAAAPOMPOMMMAAQPPOPO", "APAOOWOAPPWWQQQQPPPPWAQ",
    };
    g_autofree Game *game = test_template(TEMPLATE_ARENA);
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Spectrum) spectrum =
        test_spectrum_from_tape(TEST_ROM_OPENSE, game_file_tape(file), ENGINE_AT_TITLE);
    const EngineControl *control = (const EngineControl *)(spectrum->memory + ENGINE_CONTROL);
    Room room;
    g_assert_true(game_file_room(file, game, &room));
    g_assert_cmpint(room.machine, ==, SPECTRUM_48K);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        tap(spectrum, 'G', ENGINE_AT_ANY_KEY); /* the title, or the last score card */
        tap(spectrum, 'K', ENGINE_AT_ANY_KEY); /* the story */
        tap(spectrum, 'K', ENGINE_AT_TURN);    /* READY */
        for (const char *move = walkthrough[level]; *move; move++)
            tap(spectrum, *move, move[1] ? ENGINE_AT_TURN : ENGINE_AT_ANY_KEY);
        g_assert_cmpint(control->rescue, ==, level + 1);
        g_assert_cmpint(memory_state(spectrum->memory).variables.player_energy.low, ==,
                        levels_number_in(&game->levels, level, LEVEL_ENERGY));
    }
    tap(spectrum, 'K', ENGINE_AT_TITLE);
}
