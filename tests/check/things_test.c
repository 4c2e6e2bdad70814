#include "check/halls.h"
#include "check/rooms.h"
#include "check/words.h"
#include "formats/parts/placed_text.h"

static GPtrArray *findings_of(const Game *game)
{
    g_autoptr(Spots) spots = spots_of(game);
    return findings_list(game, spots, NULL);
}

/* Such as "trap 15,15,0; key-behind-door! 25,15,0", where "!" is an error. */
static void assert_findings(const Game *game, const char *expected)
{
    g_autoptr(GPtrArray) findings = findings_of(game);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        g_test_message("%s [%s]", finding->text, finding->fix ? finding->fix : "");
        g_string_append_printf(found, "%s%s%s %d,%d,%d", i ? "; " : "", fault_name(finding->fault),
                               finding->severity == SEVERITY_ERROR ? "!" : "", finding->cell.x,
                               finding->cell.y, finding->cell.z);
    }
    if (!g_str_equal(found->str, expected)) {
        g_test_message("Found “%s”, not “%s”", found->str, expected);
        g_test_fail();
    }
}

static void fix_last(Game *game)
{
    g_autoptr(GPtrArray) findings = findings_of(game);
    for (guint i = findings->len; i-- > 0;)
        if (((const Finding *)findings->pdata[i])->fix) {
            finding_fix(findings->pdata[i], game);
            return;
        }
}

/* The last fix that is offered leaves none. */
static void assert_found_and_fixed(Game *game, const char *expected)
{
    assert_findings(game, expected);
    fix_last(game);
    assert_findings(game, "");
}

TEST(things, each_fault_is_found_in_its_place_and_fixed)
{
    static const struct {
        const char *goals, *things, *chasers, *expected;
    } cases[] = {
        {"escape", "exit 35,15;door 1 20,15;key 1 25,15", "",
         "key-behind-door! 25,15,0; exit-unreachable! 35,15,0"},
        {"escape", "exit 15,12;door 1 20,15;key 1 25,15", "", "key-behind-door 25,15,0"},
        {"escape", "exit 35,15;door 2 30,15", "",
         "exit-unreachable! 35,15,0; door-without-key 30,15,0"},
        {"escape", "exit 35,15;key 3 15,15", "", "key-without-door 15,15,0"},
        {"escape", "exit 35,15;switch 3 15,12", "", "switch-without-flip 15,12,0"},
        {"escape", "exit 35,15;flip 4 15,12", "", "flip-without-switch 15,12,0"},
        {"escape", "exit 35,15;portal 1 15,12", "", "portal-without-twin 15,12,0"},
        {"escape", "exit 35,15;portal 1 15,12;portal 1 25,12;portal 1 35,12", "",
         "too-many-portals 35,12,0"},
        {"escape", "exit 50,50", "", "exit-unreachable! 50,50,0"},
        {"escape", "exit 35,15;ammo 50,50", "", "thing-unreachable 50,50,0"},
        {"escape", "exit 35,15;treasure 50,50", "", "treasure-unreachable 50,50,0"},
        {"escape", "exit 35,15;key 1 15,12;door 1 30,15;door 1 15,15,6", "", "never-solid 15,15,6"},
        {"collect", "treasure 15,15,1;treasure 15,15,2", "", "treasure-unreachable! 15,15,2"},
        {"collect", "treasure 20,12", "", "thing-in-block! 20,12,0"},
        {"collect", "treasure 15,15;exit 35,15", "", "idle-exit 35,15,0"},
        {"collect;escape", "exit 35,15", "", "nothing-to-collect 12,15,0"},
        {"clear;escape", "exit 35,15", "", "nothing-to-clear 12,15,0"},
        {"clear", "", "ant 60,60", "chaser-never-cleared! 60,60,0"},
        {"clear", "", "guard 15,22 facing x+", "chaser-never-cleared! 15,22,0"},
        {"escape", "exit 35,15", "zombie 25,15,3", "zombie-ends-at-home 25,15,3"},
        {"escape", "exit 35,15", "climber 12,15", "home-at-start 12,15,0"},
        {"rescue", "exit 12,12;door 1 30,15", "",
         "spot-unreachable! 29,15,0; door-without-key 30,15,0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = halls_game(cases[i].goals, cases[i].things, cases[i].chasers);
        assert_found_and_fixed(game, cases[i].expected);
    }
}

TEST(things, some_faults_have_no_obvious_fix)
{
    static const struct {
        const char *goals, *things, *expected;
    } cases[] = {
        {"collect", "", "won-at-once! 12,15,0"},
        {"clear", "", "won-at-once! 12,15,0"},
        {"escape", "exit 12,15", "won-at-once! 12,15,0"},
        {"escape", "", "no-way-out! 12,15,0"},
        {"escape", "exit 35,15;sign 40 15,15;sign 12 16,15", "sign-without-message 15,15,0"},
        {"collect", "treasure 50,50;treasure 52,50;treasure 54,50",
         "treasure-unreachable! 50,50,0"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = halls_game(cases[i].goals, cases[i].things, "");
        assert_findings(game, cases[i].expected);
    }
}

TEST(things, each_goal_is_put_in_its_own_words)
{
    static const struct {
        const char *goals, *things, *chasers, *expected;
    } cases[] = {
        {"escape", "exit 35,15", "", "Rescue 1: on foot, 23 ticks, of 3003 allowed"},
        {"escape", "", "", "Rescue 1: no way out"},
        {"collect", "treasure 50,50", "", "Rescue 1: a treasure cannot be had"},
        {"clear", "ammo 13,15", "ant 35,15", "Rescue 1: each chaser can be cleared"},
        {"clear", "", "ant 60,60", "Rescue 1: no known way to clear a chaser"},
        {"rescue", "", "", "Rescue 1, spot 1: on foot, but no way back"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree Game *game = halls_game(cases[i].goals, cases[i].things, cases[i].chasers);
        g_autoptr(Spots) spots = spots_of(game);
        g_autofree char *words = spot_describe(spots, 0);
        g_assert_cmpstr(words, ==, cases[i].expected);
    }
}

TEST(things, a_switch_behind_its_own_flip)
{
    g_autofree Game *game = halls_game("escape", "exit 35,15;flip 1 20,15;switch 1 25,12", "");
    build(game, 20, 15, 20, 15, COLUMN_FULL);
    assert_found_and_fixed(game, "switch-behind-flip! 25,12,0; exit-unreachable! 35,15,0");
}

TEST(things, a_rescues_own_time_is_short_unless_it_picks_up_more)
{
    g_autofree Game *game = halls_game("escape", "exit 35,15;time 13,15", "");
    Rescue *rescue = &game->levels.rescues[0];
    rescue_set_number(rescue, LEVEL_TIME, 5);
    assert_findings(game, "");
    rescue->things[1].kind = THING_AMMO;
    assert_found_and_fixed(game, "too-little-time! 12,15,0");
    g_assert_cmpint(rescue->time, ==, 23);
    g_assert_cmpint(game->levels.time, ==, 1001);
}

TEST(things, spikes_that_cannot_be_survived)
{
    g_autofree Game *game = halls_game("escape", "exit 35,15;spikes 20,15;spikes 30,15", "");
    assert_findings(game, "");
    game->levels.energy = 2;
    assert_findings(game, "deadly-spikes! 20,15,0");
}

/* Two deep, at (x, 12), with a step up to its rim. */
static void dig_pit(Game *game, int x)
{
    build(game, x - 1, 11, x + 1, 13, 3);
    build(game, x, 12, x, 12, 0);
    build(game, x, 14, x, 14, 1);
}

TEST(things, a_pit_is_a_trap_unless_it_has_a_way_out)
{
    g_autofree Game *game = halls_game("escape", "exit 35,15", "");
    dig_pit(game, 25);
    assert_findings(game, "trap 25,12,0");
    g_assert_true(
        things_parse("exit 35,15;portal 1 25,12;portal 1 15,18", game->levels.rescues, NULL));
    assert_findings(game, "");
    g_assert_true(things_parse("exit 25,12", game->levels.rescues, NULL));
    assert_findings(game, "");
}

TEST(things, treasures_in_pits)
{
    g_autofree Game *game = halls_game("collect", "treasure 25,12", "");
    Rescue *rescue = &game->levels.rescues[0];
    dig_pit(game, 25);
    assert_findings(game, "");
    g_assert_true(things_parse("treasure 25,12;treasure 35,18", rescue, NULL));
    assert_findings(game, "trap 25,12,0");
    dig_pit(game, 35);
    g_assert_true(things_parse("treasure 25,12;treasure 35,12", rescue, NULL));
    assert_findings(game, "no-order! 12,15,0");
    rescue_set_goals(rescue, GOAL_COLLECT | GOAL_ESCAPE);
    g_assert_true(things_parse("treasure 25,12;exit 35,12", rescue, NULL));
    assert_findings(game, "treasure-dead-end! 25,12,0");
}

TEST(things, a_switch_that_cannot_be_thrown_back_is_a_trap)
{
    g_autofree Game *game = halls_game("escape", "exit 35,15;flip 1 30,15;switch 1 15,12", "");
    assert_findings(game, "");
    /* Now it hangs beside a stair, whose first step it takes away. */
    g_assert_true(things_parse("exit 35,15;flip 1 30,15;switch 1 17,12,3;flip 1 15,14",
                               game->levels.rescues, NULL));
    build(game, 15, 14, 15, 14, 1);
    build(game, 15, 13, 15, 13, 3);
    build(game, 15, 12, 15, 12, 7);
    assert_findings(game, "trap 17,12,3");
    /* From here the player can step back, so the mistake is to go down. */
    game->levels.rescues[0].things[2].cell.x = 16;
    g_autoptr(GPtrArray) findings = findings_of(game);
    g_assert_cmpstr(((const Finding *)findings->pdata[0])->text, ==,
                    "Rescue 1: once switch 1 is thrown, there is a trap at (15, 15) at height 0: "
                    "the player can be left with no way out");
}

TEST(things, the_friend_must_be_able_to_leave_too)
{
    g_autofree Game *game = halls_game("rescue", "exit 12,12", "");
    game->levels.rescues[0].spots[0] = (Cell){38, 21, 0};
    assert_found_and_fixed(game, "spot-no-way-back! 38,21,0");
    game->levels.rescues[0].spots[0] = (Cell){38, 21, 0};
    g_assert_true(
        things_parse("exit 12,12;portal 1 38,19;portal 1 15,15", game->levels.rescues, NULL));
    assert_findings(game, "");
}

TEST(things, a_zombie_is_cleared_by_a_pit)
{
    g_autofree Game *game = halls_game("clear", "", "zombie 18,18,1");
    build(game, 11, 11, 20, 19, 1 | 8);
    build(game, 20, 11, 20, 19, COLUMN_FULL);
    game->levels.start.z = 1;
    assert_findings(game, "chaser-never-cleared! 18,18,1");
    build(game, 15, 15, 15, 15, 8);
    assert_findings(game, "");
}

static char *list_stops(const SpotWays *ways)
{
    GString *list = g_string_new(NULL);
    const Route *routes[] = {&ways->there, &ways->back};
    for (size_t route = 0; route < G_N_ELEMENTS(routes); route++)
        for (guint i = 0; i < route_length(routes[route]); i++) {
            const RouteStep *step = route_step(routes[route], i);
            if (step->by_portal)
                g_string_append(list, "portal ");
            if (step->thing)
                g_string_append_printf(
                    list, "%s ",
                    thing_kind_name(ways->survey->scenario.things[step->thing - 1].kind));
        }
    return g_strchomp(g_string_free(list, FALSE));
}

TEST(things, the_route_and_the_overlay_go_through_them_in_order)
{
    g_autofree Game *game = halls_game("collect;escape",
                                       "exit 60,60;portal 4 62,62;portal 4 38,12;treasure 35,18;"
                                       "flip 3 30,15;switch 3 25,12;door 2 20,15;key 2 18,18",
                                       "");
    build(game, 30, 15, 30, 15, COLUMN_FULL);
    g_autoptr(Spots) spots = spots_of(game);
    g_autofree char *stops = list_stops(&spots->ways[0]);
    g_assert_true(g_str_has_prefix(stops, "key switch treasure portal"));
    const Survey *survey = spots->ways[0].survey;
    g_assert_cmpint(column_opener(&survey->columns[12][15], 0), ==, OPENER_NONE);
    g_assert_cmpint(column_opener(&survey->columns[12][22], 0), ==, OPENER_FIRST_KEY + 1);
    g_assert_cmpint(column_opener(&survey->columns[12][32], 0), ==, OPENER_FIRST_SWITCH + 2);
    g_assert_cmpint(column_opener(&survey->columns[90][90], 0), ==, OPENER_FIRST_SWITCH + 2);
    g_assert_cmphex(survey->columns[90][90].on_foot, ==, 1);
    assert_findings(game, "");
}

TEST(things, a_bridge_is_a_floor_only_if_its_switch_can_be_had)
{
    g_autofree Game *game = halls_game("escape", "exit 35,15;flip 1 15,15;switch 1 18,18", "");
    g_autoptr(Survey) survey = survey_new_for(game, 0);
    g_assert_cmphex(survey->columns[15][15].on_foot, ==, 1 | 2);
    game->levels.rescues[0].things[2].cell.y = 50;
    g_autoptr(Survey) without = survey_new_for(game, 0);
    g_assert_cmphex(without->columns[15][15].on_foot, ==, 1);
}

TEST(things, levels_share_what_they_can)
{
    g_autofree Game *game = bare_game((Cell){60, 100, 0});
    Levels *levels = &game->levels;
    levels->rescue_count = 6;
    for (int rescue = 1; rescue < levels->rescue_count; rescue++)
        levels->rescues[rescue].spots[0] = (Cell){60, 100 + rescue, 0};
    rescue_set_number(&levels->rescues[1], LEVEL_TIME, 500);
    game->last_city = levels->rescues[2].city = 1;
    game->cities[1].columns[102][60] = 1;
    g_autoptr(Spots) spots = spots_of(game);
    g_assert_true(spots->ways[0].survey == spots->ways[1].survey);
    g_assert_true(spots->ways[0].survey == spots->ways[5].survey);
    g_assert_cmpint(spots->ways[1].ticks_allowed, ==, 1500);
    assert_findings(game, "spot-in-block! 60,102,0");

    game->cities[1].columns[102][60] = 0;
    game->cities[1].columns[5][5] = 1;
    levels->rescues[2].spots[0].x++;
    g_autoptr(Spots) later = spots_new_for(game, spots);
    g_assert_true(later->ways[0].there.steps == spots->ways[0].there.steps);
    g_assert_cmpint(later->ways[2].placing, ==, PLACING_FAIR);
}

TEST(things, a_cancelled_check_gives_nothing)
{
    g_autofree Game *game = bare_game((Cell){60, 100, 0});
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(Spots) spots = spots_new_until(game, NULL, cancellable);
    g_assert_cmpint(spots->count, ==, 1);
    g_cancellable_cancel(cancellable);
    g_assert_null(spots_new_until(game, spots, cancellable));
}

TEST(things, a_fix_in_another_city_leaves_the_games_start_alone)
{
    g_autofree Game *game = bare_game((Cell){60, 100, 0});
    game->levels.start = (Cell){30, 30, 0};
    game->levels.rescue_count = 2;
    game->levels.rescues[1] = game->levels.rescues[0];
    game->last_city = game->levels.rescues[1].city = 1;
    game->cities[1].columns[30][30] = 1;
    assert_found_and_fixed(game, "start-in-block! 30,30,0");
    g_assert_cmpint(game->levels.start.z, ==, 0);
}

TEST(things, rooms_that_can_be_won_have_a_route_and_no_error)
{
    for (int kind = 0; kind < ROOMS_KIND_COUNT; kind += 2) {
        g_autofree Game *game = rooms_game(&rooms_kinds[kind], 1);
        g_autoptr(Spots) spots = spots_of(game);
        g_assert_true(spot_fits_time(&spots->ways[0]));
        g_autoptr(GPtrArray) findings = findings_list(game, spots, NULL);
        g_assert_cmpint(findings_count(findings, SEVERITY_ERROR), ==, 0);
    }
}
