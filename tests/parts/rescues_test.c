#include "formats/parts/levels_ini.h"
#include "formats/parts/templates.h"
#include "game/attempt.h"
#include "game/marker.h"
#include "game/rescues.h"
#include "support/games.h"
#include "support/test.h"

static gboolean import_text(Game *game, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return levels_ini_import(game, bytes, error);
}

TEST(rescues, the_count_of_spots_is_read_back_from_the_slots)
{
    const Cell a = {1}, b = {2}, c = {3}, d = {4};
    const struct {
        Cell slots[SPOTS_PER_RESCUE];
        int count;
    } cases[] = {{{a, a, a, a}, 1}, {{a, b, a, b}, 2}, {{a, b, c, a}, 3}, {{a, b, a, a}, 3},
                 {{a, b, c, d}, 4}, {{a, a, a, b}, 4}, {{a, b, b, b}, 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Rescue rescue = {0};
        rescue_set_from_slots(&rescue, cases[i].slots);
        g_assert_cmpint(rescue_spot_count(&rescue), ==, cases[i].count);
        for (int slot = 0; slot < SPOTS_PER_RESCUE; slot++)
            g_assert_cmpint(rescue_slot(&rescue, slot).x, ==, cases[i].slots[slot].x);
    }
}

TEST(rescues, the_blank_city_has_one_and_a_file_can_ask_for_more)
{
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    g_assert_cmpint(rescues_listed(&game->levels), ==, 1);
    g_assert_cmpint(spot_count(&game->levels), ==, 1);

    g_assert_true(import_text(game,
                              "[game]\nrescues=4\n[rescue 1]\nspots=9,9,0;8,8,0\n[rescue "
                              "3]\nspots=0,0,0\n[rescue 4]\nspots=\n",
                              NULL));
    g_assert_cmpint(spot_count(&game->levels), ==, 5);
    g_assert_cmpint(game->levels.rescues[2].spots[0].x, ==, 0);
    for (int rescue = 1; rescue < 4; rescue += 2) {
        const Cell placed = game->levels.rescues[rescue].spots[0];
        g_assert_cmpint(placed.x + placed.y, >, 0);
        g_assert_true(city_contains(placed.x, placed.y));
    }
}

TEST(rescues, the_originals_first_has_one_spot)
{
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    game->engine = ENGINE_ORIGINAL;
    g_autoptr(GError) error = NULL;
    g_assert_false(import_text(game, "[rescue 1]\nspots=9,9,0;8,8,0\n", &error));
    g_assert_cmpstr(error->message, ==, "line 2: spots: this takes 1 place, not 2");
}

TEST(rescues, one_added_after_a_level_with_no_friend_has_its_goals_and_no_chasers)
{
    g_autofree Game *game = test_template(TEMPLATE_ARENA);
    rescues_insert(game, 1);
    const Rescue *added = &game->levels.rescues[1];
    g_assert_cmpint(rescue_goals(added), ==, GOAL_CLEAR);
    g_assert_cmpmem(&added->spots[0], sizeof(Cell), &(Cell){0}, sizeof(Cell));
    Chaser chasers[CHASER_MAX_COUNT];
    g_assert_cmpint(levels_chasers_in(&game->levels, 1, chasers), ==, 0);
}

/* Each rescue is known by the first letter of its story. */
static void edit_at_random(Game *game, GString *order, char name)
{
    Levels *levels = &game->levels;
    const int at = g_test_rand_int_range(0, order->len), to = g_test_rand_int_range(0, order->len);
    const char letter = order->str[at];
    const int kind = g_test_rand_int_range(0, 6);
    if (kind == 0 && order->len < RESCUE_MAX_COUNT) {
        rescues_insert(game, at + 1);
        g_string_insert_c(order, at + 1, levels->rescues[at + 1].story[0] = name);
    } else if (kind == 1 && order->len < RESCUE_MAX_COUNT) {
        rescues_duplicate(levels, at);
        g_string_insert_c(order, at, letter);
    } else if (kind == 2 && order->len > 1) {
        rescues_remove(levels, at);
        g_string_erase(order, at, 1);
    } else if (kind == 3) {
        rescues_move(levels, at, to);
        g_string_insert_c(g_string_erase(order, at, 1), to, letter);
    } else if (kind == 4 && rescue_spot_count(&levels->rescues[at]) < SPOTS_PER_RESCUE) {
        rescues_add_spot(game, at);
    } else if (kind == 5 && levels->rescues[at].last_spot) {
        rescue_remove_spot(&levels->rescues[at], to % rescue_spot_count(&levels->rescues[at]));
    }
}

TEST(rescues, random_edits_keep_the_order_and_survive_the_levels_file)
{
    g_autofree Game *game = g_new(Game, 1), *starter = g_new(Game, 1), *other = g_new(Game, 1);
    template_load(TEMPLATE_BLANK, game);
    template_load(TEMPLATE_STARTER, starter);
    const Levels *levels = &game->levels;
    g_autoptr(GString) order = g_string_new_len(levels->rescues[0].story, 1);
    for (int round = 0; round < 300; round++) {
        edit_at_random(game, order, 'a' + round % 26);
        g_assert_cmpint(levels->rescue_count, ==, order->len);
        g_assert_cmpint(rescues_listed(levels), ==, order->len);
        for (guint rescue = 0; rescue < order->len; rescue++)
            g_assert_cmpint(levels->rescues[rescue].story[0], ==, order->str[rescue]);
        for (int index = 0; index < spot_count(levels); index++) {
            const Cell cell = spot_cell(levels, index);
            g_assert_cmpint(spot_index(levels, spot_id(levels, index)), ==, index);
            g_assert_true(city_contains(cell.x, cell.y));
            g_assert_cmpint(cell_settle(&game->cities[0], cell).z, ==, cell.z);
        }
        *other = *starter;
        g_autoptr(GBytes) file = levels_ini_export(game, NULL);
        g_assert_true(levels_ini_import(other, file, NULL));
        g_assert_cmpmem(&other->levels, sizeof *levels, levels, sizeof *levels);
    }
}
