/* Each command, from start to exit by CPU time, on the starter and on a full 128K game. */
#include "../formats/cost.h"
#include "formats/music/own_tunes.h"
#include "formats/parts/parts.h"
#include "formats/parts/themes.h"
#include "full_game.h"
#include "support/games.h"
#include "support/test.h"
#include <glib/gstdio.h>

enum { RUNS = 3 };

static Cost run(const char *arguments, int runs)
{
    const Cost cost = command_cost(NULL, arguments, runs);
    g_assert_cmpint(cost.status, <, 2);
    return cost;
}

static void time_command(const char *arguments, int runs)
{
    const Cost cost = run(arguments, runs);
    g_test_message("%-44s %7.1f ms, %3ld MB", arguments, cost.milliseconds, cost.megabytes);
}

/* What is imported comes from another game, so that there is a tape to pack. */
static void time_part(const PartFormat *format)
{
    g_autofree char *operands = g_strconcat(format->part_name, " part.", format->extension, NULL);
    g_autofree char *lend = g_strconcat("export other.tap ", operands, NULL);
    g_autofree char *import = g_strconcat("import game.tap ", operands, " out.tap", NULL);
    g_autofree char *export = g_strconcat("export game.tap ", operands, NULL);
    run(lend, 1);
    if (format->import)
        time_command(import, RUNS);
    if (command_cost(NULL, export, 1).status == 0)
        time_command(export, RUNS);
}

static void save_as(const Game *game, const char *name)
{
    g_autofree char *saved = test_save_game(game), *path = test_scratch_path(name);
    g_assert_cmpint(g_rename(saved, path), ==, 0);
}

static void save_other_game(void)
{
    g_autofree Game *game = test_template(TEMPLATE_ARENA);
    theme_apply(THEME_CASTLE, game);
    game->screen = game->look.pictures[LOOK_TITLE];
    g_assert_true(music_set(&game->music, 0, own_tune_module(OWN_TUNE_NIGHT), NULL));
    save_as(game, "other.tap");
}

static void report_size(const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    g_test_message("%s has %ld bytes", name, (long)status.st_size);
}

static void time_commands(const Game *game)
{
    save_other_game();
    save_as(game, "game.tap");
    time_command("info game.tap", RUNS);
    time_command("convert game.tap out.tzx", RUNS);
    time_command("convert game.tap out.wav", RUNS);
    time_command("convert game.tap out.html", RUNS);
    report_size("game.tap");
    report_size("out.html");
    time_command("render game.tap out.png", RUNS);
    time_command("run game.tap --play --frames 500", RUNS);
    time_command("take game.tap sprites other.tap edited.tap", RUNS);
    time_command("make-patch game.tap edited.tap out.bps", RUNS);
    time_command("apply-patch game.tap out.bps out.tap", RUNS);
    for (const PartFormat *format = part_formats(); format->part_name; format++)
        time_part(format);
    time_command("export game.tap all folder", RUNS);
    time_command("new --force --template blank blank.tap", RUNS);
    time_command("import blank.tap all folder out.tap", RUNS);
    time_command("check game.tap --quick", 1);
    time_command("check game.tap", 1);
}

TEST(journey, starter)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    time_commands(game);
}

TEST(journey, full_game)
{
    g_autofree Game *game = full_game_new();
    time_commands(game);
}
