#include "playtest/games.h"

#include "support/games.h"

static GameFile *files[GAME_FIRST_RELEASE + 1];
static Launcher *launchers[GAME_FIRST_RELEASE + 1];

GameFile *game_under_test(TestGame which)
{
    if (!files[which])
        files[which] =
            which == GAME_STARTER
                ? test_plain_file()
                : test_real_file(which == GAME_TWO_FILE ? "ANTATTCK.TAP" : "antattac.sna");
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
