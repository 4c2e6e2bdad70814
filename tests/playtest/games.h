/* The games that these tests play. */
#pragma once

#include "playtest/launcher.h"
#include "support/machine.h"
#include "support/test.h"

typedef enum { GAME_STARTER, GAME_TWO_FILE, GAME_FIRST_RELEASE } TestGame;

/* Opened once and kept. Without the real game, this marks the test as skipped and gives NULL. */
GameFile *game_under_test(TestGame which);

/* One for each game, with OpenSE BASIC, so that its tape is loaded only once. */
Launcher *launcher_under_test(TestGame which);

/* With the file's own game, if `game` is NULL. */
Playtest *start_under_test(TestGame which, const Game *game, Start start);

/* Runs the body on the plain starter and on the real one. */
#define TEST_BOTH(group, name)                                                                     \
    static void group##_##name(TestGame which, const Game *game);                                  \
    TEST(group, name##_open)                                                                       \
    {                                                                                              \
        group##_##name(GAME_STARTER, game_file_game(game_under_test(GAME_STARTER)));               \
    }                                                                                              \
    TEST(group, name##_original)                                                                   \
    {                                                                                              \
        if (game_under_test(GAME_TWO_FILE))                                                        \
            group##_##name(GAME_TWO_FILE, game_file_game(game_under_test(GAME_TWO_FILE)));         \
    }                                                                                              \
    static void group##_##name(TestGame which, const Game *game)

#define assert_cell(a, b) g_assert_cmphex(cell_number(a), ==, cell_number(b))

static inline unsigned cell_number(Cell cell)
{
    return cell.x << 16 | cell.y << 8 | cell.z;
}
