#include "formats/parts/levels_ini.h"
#include "formats/parts/templates.h"
#include "game/charset.h"
#include "parts/ini.h"
#include "support/test.h"

static const char clean_file[] = "[game]\nstart=57,132,0\nrescues=7\ntime=1001\nammo=33\n"
                                 "energy=9\nant-period=5\ntweaks=turn-keys;roof-jump\npace=12\n\n"
                                 "[text]\ntitle=The Old Mill\n\n[ant 1]\nhome=58,40\n\n"
                                 "[rescue 2]\nspots=72,85,3;70,106,1;84,67,1;13,99,1\n"
                                 "story=<b> & \"%s\" = £5 # ©\n";

TEST(levels_ini, changes_what_it_mentions_and_no_more)
{
    Game game;
    template_load(TEMPLATE_STARTER, &game);
    Game expected = game;
    Levels *levels = &expected.levels;
    levels->start = (Cell){57, 132, 0};
    levels->rescue_count = 7;
    levels->time = 1001;
    levels->ammo = 33;
    levels->energy = 9;
    levels->ant_period = 5;
    levels->tweaks = TWEAK_TURN_KEYS | TWEAK_ROOF_JUMP;
    levels->pace = 12;
    levels->ant_homes[0] = (Cell){58, 40, 0};
    levels->rescues[1] = (Rescue){.last_spot = 3,
                                  .spots = {{72, 85, 3}, {70, 106, 1}, {84, 67, 1}, {13, 99, 1}},
                                  .story = "<b> & \"%s\" = \x60"
                                           "5 # \x7F"};
    import_text(&game, clean_file);
    g_assert_cmpint(game_diff(&game, &expected), ==, PART_WORDING);
    g_assert_cmpstr(game.wording.text[WORDING_TITLE], ==, "The Old Mill");
}

TEST(levels_ini, a_hasty_file_gives_the_same_game)
{
    Game clean, hasty;
    template_load(TEMPLATE_STARTER, &clean);
    hasty = clean;
    import_text(&clean, clean_file);
    import_text(&hasty, "\xEF\xBB\xBF; mine\r\n\r\n  [ GAME ] \r\nStart = 57, 132\r\nRESCUES=07\r\n"
                        "\ttime\t=\t+1001 \r\nammo=33\r\n# again\r\nammo = 33 # ok\r\nenergy=9\r\n"
                        "Ant Period=5\r\ntweaks=Roof_Jump, TURN-KEYS;\r\n[Text]\r\n"
                        "TITLE = The Old Mill  \r\n[Ant1]\r\nhome=58 ,40,0\r\n[game]\r\npace=12\r\n"
                        "[rescue  2]\rspots=72,85,3; 70,106,1 ;84,67,1;13,99,1;\r"
                        "story= <b> & “%s” = £5 # ©");
    g_assert_cmpint(game_diff(&clean, &hasty), ==, 0);
}

TEST(levels_ini, comments_may_follow_anything_but_text)
{
    Game clean, commented;
    template_load(TEMPLATE_STARTER, &clean);
    commented = clean;
    import_text(&clean, clean_file);
    import_text(&commented,
                "[game] # the rules\nstart=57,132,0 ; 2 cells out\nrescues=7;few\n"
                "time=1,001 ; half\nammo=33\u00A0\nenergy=9; low\nant-period=5\npace=12\n"
                "tweaks=turn-keys ; roof-jump ; paralyse is too easy; so no\n"
                "[text];words\ntitle=The\tŐld Mill\n[ant 1]\t; [first]\nhome=58,40 ; a nest\n"
                "[rescue 2]\nspots=72,85,3 ; 70,106,1;84,67,1;13,99,1 ; 4 roofs\n"
                "story=<b> & \"%s\" = £5 # ©\n");
    g_assert_cmpint(game_diff(&clean, &commented), ==, 0);
    import_text(&commented, "[game]\ntweaks= ; none\n[text]\ntitle=Up ; down…");
    g_assert_cmpint(commented.levels.tweaks, ==, 0);
    g_assert_cmpstr(commented.wording.text[WORDING_TITLE], ==, "Up ; down...");
}

TEST(levels_ini, a_story_is_wrapped_between_words_for_its_engine)
{
    const char *file = "[rescue 1]\nstory=THE MILL\\nSomeone is calling from the old windmill…";
    Game open = {.engine = ENGINE_OPEN}, original = {.engine = ENGINE_ORIGINAL};
    import_text(&open, file);
    g_assert_cmpstr(open.levels.rescues[0].story, ==,
                    "THE MILL                        "
                    "Someone is calling from the old "
                    "windmill...");
    import_text(&original, file);
    const Rescue wrapped = original.levels.rescues[0];
    g_assert_cmpstr(wrapped.story, ==,
                    "THE MILL                        "
                    "Someone is calling from the     "
                    "old windmill...");

    g_autofree char *exported =
        g_strconcat("[rescue 1]\nstory=", open.levels.rescues[0].story, NULL);
    original.levels.rescues[0] = (Rescue){0};
    import_text(&original, exported);
    g_assert_cmpstr(original.levels.rescues[0].story, ==, wrapped.story);
}

TEST(levels_ini, a_story_that_overruns_its_card_comes_back_as_it_went)
{
    Game game = {.engine = ENGINE_ORIGINAL,
                 .levels.rescues[0].story = "Someone is calling from the windmill."};
    const Game before = game;
    g_autofree char *text = export_text(&game);
    import_text(&game, text);
    import_text(&game, "[rescue 1]\nstory=Someone is calling from the windmill.");
    g_assert_cmpint(game_diff(&game, &before), ==, 0);
}

TEST(levels_ini, a_fault_names_its_line_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"[game]\nammo=1\n\nspeed=3", "line 4: [game] has no setting “speed”"},
        {"", "the file holds no settings"},
        {"\xEF\xBB\xBF# mine\n\n[game]\n", "the file holds no settings"},
        {"[game]\ntime=1,5", "line 2: time: “1,5” is not a whole number"},
        {"[game]\nstart=1,2;3", "line 2: start: this takes 1 place, not 2"},
        {"[game]\ntweaks=turn-keys ; paralyze", "line 2: tweaks: there is no tweak “paralyze”"},
        {"[ant 1]\nhome=1,2,3;4,5,6", "line 2: home: this takes 1 place, not 2"},
        {"[game]\ntime=\"5\"", "line 2: time: write the value without quotation marks"},
        {"[rescue 33]", "line 1: there is no section [rescue 33]"},
        {"[game", "line 1: a section’s name must end with “]”"},
        {"time=5", "line 1: “time” needs a section"},
        {"[game]\ntime: 5", "line 2: “time: 5” is not name=value"},
        {"[game]\ntime=1.000", "line 2: time: “1.000” is not a whole number from 1 to 9999"},
        {"[game]\ntime=", "line 2: time: “” is not a whole number"},
        {"[game]\nammo=256", "line 2: ammo: “256” is not a whole number from 0 to 255"},
        {"[game]\nrescues=0", "line 2: rescues: “0” is not a whole number from 1 to 32"},
        {"[game]\nammo=1\nammo=2", "line 3: “ammo” has another value on line 2"},
        {"[game]\ntweaks=paralyse;fly", "line 2: tweaks: there is no tweak “fly”"},
        {"[game]\nstart=1,2,7", "line 2: start: “7” is not a whole number from 0 to 6"},
        {"[ant 5]\nhome=1,2,3,4", "line 2: home: “1,2,3,4” is not a place"},
        {"[rescue 1]\nspots=1,2", "line 2: spots: “1,2” is not a place"},
        {"[rescue 2]\nspots=1,1,0;2,2,0;3,3,0;4,4,0;5,5,0",
         "line 2: spots: this takes 1 to 4 places"},
        {"[rescue 2]\nstory=Да", "line 2: story: the Spectrum has no letter “Д”"},
        {"[rescue 2]\nstory=C:\\games", "line 2: story: “\\” must start"},
        {"[rescue 2]\nstory=end\\", "line 2: story: “\\” must start"},
        {"[rescue 2]\nstory=\\n\\n\\n\\n\\n\\n\\n\\n!", "line 2: story: the story takes 9 lines"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(ENGINE_OPEN, cases[i][0], cases[i][1]);
}

TEST(levels_ini, a_huge_file_is_refused)
{
    g_autofree char *blank_lines = g_strnfill((1 << 20) + 1, '\n');
    assert_refused(ENGINE_OPEN, blank_lines, "a levels file may be at most 1 MiB");
}

TEST(levels_ini, the_original_has_no_pace_and_no_wording_but_its_title)
{
    assert_refused(ENGINE_ORIGINAL, "[game]\npace=3", "line 2: only a game on the open engine");
    assert_refused(ENGINE_ORIGINAL, "[text]\nauthor=Me", "line 2: only a game on the open engine");
    Game game = {.engine = ENGINE_ORIGINAL};
    import_text(&game, "[text]\ntitle=Mine");
    g_autofree char *text = export_text(&game);
    g_assert_nonnull(strstr(text, "[text]\ntitle=Mine\n\n"));
    g_assert_null(strstr(text, "pace"));
}

TEST(levels_ini, the_camera_and_the_controls_are_chosen_by_name)
{
    Game game = {.engine = ENGINE_OPEN};
    import_text(&game, "[game]\nCamera = Follow ; mine\ncontrols=SINCLAIR");
    g_assert_cmpint(game.levels.camera, ==, CAMERA_FOLLOW);
    g_assert_cmpint(game.levels.controls, ==, KEY_SCHEME_SINCLAIR);
    g_autofree char *text = export_text(&game);
    g_assert_nonnull(strstr(text, "\ncamera=follow\n"));
    g_assert_nonnull(strstr(text, "\ncontrols=sinclair\n"));
    assert_refused(ENGINE_OPEN, "[game]\ncamera=near",
                   "line 2: camera: “near” is not one of classic, follow");
    assert_refused(ENGINE_ORIGINAL, "[game]\ncontrols=kempston",
                   "line 2: only a game on the open engine");
}

TEST(levels_ini, a_newline_in_a_story_ends_the_screens_line)
{
    Game game = {.engine = ENGINE_OPEN};
    import_text(&game, "[rescue 1]\nstory=\\s a\\n\\n"
                       "01234567890123456789012345678901\\nb\\\\\\s");
    g_assert_cmpstr(game.levels.rescues[0].story, ==,
                    "  a                             "
                    "                                "
                    "01234567890123456789012345678901"
                    "b\\ ");
}

TEST(levels_ini, values_out_of_range_come_back_as_they_went)
{
    Game game = {.levels = {.time = 60000, .start = {1, 2, 200}, .rescues[3].story = "a\x10\x02"}};
    game.levels.rescue_count = 1;
    const Game before = game;
    g_autofree char *text = export_text(&game);
    import_text(&game, text);
    g_assert_cmpint(game_diff(&game, &before), ==, 0);
}

TEST(levels_ini, another_game_takes_the_nearest_to_values_out_of_range)
{
    Game poked, other;
    template_load(TEMPLATE_STARTER, &poked);
    other = poked;
    poked.levels.time = 60000;
    poked.levels.energy = 0;
    poked.levels.pace = 99;
    poked.levels.rescues[1].spots[0].z = 200;
    rescue_set_number(&poked.levels.rescues[1], LEVEL_TIME, 0);
    rescue_set_number(&poked.levels.rescues[1], LEVEL_PACE, PACE_TURNS);
    g_autofree char *text = export_text(&poked);
    import_text(&other, text);
    g_assert_cmpint(other.levels.time, ==, 9999);
    g_assert_cmpint(other.levels.energy, ==, 1);
    g_assert_cmpint(other.levels.pace, ==, 50);
    g_assert_cmpint(other.levels.rescues[1].spots[0].z, ==, CITY_HEIGHT);
    g_assert_cmpint(levels_number_in(&other.levels, 1, LEVEL_TIME), ==, 1);
    g_assert_cmpint(levels_number_in(&other.levels, 1, LEVEL_PACE), ==, PACE_TURNS);
}

static Cell random_cell(void)
{
    return (Cell){g_test_rand_int(), g_test_rand_int(), g_test_rand_int_range(0, CITY_HEIGHT + 1)};
}

static void randomise(Levels *levels)
{
    for (LevelNumber number = 0; number < LEVEL_NUMBER_COUNT; number++) {
        const LevelRange range = level_number_range(number);
        levels_set_number(levels, number, g_test_rand_int_range(range.lowest, range.highest + 1));
    }
    levels->rescue_count = 1 + levels->rescue_count % CLASSIC_RESCUE_COUNT;
    levels->tweaks = g_test_rand_int_range(0, 8);
    levels->start = random_cell();
    for (int ant = 0; ant < ANT_COUNT; ant++)
        levels->ant_homes[ant] = random_cell();
    for (int r = 0; r < CLASSIC_RESCUE_COUNT; r++) {
        Rescue *rescue = &levels->rescues[r];
        *rescue = (Rescue){0};
        rescue->last_spot = g_test_rand_int_range(0, SPOTS_PER_RESCUE);
        for (int spot = 0; spot < rescue_spot_count(rescue); spot++)
            rescue->spots[spot] = random_cell();
        for (int i = g_test_rand_int_range(0, STORY_MAX_LENGTH + 1); i-- > 0;)
            rescue->story[i] = g_test_rand_bit() ? ' ' : g_test_rand_int_range(' ', 0x90);
    }
}

TEST(levels_ini, any_levels_survive_and_glib_reads_the_file_alike)
{
    Game starter;
    template_load(TEMPLATE_STARTER, &starter);
    for (int round = 0; round < 40; round++) {
        Game game = starter, other = starter;
        randomise(&game.levels);
        g_autofree char *text = export_text(&game);
        import_text(&other, text);
        g_assert_cmpint(game_diff(&game, &other), ==, 0);

        g_autoptr(GKeyFile) keys = g_key_file_new();
        g_assert_true(g_key_file_load_from_data(keys, text, -1, G_KEY_FILE_NONE, NULL));
        g_autofree char *theirs = g_key_file_get_string(keys, "rescue 10", "story", NULL);
        Rescue read;
        g_assert_true(rescue_set_story(&read, theirs, NULL));
        g_assert_cmpstr(read.story, ==, game.levels.rescues[9].story);
    }
}
