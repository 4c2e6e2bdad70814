#include "playtest/games.h"

#include "formats/parts/templates.h"

static GameFile *files[GAME_FIRST_RELEASE + 1];
static Launcher *launchers[GAME_FIRST_RELEASE + 1];

GameFile *game_under_test(TestGame which)
{
    g_autoptr(GError) error = NULL;
    if (!files[which] && which == GAME_STARTER) {
        g_autofree Game *game = g_new(Game, 1);
        template_load(TEMPLATE_STARTER, game);
        files[which] = game_file_new_open(game, &error);
    } else if (!files[which]) {
        g_autoptr(GBytes) bytes =
            test_real_bytes(which == GAME_TWO_FILE ? "ANTATTCK.TAP" : "antattac.sna");
        files[which] = bytes ? game_file_from_bytes(bytes, OPEN_STRICT, NULL, &error) : NULL;
    }
    g_assert_no_error(error);
    return files[which];
}

Launcher *launcher_under_test(TestGame which)
{
    if (!launchers[which])
        launchers[which] = launcher_new(test_rom(TEST_ROM_OPENSE));
    return launchers[which];
}

Playtest *start_under_test(TestGame which, const Game *game, Start start)
{
    g_autoptr(GError) error = NULL;
    Playtest *test = g_new(Playtest, 1);
    launcher_start(launcher_under_test(which), game_under_test(which), game, &start, STAGE_PLAY,
                   test, &error);
    g_assert_no_error(error);
    return test;
}
