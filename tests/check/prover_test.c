#include "check/fixture.h"
#include "check/prover.h"
#include "check/rooms.h"
#include "check/search.h"
#include "check/words.h"
#include "formats/parts/templates.h"
#include "game/message/tokens.h"
#include "game/rescues.h"
#include "game/whole/world.h"
#include "playtest/keys.h"
#include "render/game_view.h"
#include "support/games.h"

typedef struct {
    int reported, proved;
    GArray *last_keys;
    Verdict last_verdict;
    GCancellable *to_cancel;
} Tally;

static void tally_proof(const Proof *proof, gpointer data)
{
    Tally *tally = data;
    tally->reported++;
    tally->last_verdict = proof->verdict;
    tally->proved += proof->keys != NULL;
    g_clear_pointer(&tally->last_keys, g_array_unref);
    tally->last_keys = proof->keys ? g_array_ref(proof->keys) : NULL;
    g_cancellable_cancel(tally->to_cancel);
}

static void tally_clear(Tally *tally)
{
    g_clear_pointer(&tally->last_keys, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tally, tally_clear)

static gboolean prove(const Game *game, GArray *old_keys, Tally *tally, GError **error)
{
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Spots) spots = spots_of(game);
    Proving proving = {file, game, NULL, spots, {old_keys}, .on_proof = tally_proof, .data = tally};
    return prover_run(&proving, tally->to_cancel, error);
}

/* By turns, with a key behind the player and a door ahead. */
static Game *passage_to_treasure(void)
{
    Game *game = bare_game((Cell){0});
    build(game, 59, 100, 61, 120, COLUMN_FULL);
    build(game, 60, 101, 60, 119, COLUMN_FULL - 1);
    game->levels.rescues[0] = (Rescue){
        .own = OWN_START | OWN_PACE | OWN_CHASERS,
        .pace = PACE_TURNS,
        .start = {60, 110, 0},
        .goals = GOAL_COLLECT,
        .thing_count = 3,
        .things = {{THING_KEY, 2, {60, 118, 0}},
                   {THING_DOOR, 2, {60, 105, 0}},
                   {THING_TREASURE, 0, {60, 102, 0}}},
    };
    return game;
}

TEST(prover, every_spot_of_every_template)
{
    g_autofree Game *game = g_new(Game, 1);
    for (Template which = 0; which < TEMPLATE_COUNT; which++) {
        template_load(which, game);
#ifdef __SANITIZE_ADDRESS__
        /* Proofs are the same in every build, so here one spot of each rescue will do. */
        for (int rescue = 0; rescue < game->levels.rescue_count; rescue++)
            while (rescue_spot_count(&game->levels.rescues[rescue]) > 1)
                rescue_remove_spot(&game->levels.rescues[rescue], 1);
#endif
        g_auto(Tally) tally = {0};
        g_assert_true(prove(game, NULL, &tally, NULL));
        g_assert_cmpint(tally.proved, ==, spot_count(&game->levels));
    }
}

TEST(prover, every_goal_at_once_on_the_machine_code)
{
    g_autofree Game *game = rooms_game(&rooms_kinds[ROOMS_KIND_COUNT - 1], 2);
    g_auto(Tally) tally = {0};
    g_assert_true(prove(game, NULL, &tally, NULL));
    g_assert_cmpint(tally.last_verdict.kind, ==, VERDICT_PROVED);
}

TEST(prover, each_level_in_its_own_city_and_at_its_own_pace)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    g_autofree Game *puzzle = passage_to_treasure();
    game->cities[++game->last_city] = puzzle->cities[0];
    Rescue *second = &game->levels.rescues[game->levels.rescue_count++];
    *second = puzzle->levels.rescues[0];
    second->city = 1;
    g_auto(Tally) tally = {0};
    g_assert_true(prove(game, NULL, &tally, NULL));
    g_assert_cmpint(tally.proved, ==, 2);
}

TEST(prover, holds_a_key_on_every_tick_of_turns)
{
    g_autofree Game *game = passage_to_treasure();
    g_auto(Tally) tally = {0};
    g_assert_true(prove(game, NULL, &tally, NULL));
    g_autoptr(GArray) waiting = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(HeldKeys)), 3);
    g_array_append_vals(waiting, tally.last_keys->data, tally.last_keys->len);
    g_assert_true(prove(game, waiting, &tally, NULL));
    g_assert_cmpuint(tally.last_keys->len, ==, waiting->len);
    for (guint tick = 0; tick < waiting->len; tick++)
        g_assert_cmphex(g_array_index(tally.last_keys, HeldKeys, tick), !=, 0);
}

TEST(prover, keeps_old_keys_while_they_win)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    g_auto(Tally) first = {0}, same = {0}, anew = {0};
    g_assert_true(prove(game, NULL, &first, NULL));
    /* The prover never presses P, so this tells the old keys from new ones. */
    g_array_index(first.last_keys, HeldKeys, 0) |= HELD_P;
    build(game, 5, 5, 5, 5, 1);
    g_assert_true(prove(game, first.last_keys, &same, NULL));
    g_assert_true(g_array_index(same.last_keys, HeldKeys, 0) & HELD_P);
    build(game, 50, 120, 70, 120, COLUMN_FULL);
    g_assert_true(prove(game, first.last_keys, &anew, NULL));
    g_assert_false(g_array_index(anew.last_keys, HeldKeys, 0) & HELD_P);
    g_assert_cmpint(anew.last_keys->len, >, first.last_keys->len);
}

TEST(prover, keeps_a_jumping_player_on_the_screen)
{
    g_autofree Game *game = bare_game((Cell){60, 70, 0});
    g_auto(Tally) jumping = {0};
    for (int y = 74; y < 126; y += 2)
        build(game, 0, y, 127, y, 1);
    g_assert_true(prove(game, NULL, &jumping, NULL));
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Playtest) test = playtest_new(file, NULL, NULL, &(Start){0}, NULL);
    int centrings = 0;
    for (guint tick = 0; tick < jumping.last_keys->len; tick++) {
        const HeldKeys held = g_array_index(jumping.last_keys, HeldKeys, tick);
        centrings += (held & HELD_SPACE) != 0;
        playtest_tick(test, NULL, keys_from_held(held));
        const State state = playtest_state(test);
        const Object *player = &state.objects[OBJECT_PLAYER];
        const Voxel from_origin = {(int8_t)(player->x - state.variables.origin_x),
                                   (int8_t)(player->y - state.variables.origin_y), player->z};
        const int view = state.variables.view;
        g_assert_false(area_is_empty(
            area_intersect(game_view_area(view, (Voxel){0}), projection_stamp(view, from_origin))));
    }
    g_assert_cmpint(centrings, >, 0);
    g_assert_cmpint(centrings, <, (int)jumping.last_keys->len / 5);
}

TEST(prover, uses_an_ant_as_a_step)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 3});
    build(game, 55, 105, 65, 115, 3);
    build(game, 60, 110, 60, 110, 7);
    g_auto(Tally) tally = {0};
    g_assert_true(prove(game, NULL, &tally, NULL));
    g_assert_cmpint(tally.proved, ==, 1);
}

TEST(prover, gives_up_on_what_cannot_be_won)
{
    const Cell spots[] = {{30, 30, 6}, {30, 30, 0}, {200, 30, 0}};
    for (guint i = 0; i < G_N_ELEMENTS(spots); i++) {
        g_autofree Game *game = bare_game(spots[i]);
        build(game, 29, 29, 31, 31, COLUMN_FULL);
        build(game, 30, 30, 30, 30, 32);
        g_auto(Tally) tally = {0};
        g_assert_true(prove(game, NULL, &tally, NULL));
        g_assert_cmpint(tally.reported, ==, 1);
        g_assert_cmpint(tally.proved, ==, 0);
    }
}

TEST(prover, can_be_cancelled)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_auto(Tally) tally = {.to_cancel = cancellable};
    g_autoptr(GError) error = NULL;
    g_assert_false(prove(game, NULL, &tally, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(tally.reported, <=, g_get_num_processors());
}

TEST(prover, leads_both_out_over_an_ant)
{
    g_autofree Game *game = moat_game();
    g_auto(Tally) tally = {0};
    g_assert_true(prove(game, NULL, &tally, NULL));
    g_assert_cmpint(tally.proved, ==, 1);
}

TEST(prover, does_not_run_a_game_that_a_message_would_stop)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_assert_true(message_bank_replace(&game->messages, SAY_AMMO,
                                       (MessageBody){(const uint8_t[]){CODE_AT, 22, 0}, 3}, NULL));
    g_autoptr(Spots) spots = spots_of(game);
    g_auto(Tally) tally = {0};
    g_assert_true(prover_run(
        &(Proving){file, game, NULL, spots, .on_proof = tally_proof, .data = &tally}, NULL, NULL));
    g_assert_cmpint(tally.last_verdict.kind, ==, VERDICT_FATAL_MESSAGE);
}

TEST(prover, tells_where_the_machine_parts_from_the_rules)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    g_autoptr(GameFile) file = game_file_new_open(game, NULL);
    g_autoptr(Playtest) opening = playtest_new(file, game, NULL, &(Start){0}, NULL);
    g_autoptr(Spots) spots = spots_of(game);
    World world = world_from_rescue(game, 0);
    State start = playtest_state(opening);
    g_autoptr(GArray) keys = search_rescue(&world, &start, spots, 0, 1 << 16, NULL, NULL);
    g_assert_cmpint(proof_replay(opening, &world, keys, NULL).kind, ==, VERDICT_PROVED);

    /* A wall that only the machine has stops the player's sixth step. */
    g_autofree Game *walled = g_memdup2(game, sizeof *game);
    build(walled, 0, 126, CITY_SIDE - 1, 126, COLUMN_FULL);
    g_assert_true(playtest_edit(opening, walled, PART_CITY, NULL));
    Verdict verdict = proof_replay(opening, &world, keys, NULL);
    g_assert_cmpint(verdict.kind, ==, VERDICT_DISAGREED);
    g_assert_cmpint(verdict.tick, ==, 6);
}

TEST(prover, a_proofs_bites_are_those_of_its_keys)
{
    g_autofree Game *game = moat_game();
    game->levels.energy = 200;
    const World world = world_from_rescue(game, 0);
    State state = opening_state(game, &world, 0);
    g_auto(Tally) first = {0};
    g_assert_true(prove(game, NULL, &first, NULL));
    for (guint tick = 0; tick < first.last_keys->len; tick++)
        simulation_tick(&state, &world, g_array_index(first.last_keys, HeldKeys, tick));
    g_assert_cmpint(first.last_verdict.bites, >, 0);
    g_assert_cmpint(first.last_verdict.bites, ==,
                    400 - state.variables.player_energy.low - state.variables.friend_energy.low);
}

TEST(prover, does_not_search_for_a_friend_inside_a_block)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    build(game, 60, 110, 60, 110, 1);
    g_auto(Tally) tally = {0};
    g_assert_true(prove(game, NULL, &tally, NULL));
    g_assert_cmpint(tally.last_verdict.kind, ==, VERDICT_NO_WAY);
    g_autoptr(Spots) spots = spots_of(game);
    g_autofree char *words = spot_describe(spots, 0);
    g_assert_cmpstr(words, ==, "Rescue 1, spot 1: inside a block");
}
