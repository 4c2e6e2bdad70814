#include "game/whole/history.h"
#include "support/test.h"

TEST(history, undo_and_redo_visit_every_state)
{
    enum { STEPS = 60 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree Game *states = g_new0(Game, STEPS);
    g_autoptr(History) history = history_new(&states[0]);
    for (int i = 1; i < STEPS; i++) {
        states[i] = states[i - 1];
        states[i].levels.time++;
        for (int n = g_rand_int_range(random, 0, 40); n > 0; n--)
            ((uint8_t *)&states[i].cities[0])[g_rand_int_range(random, 0, sizeof(City))] ^= 1;
        states[i].screen.bytes[SCREEN_FILE_SIZE - 1] = i;
        history_push(history, &states[i], "edit", NULL, NULL);
    }
    for (int at = STEPS - 1, n = 0; n < 1000; n++) {
        const gboolean back = g_rand_int_range(random, 0, 100) < (n < 500 ? 70 : 30);
        (back ? history_undo : history_redo)(history);
        at = CLAMP(at + (back ? -1 : 1), 0, STEPS - 1);
        g_assert_cmpint(game_diff(history_current(history), &states[at]), ==, 0);
        g_assert_cmpint(history_undo_label(history) == NULL, ==, at == 0);
        g_assert_cmpint(history_redo_label(history) == NULL, ==, at == STEPS - 1);
    }
}

TEST(history, a_run_is_one_step_and_vanishes_when_it_comes_back)
{
    Game game = {0};
    g_autoptr(History) history = history_new(&game);
    for (game.levels.ammo = 1; game.levels.ammo < 5; game.levels.ammo++)
        history_push(history, &game, "ammo", "ammo", NULL);
    game.levels.ammo = 0;
    history_push(history, &game, "ammo", "ammo", NULL);
    g_assert_null(history_undo_label(history));
    g_assert_null(history_redo_label(history));

    game.levels.ammo = 7;
    history_push(history, &game, "ammo", "ammo", NULL);
    history_end_run(history);
    game.levels.ammo = 8;
    history_push(history, &game, "ammo", "ammo", NULL);
    history_undo(history);
    g_assert_cmpint(history_current(history)->levels.ammo, ==, 7);
}

TEST(history, has_room_for_a_thousand_whole_cities)
{
    Game game = {0};
    g_autoptr(History) history = history_new(&game);
    for (int i = 1; i <= 1000; i++) {
        memset(&game.cities[0], i & COLUMN_FULL, sizeof game.cities[0]);
        history_push(history, &game, "paste", NULL, NULL);
    }
    for (int i = 999; i >= 0; i--) {
        history_undo(history);
        g_assert_cmpint(history_current(history)->cities[0].columns[5][7], ==, i & COLUMN_FULL);
    }
}
