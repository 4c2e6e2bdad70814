/* The lines of the levels file that give a rescue its own settings, goals, chasers and things. */
#include "formats/parts/templates.h"
#include "game/abilities.h"
#include "game/rescues.h"
#include "game/whole/transfer.h"
#include "parts/ini.h"
#include "support/games.h"
#include "support/test.h"

static const char puzzle[] = "[rescue 3]\ngoal=collect;escape\ncity=2\nstart=10,10,0\ntime=300\n"
                             "pace=turns\nchasers=zombie 30,12,1;guard 58,40 facing x- period 7\n"
                             "things=key 1 10,12,0;door 1 20,20,0;treasure 22,20,0;exit 5,5,0\n";

static Game *new_two_city_game(void)
{
    Game *game = g_new(Game, 1);
    test_plain_game(game);
    game->last_city = 1;
    return game;
}

TEST(own_levels_ini, a_rescue_takes_each_line)
{
    g_autofree Game *game = new_two_city_game();
    import_text(game, puzzle);
    const Rescue *rescue = &game->levels.rescues[2];
    g_assert_cmpint(rescue_goals(rescue), ==, GOAL_COLLECT | GOAL_ESCAPE);
    g_assert_cmpint(rescue->city, ==, 1);
    g_assert_cmpint(levels_start_in(&game->levels, 2).y, ==, 10);
    g_assert_cmpint(levels_number_in(&game->levels, 2, LEVEL_TIME), ==, 300);
    g_assert_cmpint(levels_number_in(&game->levels, 2, LEVEL_PACE), ==, PACE_TURNS);
    g_assert_cmpint(levels_number_in(&game->levels, 2, LEVEL_AMMO), ==, game->levels.ammo);
    const Chaser chasers[] = {chaser_new(CHASER_ZOMBIE, (Cell){30, 12, 1}),
                              {CHASER_GUARD, 7, FACING_X_DOWN, {58, 40, 0}}};
    g_assert_cmpmem(rescue->chasers, rescue->chaser_count * sizeof(Chaser), chasers,
                    sizeof chasers);
    const Thing things[] = {{THING_KEY, 1, {10, 12}},
                            {THING_DOOR, 1, {20, 20}},
                            {THING_TREASURE, 0, {22, 20}},
                            {THING_EXIT, 0, {5, 5}}};
    g_assert_cmpmem(rescue->things, rescue->thing_count * sizeof(Thing), things, sizeof things);
    g_assert_cmpint(rescue_spot_count(rescue), ==, 1);
    g_assert_cmpint(rescue->spots[0].x, ==, 0);

    import_text(game, "[rescue 3]\ngoal=rescue\nchasers=\ntime=");
    g_assert_cmpint(rescue->own, ==, OWN_START | OWN_PACE | OWN_CHASERS);
    g_assert_cmpint(rescue->chaser_count, ==, 0);
    g_assert_cmpint(rescue->thing_count, ==, 4);
    g_assert_cmpint(rescue->spots[0].x, >, 0);
}

TEST(own_levels_ini, as_people_type_them)
{
    g_autofree Game *clean = new_two_city_game(), *typed = new_two_city_game();
    import_text(clean, puzzle);
    import_text(typed,
                "[Rescue 3]\r\nGoal = Escape, collect ; get it all and go\r\ncity = 2\r\n"
                "start = 10, 10\r\ntime=300 # short\r\npace = Turns\r\n"
                "chasers = Zombie 30, 12, 1 ; guard\t58,40,0 period=7 facing -X;\r\n"
                "things = key1 10,12; DOOR 1  20,20,0;treasure 22,20;exit 5,5 ; way out\r\n");
    g_assert_cmpint(game_diff(clean, typed), ==, 0);
}

TEST(own_levels_ini, a_key_may_come_again_with_the_same_meaning)
{
    g_autofree Game *game = new_two_city_game();
    import_text(game, "[rescue 1]\nstart=5,6\nchasers=\nstart=5, 6\nchasers=None");
    const Rescue *rescue = &game->levels.rescues[0];
    g_assert_true(cell_equal(rescue->start, (Cell){5, 6, 0}));
    g_assert_true(rescue->own & OWN_CHASERS && rescue->chaser_count == 0);
}

TEST(own_levels_ini, slips_are_named)
{
    static const char *const cases[][2] = {
        {"goal=colect", "goal: “colect” is not one of rescue, collect, clear, escape"},
        {"city=2", "city: the game has no city 2"},
        {"pace=turn", "pace: “turn” is not a whole number from 0 to 50, nor “turns”"},
        {"things=key 10,12,0", "things: key 10,12,0: this kind needs a number from 1 to 4"},
        {"things=key 5 1,2,0", "things: key 5 1,2,0: “5” is not a whole number from 1 to 4"},
        {"things=exit 1 1,2,0", "things: exit 1 1,2,0: this kind has no number"},
        {"things=gem 1,2,0", "things: gem 1,2,0: “gem” is not one of treasure, ammo"},
        {"things=exit 1,2 exit 3,4", "things: exit 1,2 exit 3,4: nothing may follow the place"},
        {"things=exit 1,2,9", "things: exit 1,2,9: “9” is not a whole number from 0 to 6"},
        {"things=exit 1,2 ; treasure 4 4", "things: treasure 4 4: write a kind and then a place"},
        {"spots=1,2,0 ; 4 4 0", "spots: “4 4 0” is not a place"},
        {"chasers=ant", "chasers: ant: write a kind and then a place"},
        {"chasers=ant 1,2 facing up", "chasers: ant 1,2 facing up: it faces x+, x-, y+ or y-"},
        {"chasers=ant 1,2 ant 3,4", "chasers: ant 1,2 ant 3,4: only “facing x+”"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("[rescue 1]\n", cases[i][0], NULL);
        g_autofree char *message = g_strconcat("line 2: ", cases[i][1], NULL);
        assert_refused(ENGINE_OPEN, text, message);
    }
    g_autoptr(GString) crowd = g_string_new("[rescue 1]\nchasers=");
    for (int i = 0; i <= CHASER_MAX_COUNT; i++)
        g_string_append_printf(crowd, "ant %d,1;", i);
    assert_refused(ENGINE_OPEN, crowd->str, "line 2: chasers: a rescue may have at most 21");
    assert_refused(ENGINE_ORIGINAL, "[rescue 1]\nthings=exit 1,2",
                   "line 2: only a game on the open engine has “things”");
    assert_refused(ENGINE_ORIGINAL, "[rescue 11]\nspots=1,2,0",
                   "line 2: only a game on the open engine has more than 10 rescues");
    assert_refused(ENGINE_ORIGINAL, "[game]\nrescues=11",
                   "line 2: rescues: “11” is not a whole number from 1 to 10");
}

static Cell random_cell(GRand *random)
{
    return (Cell){g_rand_int_range(random, 0, CITY_SIDE), g_rand_int_range(random, 0, CITY_SIDE),
                  g_rand_int_range(random, 0, CITY_HEIGHT)};
}

static void randomise(Game *game, GRand *random)
{
    rescues_set_played(game, g_rand_int_range(random, 1, RESCUE_MAX_COUNT + 1));
    for (int index = 0; index < game->levels.rescue_count; index++) {
        Rescue *rescue = &game->levels.rescues[index];
        if (g_rand_boolean(random))
            continue;
        rescues_set_goals(game, index, g_rand_int_range(random, 1, GOAL_ALL + 1));
        rescue->city = g_rand_boolean(random);
        const Cell start = random_cell(random);
        rescue_set_start(rescue, g_rand_boolean(random) ? &start : NULL);
        for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++)
            if (level_number_own(number) && g_rand_boolean(random))
                rescue_set_number(rescue, number, g_rand_int_range(random, 1, 51));
        rescue->own |= OWN_CHASERS;
        rescue->chaser_count = g_rand_int_range(random, 0, CHASER_MAX_COUNT + 1);
        for (int i = 0; i < rescue->chaser_count; i++)
            rescue->chasers[i] = (Chaser){i % CHASER_KIND_COUNT, g_rand_int(random),
                                          g_rand_int(random) % FACING_COUNT, random_cell(random)};
        rescue->thing_count = g_rand_int_range(random, 0, THING_MAX_COUNT + 1);
        for (int i = 0; i < rescue->thing_count; i++) {
            const ThingKind kind = g_rand_int_range(random, 0, THING_KIND_COUNT);
            const int limit = thing_number_limit(kind);
            rescue->things[i] = (Thing){kind,
                                        limit ? g_rand_int_range(random, 1, limit + 1) : 0,
                                        {i, random_cell(random).y, random_cell(random).z}};
        }
    }
}

TEST(own_levels_ini, an_export_replaces_whatever_levels_were_there)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    g_autofree Game *other = new_two_city_game();
    for (int round = 0; round < 6; round++) {
        g_autofree Game *game = new_two_city_game();
        randomise(game, random);
        g_autofree char *text = export_text(game);
        import_text(other, text);
        g_assert_cmpint(game_diff(game, other), ==, 0);
    }
}

TEST(own_levels_ini, taking_parts_never_leaves_a_rescue_without_its_city)
{
    g_autofree Game *game = new_two_city_game(), *plain = g_new(Game, 1);
    import_text(game, puzzle);
    game->cities[1].columns[1][1] = 1;
    template_load(TEMPLATE_BLANK, plain);
    g_autoptr(GError) error = NULL;
    g_assert_false(game_take_parts(plain, game, PART_LEVELS, &error));
    g_assert_true(g_str_has_prefix(error->message, "rescue 3 is played in city 2"));

    g_assert_true(game_take_parts(game, plain, PART_CITY, NULL));
    g_assert_cmpmem(&game->cities[0], sizeof(City), &plain->cities[0], sizeof(City));
    g_assert_cmpint(game->last_city, ==, 1);
    g_assert_cmpint(game->cities[1].columns[1][1], ==, 1);

    plain->engine = ENGINE_ORIGINAL;
    g_assert_true(game_take_parts(plain, game, PART_CITY, NULL));
    g_assert_cmpint(plain->last_city, ==, 0);
    g_assert_false(game_take_parts(plain, game, PART_CITY | PART_LEVELS, NULL));
}
