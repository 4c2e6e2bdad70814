#include "check/fixture.h"
#include "check/plan.h"
#include "check/rooms.h"
#include "check/sweep.h"

enum { WEST = 10, ROW = 10 };

/* One passage, a cell for each letter, whose floor is 2 high. A capital's floor is the ground, from
 * which there is no way up. */
static Game *passage_game(uint8_t goals, const char *cells)
{
    static const char letters[THING_KIND_COUNT + 1] = "taehkdsfpx?o";
    Game *game = bare_game((Cell){0});
    Rescue *rescue = &game->levels.rescues[0];
    rescue->goals = goals;
    rescue->own = OWN_CHASERS;
    build(game, WEST - 1, ROW - 1, WEST + strlen(cells), ROW + 1, COLUMN_FULL);
    for (int i = 0; cells[i]; i++) {
        const Cell cell = {WEST + i, ROW, g_ascii_isupper(cells[i]) ? 0 : 2};
        const char letter = g_ascii_tolower(cells[i]), *kind = strchr(letters, letter);
        /* The roof leaves no room to jump over a thing. */
        build(game, cell.x, ROW, cell.x, ROW, (cell.z ? 3 : 0) | 8 | (letter == 'f' ? 4 : 0));
        if (letter == '@')
            game->levels.start = cell;
        else if (letter == 'r')
            rescue->spots[0] = cell;
        else if (kind)
            rescue->things[rescue->thing_count++] =
                (Thing){kind - letters, MIN(thing_number_limit(kind - letters), 1), cell};
    }
    return game;
}

/* The letters at which the legs end, or NULL. */
static char *order_in(const Game *game, const char *cells)
{
    g_autoptr(Survey) survey = survey_new_for(game, 0);
    Errand errand = errand_of_spot(&game->levels, 0);
    errand.walking.up_to_friend = true;
    g_autoptr(Plan) plan = plan_new(survey, &errand);
    if (!plan)
        return NULL;
    GString *order = g_string_new("");
    Node node = errand.start;
    for (guint i = 0; i < plan->legs->len; i++) {
        const Leg *leg = &g_array_index(plan->legs, Leg, i);
        int ticks = 0;
        g_assert_cmpuint(leg->from, ==, node);
        for (guint j = 0; j < leg->edges->len; j++) {
            node = g_array_index(leg->edges, Edge, j).to;
            ticks += g_array_index(leg->edges, Edge, j).ticks;
        }
        g_assert_cmpuint(leg->to, ==, node);
        g_assert_cmpint(leg->ticks, ==, ticks);
        g_string_append_c(order, cells[node_cell(node).x - WEST]);
    }
    g_string_append(order, !plan->in_time ? " late" : !plan->survives ? " eaten" : "");
    return g_string_free(order, FALSE);
}

TEST(plan, puts_things_in_an_order_that_works)
{
    const struct {
        uint8_t goals;
        const char *cells, *order;
    } cases[] = {
        {GOAL_COLLECT, "k....@.d.t", "kt"},
        {GOAL_COLLECT, "@.d.k.t", NULL},
        {GOAL_ESCAPE, "s...@.f.o", "so"},
        /* The way back over the switch shuts the gate, so it must be thrown once more. */
        {GOAL_COLLECT | GOAL_ESCAPE, "o.f.@.s..t", "stsso"},
        {GOAL_COLLECT | GOAL_ESCAPE, "t........@.YYTYO", "tTO"},
        {GOAL_COLLECT, "TYY.@.YYT", NULL},
        {GOAL_COLLECT | GOAL_ESCAPE, "o.t.@.YYT", NULL},
        {GOAL_COLLECT | GOAL_RESCUE, "o.t......@.r", "tro"},
        {GOAL_COLLECT | GOAL_RESCUE, "r......@.YYTYO", "rTO"},
        {GOAL_COLLECT, "@.p.d.p.t", "t"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = passage_game(cases[i].goals, cases[i].cells);
        g_autofree char *order = order_in(game, cases[i].cells);
        if (g_strcmp0(order, cases[i].order) != 0)
            g_test_fail_printf("%s gives %s", cases[i].cells, order);
    }
}

TEST(plan, fetches_a_pick_up_only_when_it_is_needed)
{
    const struct {
        int time, energy;
        const char *cells, *order;
    } cases[] = {
        {100, 9, "he.@..x.x...t", "t"},    {2, 9, "he.@..x.x...t", "ht"},
        {100, 2, "he.@..x.x...t", "et"},   {2, 9, "@..x.x...t", "t late"},
        {100, 2, "@..x.x...t", "t eaten"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = passage_game(GOAL_COLLECT, cases[i].cells);
        game->levels.time = cases[i].time;
        game->levels.energy = cases[i].energy;
        g_autofree char *order = order_in(game, cases[i].cells);
        g_assert_cmpstr(order, ==, cases[i].order);
    }
}

static const Label *first_arrival(const Sweep *sweep)
{
    return sweep_label(sweep, g_array_index(sweep->arrivals, uint32_t, 0));
}

TEST(plan, the_nearest_thing_is_the_first_of_all_that_a_whole_sweep_finds)
{
    g_autofree Game *game = rooms_game(&rooms_kinds[ROOMS_KIND_COUNT - 1], 3);
    g_autoptr(Survey) survey = survey_new_for(game, 0);
    const Errand errand = errand_of_spot(&game->levels, 0);
    g_autoptr(Lattice) lattice = lattice_new(survey, &errand.walking, errand.start);
    g_autoptr(Sweeper) pruning = sweeper_new(lattice), plain = sweeper_new(lattice);
    Wish wish = {FIRST_STOP, .things = scenario_needed_treasures(&survey->scenario)};
    while (wish.things) {
        g_auto(Sweep) nearest = sweep_to_nearest(pruning, wish), all = sweep_to_all(plain, wish);
        const Label *found = first_arrival(&nearest), *best = first_arrival(&all);
        g_assert_cmpint(found->cost, ==, best->cost);
        g_assert_cmpuint(found->stop, ==, best->stop);
        g_assert_cmphex(found->phase, ==, best->phase);
        wish = (Wish){found->stop, found->phase,
                      wish.things & ~lattice_stop(lattice, found->stop)->entered};
    }
    g_assert_cmphex(wish.phase & PHASE_KEYS, !=, 0);
    g_assert_cmpint(sweeper_effort(pruning), <, sweeper_effort(plain) / 4);
}
