#include "formats/parts/folder.h"

#include "formats/edits.h"
#include "formats/parts/templates.h"
#include "formats/samples.h"
#include "game/abilities.h"
#include "game/message/roster.h"
#include "support/games.h"
#include "support/shell.h"
#include "support/test.h"

static GFile *scratch_folder(void)
{
    g_autofree char *path = test_scratch_path("game");
    return g_file_new_for_path(path);
}

static Game *exported_starter(GFile *folder)
{
    Game *game = test_template(TEMPLATE_STARTER);
    g_assert_true(folder_export(game, folder, NULL));
    return game;
}

/* Each round writes over the last one's folder, and reads over another game. */
static void check_round_trips(const GameFile *file)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GFile) folder = scratch_folder();
    g_autofree Game *game = game_copy(file), *other = game_copy(file);
    for (int round = 0; round < 12; round++) {
        edit_at_random(other, PART_ALL, random);
        g_autoptr(GError) error = NULL;
        if (folder_export(game, folder, &error))
            folder_import(other, folder, NULL, &error);
        g_assert_no_error(error);
        assert_same_game(other, game);
        *game = *game_file_game(file);
        edit_at_random(game, g_rand_int(random) & PART_ALL, random);
        /* Importing wraps a story that crosses the engine's frame, as random ones do. */
        for (int rescue = 0; rescue < CLASSIC_RESCUE_COUNT; rescue++) {
            char *story = game->levels.rescues[rescue].story;
            for (int i = 0; story[i]; i++)
                if (i % STORY_COLUMNS >= game_abilities(game)->story_columns)
                    story[i] = ' ';
        }
    }
}

TEST(folder, holds_any_game_exactly)
{
    for (Sample sample = SAMPLE_OPEN; sample <= SAMPLE_TWO_FILE; sample++) {
        g_autoptr(GameFile) file = sample_file(sample);
        if (file)
            check_round_trips(file);
    }
}

TEST(folder, a_file_that_says_the_same_is_left_alone)
{
    g_autoptr(GFile) folder = scratch_folder();
    g_autofree Game *game = exported_starter(folder);
    assert_shell("cd game && sed -i '1i # Mine' levels.ini messages.txt && echo kept > notes.txt");
    game->levels.ammo++;
    game->screen = (LoadingScreen){0};
    g_assert_true(folder_export(game, folder, NULL));
    g_auto(ShellResult) result = test_shell("cd game && ls && grep -l Mine *");
    g_assert_cmpstr(result.output, ==,
                    "blocks.png\ncity.png\nlevels.ini\nmessages.txt\nnotes.txt\nsprites.png\n"
                    "messages.txt\n");
}

TEST(folder, a_whole_game_leaves_nothing_of_the_one_that_it_replaces)
{
    g_autoptr(GFile) folder = scratch_folder();
    g_autofree Game *blank = g_new(Game, 1), *game = g_new(Game, 1);
    template_load(TEMPLATE_BLANK, blank);
    g_assert_true(folder_export(blank, folder, NULL));
    template_load(TEMPLATE_VAULT, game);
    game->sprites[OPEN_SPRITE_COUNT - 1].rows[8][0].data ^= 1;
    g_assert_true(game_store_message(game, SIGN_MAX_NUMBER, "{note 1}", NULL));
    g_assert_true(game_store_message(game, MESSAGE_FIRST_EVENT, "{note 2}", NULL));
    g_assert_true(folder_import(game, folder, NULL, NULL));
    assert_same_game(game, blank);
}

TEST(folder, a_sheet_that_another_program_has_saved_is_left_alone)
{
    g_autoptr(GFile) folder = scratch_folder();
    g_autofree Game *game = test_template(TEMPLATE_BLANK);
    g_assert_true(folder_export(game, folder, NULL));
    assert_shell("echo Mine >> game/sprites.png");
    g_assert_true(folder_export(game, folder, NULL));
    assert_shell("grep -q Mine game/sprites.png");
}

TEST(folder, export_loses_no_game_and_no_strangers_file)
{
    static const char *const cases[][2] = {
        {"formicary-cli new a.tap && mv a.tap game/sprites.png",
         "sprites.png: that file holds a game"},
        {"rm game/levels.ini && echo mine > game/messages.txt",
         "messages.txt: that file would be lost"},
        {"rm game/blocks.png && mkdir game/blocks.png", "blocks.png: "},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GFile) folder = scratch_folder();
        g_autofree Game *game = exported_starter(folder);
        assert_shell(cases[i][0]);
        assert_shell("rm game/city.png && cp -r game before");
        g_autoptr(GError) error = NULL;
        g_assert_false(folder_export(game, folder, &error));
        assert_cause(error, cases[i][1]);
        assert_shell("diff -r game before && rm -r game before");
    }
}

TEST(folder, a_fault_names_its_file_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"echo 'ammo=lots' >> game/levels.ini", "levels.ini: line "},
        {"mv game/city.png game/CITY.PNG", "“CITY.PNG” is not the name"},
        {"rm game/*", "holds no part of a game"},
        {"rm -r game && touch game", "not a directory"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GFile) folder = scratch_folder();
        g_autofree Game *game = exported_starter(folder);
        assert_shell(cases[i][0]);
        template_load(TEMPLATE_BLANK, game);
        g_autofree Game *before = g_memdup2(game, sizeof *game);
        g_autoptr(GError) error = NULL;
        g_assert_false(folder_import(game, folder, NULL, &error));
        assert_cause(error, cases[i][1]);
        assert_same_game(game, before);
        assert_shell("rm -r game");
    }
}

TEST(folder, some_of_the_files_replace_only_their_parts)
{
    g_autoptr(GFile) folder = scratch_folder();
    g_autofree Game *starter = exported_starter(folder), *game = g_memdup2(starter, sizeof *game);
    assert_shell("cd game && rm screen.scr levels.ini");
    game->cities[0].columns[0][0] ^= 1;
    game->levels.ammo++;
    g_assert_true(folder_import(game, folder, NULL, NULL));
    g_assert_cmphex(game_diff(game, starter), ==, PART_LEVELS);
}

TEST(folder, holds_every_city_and_no_others)
{
    g_autoptr(GFile) folder = scratch_folder();
    g_autofree Game *game = exported_starter(folder), *other = g_memdup2(game, sizeof *game);
    const Game one_city = *game;
    game->last_city = 2;
    game->cities[1].columns[1][2] = 3;
    game->cities[2].columns[4][5] = 6;
    game->levels.rescues[1].city = 2;
    g_assert_true(folder_export(game, folder, NULL));
    g_assert_true(folder_import(other, folder, NULL, NULL));
    assert_same_game(other, game);

    assert_shell("rm game/city-2.png");
    g_autoptr(GError) error = NULL;
    g_assert_false(folder_import(other, folder, NULL, &error));
    g_assert_cmpstr(error->message, ==,
                    "city-3.png: the cities are numbered without gaps, and there is no city-2.png");

    g_assert_true(folder_export(&one_city, folder, NULL));
    g_assert_true(folder_import(other, folder, NULL, NULL));
    assert_same_game(other, &one_city);
}
