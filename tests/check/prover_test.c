#include "check/fixture.h"
#include "check/prover.h"
#include "check/search.h"
#include "formats/parts/templates.h"

typedef struct {
    int reported, proved;
    GArray *last_keys;
    GCancellable *to_cancel;
} Tally;

static void tally_proof(const Proof *proof, gpointer data)
{
    Tally *tally = data;
    tally->reported++;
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

TEST(prover, every_spot_of_every_template)
{
    g_autofree Game *game = g_new(Game, 1);
    for (Template which = 0; which < TEMPLATE_COUNT; which++) {
        template_load(which, game);
        g_auto(Tally) tally = {0};
        g_assert_true(prove(game, NULL, &tally, NULL));
        g_assert_cmpint(tally.proved, ==, spot_count(&game->levels));
    }
}

TEST(prover, keeps_old_keys_while_they_win)
{
    g_autofree Game *game = bare_game((Cell){60, 110, 0});
    g_auto(Tally) first = {0}, same = {0}, anew = {0};
    g_assert_true(prove(game, NULL, &first, NULL));
    /* The search never presses a view key, so this tells the old keys from new ones. */
    g_array_index(first.last_keys, HeldKeys, 0) |= HELD_P;
    build(game, 5, 5, 5, 5, 1);
    g_assert_true(prove(game, first.last_keys, &same, NULL));
    g_assert_true(g_array_index(same.last_keys, HeldKeys, 0) & HELD_P);
    build(game, 50, 120, 70, 120, COLUMN_FULL);
    g_assert_true(prove(game, first.last_keys, &anew, NULL));
    g_assert_false(g_array_index(anew.last_keys, HeldKeys, 0) & HELD_P);
    g_assert_cmpint(anew.last_keys->len, >, first.last_keys->len);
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
    g_autofree Game *game = g_new(Game, 1);
    template_load(TEMPLATE_STARTER, game);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_auto(Tally) tally = {.to_cancel = cancellable};
    g_autoptr(GError) error = NULL;
    g_assert_false(prove(game, NULL, &tally, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpint(tally.reported, <=, g_get_num_processors());
}

TEST(prover, hurries_when_time_is_short)
{
    g_autofree Game *game = bare_game((Cell){60, 70, 1});
    build(game, 60, 70, 60, 70, 1);
    build(game, 40, 100, 80, 100, 7);
    g_autoptr(Spots) leisurely = spots_of(game);
    game->levels.time = spot_round_trip(&leisurely->ways[0]) * 115 / 100 / TICKS_PER_TIME_UNIT;
    g_autoptr(Spots) spots = spots_of(game);
    World world = world_from_game(game);
    State start = opening_state(game, &world, 0);
    g_autoptr(GArray) keys = search_rescue(&world, &start, spots, 0, 1 << 20, NULL);
    g_assert_nonnull(keys);
    g_assert_cmpint(keys->len, <=, ticks_allowed(&game->levels));
}
