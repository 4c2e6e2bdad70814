/* What the checker says of random levels, against what the rules do in them. */
#include "check/every_state.h"
#include "check/fixture.h"
#include "check/puzzle.h"
#include "game/whole/world.h"

typedef struct {
    guint32 seed;
    bool friend_is_never_found;
    const Heights *bound;
    Heights visited;
    ThingSet gone;
} Witness;

static void witness_state(const State *state, gpointer data)
{
    Witness *witness = data;
    const Cell cell = object_cell(&state->objects[OBJECT_PLAYER]);
    const Object *friend = &state->objects[OBJECT_FRIEND];
    if (witness->friend_is_never_found && friend->state != FRIEND_LOST)
        g_error("seed %u: the friend is found", witness->seed);
    if (city_contains(cell.x, cell.y) && !heights_have(witness->bound, cell))
        g_error("seed %u: the player is at (%d, %d, %d), beyond the bound", witness->seed, cell.x,
                cell.y, cell.z);
    heights_add(&witness->visited, cell);
    for (int i = 0; i < THING_MAX_COUNT; i++)
        witness->gone |= state_is_gone(state, i) ? thing_bit(i) : 0;
}

static Witness *witness_new(OuterBounds *bounds, const Game *game, guint32 seed)
{
    Witness *witness = g_new0(Witness, 1);
    witness->seed = seed;
    const bool has_friend = spot_has_friend(&game->levels, 0);
    witness->friend_is_never_found =
        has_friend && spot_is_never_found(bounds, spot_cell(&game->levels, 0));
    witness->bound = outer_bounds_get(bounds, has_friend && !witness->friend_is_never_found);
    return witness;
}

TEST(certainty, no_way_to_play_does_what_is_called_impossible)
{
    int won = 0, unreachable = 0, impossible = 0;
    for (guint32 seed = 0; seed < (g_test_slow() ? 1000 : 30); seed++) {
        g_autofree Game *game = puzzle_game(seed);
        g_autoptr(Spots) spots = spots_of(game);
        const SpotWays *ways = &spots->ways[0];
        g_auto(OuterBounds) bounds = {ways->survey};
        g_autofree Witness *witness = witness_new(&bounds, game, seed);
        const EveryState played =
            every_state(game, g_test_slow() ? 10000 : 500, witness_state, witness);
        if ((played.quickest && ways->reach == REACH_UNREACHABLE) ||
            witness->gone & ways->prospects->impossible)
            g_test_fail_printf("seed %u", seed);
        won += played.quickest != 0;
        unreachable += ways->reach == REACH_UNREACHABLE;
        impossible += ways->prospects->impossible != 0;
    }
    g_test_message("%d won, %d unreachable, %d with impossible things", won, unreachable,
                   impossible);
    g_assert_true(won > 3 && unreachable > 3 && impossible > 3);
}

/* With nobody else in it, nothing that harms, and no way beyond the walls. */
static Game *lonely_puzzle(guint32 seed, uint8_t goals)
{
    Game *game = puzzle_game(seed);
    Rescue *rescue = &game->levels.rescues[0];
    rescue->chaser_count = 0;
    rescue_set_goals(rescue, goals);
    for (int i = 0; i < rescue->thing_count; i++)
        if (rescue->things[i].kind == THING_SPIKES || rescue->things[i].kind == THING_AMMO)
            rescue->things[i].kind = THING_EXIT;
    build(game, 0, 0, CITY_SIDE - 1, 0, COLUMN_FULL);
    game->levels.ammo = 0;
    game->levels.time = 1000;
    game->levels.energy = 2;
    return game;
}

/* Lifts the room by one, but for one column, which is not the start's. */
static void dig_pit(Game *game, guint32 seed)
{
    Rescue *rescue = &game->levels.rescues[0];
    for (int y = 0; y < 8; y++)
        for (int x = 55; x < 70; x++)
            build(game, x, y, x, y, (game->cities[0].columns[y][x] << 1 | 1) & COLUMN_FULL);
    game->levels.start.z++;
    for (int i = 0; i < rescue->thing_count; i++)
        rescue->things[i].cell.z++;
    const int x = 60 + seed % 5, y = 1 + seed / 5 % 3;
    if (x != game->levels.start.x || y != game->levels.start.y)
        build(game, x, y, x, y, 0);
}

static void ignore_state(const State *state, gpointer data)
{
}

TEST(certainty, a_lone_player_has_a_route_if_he_can_win_and_a_trap_if_he_can_then_lose)
{
    static const uint8_t goals[] = {GOAL_ESCAPE, GOAL_COLLECT, GOAL_COLLECT | GOAL_ESCAPE};
    int routes = 0, traps = 0;
    for (guint32 seed = 0; seed < (g_test_slow() ? 2000 : 40); seed++) {
        g_autofree Game *game = lonely_puzzle(seed, goals[seed % G_N_ELEMENTS(goals)]);
        if (seed % 4)
            dig_pit(game, seed);
        const EveryState played = every_state(game, 8000, ignore_state, NULL);
        g_autoptr(Spots) spots = spots_of(game);
        const SpotWays *ways = &spots->ways[0];
        if (!played.complete || (!played.quickest && !played.trapped))
            continue; /* too large, or won at once */
        if (spot_has_route(ways) != (played.quickest != 0) ||
            (played.quickest && (ways->trap.loss != LOSS_NONE) != played.trapped)) {
            g_test_message("seed %u: route %d, trap %d; won in %d, trapped %d", seed,
                           spot_has_route(ways), ways->trap.loss, played.quickest, played.trapped);
            g_test_fail();
        }
        routes += spot_has_route(ways);
        traps += ways->trap.loss != LOSS_NONE;
    }
    g_test_message("%d routes, %d traps", routes, traps);
    g_assert_true(routes > 10 && traps > 1);
}

TEST(certainty, the_overlay_marks_the_floors_that_a_lone_player_gets_to)
{
    int compared = 0, opened = 0;
    for (guint32 seed = 0; seed < (g_test_slow() ? 2000 : 40); seed++) {
        g_autofree Game *game = lonely_puzzle(seed, GOAL_COLLECT);
        Rescue *endless = &game->levels.rescues[0];
        endless->things[endless->thing_count++] = (Thing){THING_TREASURE, 0, {5, 100, 5}};
        g_autoptr(Survey) survey = survey_new_for(game, 0);
        g_auto(OuterBounds) bounds = {survey};
        g_autofree Witness *witness = witness_new(&bounds, game, seed);
        if (!every_state(game, 8000, witness_state, witness).complete)
            continue;
        for (int y = 0; y < 8; y++)
            for (int x = 55; x < 70; x++) {
                const uint8_t blocks = survey->blocks.at[site_at(x, y)];
                const uint8_t visited = witness->visited.at[site_at(x, y)];
                const uint8_t marked = survey->columns[y][x].on_foot;
                const bool plain = !survey->explored->network->gates[site_at(x, y)];
                if (marked & ~visited || (plain && visited & (blocks << 1 | 1) & ~blocks & ~marked))
                    g_test_fail_printf("seed %u: (%d, %d) is marked %X and visited %X", seed, x, y,
                                       marked, visited);
            }
        compared++;
        opened += survey->openers != 0;
    }
    g_assert_true(compared > 20 && opened > 3);
}

static Cell cell_in_pen(GRand *random)
{
    return (Cell){g_rand_int_range(random, 56, 64), g_rand_int_range(random, 56, 64),
                  g_rand_boolean(random) ? 0 : g_rand_int_range(random, 0, 5)};
}

/* Everything is anywhere: in blocks, in the air and in each other's places. */
static Game *jumble_game(GRand *random)
{
    Game *game = bare_game(cell_in_pen(random));
    Rescue *rescue = &game->levels.rescues[0];
    build(game, 40, 40, 80, 80, COLUMN_FULL);
    for (int y = 56; y < 64; y++)
        for (int x = 56; x < 64; x++)
            build(game, x, y, x, y, g_rand_boolean(random) ? 0 : g_rand_int(random) & COLUMN_FULL);
    game->levels.start = cell_in_pen(random);
    game->levels.tweaks = g_rand_int_range(random, 0, 8);
    rescue_set_goals(rescue,
                     g_rand_int_range(random, 0, 3) ? GOAL_COLLECT : GOAL_COLLECT | GOAL_RESCUE);
    rescue->own = OWN_CHASERS;
    rescue->things[rescue->thing_count++] = (Thing){THING_TREASURE, 0, {5, 100, 5}};
    for (int count = g_rand_int_range(random, 0, 30); count > 0; count--) {
        const ThingKind kind = g_rand_int_range(random, THING_KEY, THING_SPIKES + 1);
        rescue->things[rescue->thing_count++] =
            (Thing){kind, thing_number_limit(kind) ? g_rand_int_range(random, 1, 3) : 0,
                    cell_in_pen(random)};
    }
    for (int count = g_rand_int_range(random, 0, 5); count > 0; count--)
        rescue->chasers[rescue->chaser_count++] =
            (Chaser){g_rand_int_range(random, 0, CHASER_KIND_COUNT), g_rand_int_range(random, 1, 4),
                     g_rand_int_range(random, 0, FACING_COUNT), cell_in_pen(random)};
    return game;
}

TEST(certainty, random_play_in_a_jumble_never_leaves_the_outer_bound)
{
    for (guint32 seed = 0; seed < (g_test_slow() ? 400 : 8); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree Game *game = jumble_game(random);
        g_autoptr(Spots) spots = spots_of(game);
        g_ptr_array_unref(findings_list(game, spots, NULL));
        g_auto(OuterBounds) bounds = {spots->ways[0].survey};
        g_autofree Witness *witness = witness_new(&bounds, game, seed);
        const World world = world_from_rescue(game, 0);
        for (int attempt = 0; attempt < 8; attempt++) {
            State state = opening_state(game, &world, 0);
            for (int tick = 0; tick < 1500; tick++) {
                Variables *variables = &state.variables;
                variables->player_energy.low = variables->friend_energy.low = variables->ammo.low =
                    200;
                variables->ticks_left = TICKS_UNLIMITED;
                const HeldKeys keys = random_move(random);
                simulation_tick(&state, &world,
                                keys | (g_rand_int_range(random, 0, 100) ? 0 : HELD_S));
                witness_state(&state, witness);
            }
        }
    }
}
