/* Games for tests. */
#pragma once

#include "formats/game_file.h"
#include "formats/parts/templates.h"

/* The test fails if it does not open. */
GameFile *test_open(GBytes *bytes);

/* A file of the real game. Without it, this marks the test as skipped and returns NULL. */
GameFile *test_real_file(const char *name);

/* The caller frees it. */
Game *test_template(Template which);

/* The starter in the original's look, with no rescue that has rules of its own. So either engine
 * can hold it, and a test need not know how the template is tuned. */
void test_plain_game(Game *game);
GameFile *test_plain_file(void);

GameFile *test_starter_file(void);

/* The arena, as the first release saved it. */
GBytes *test_version_1_tape(void);

/* Saves `game` on the open engine in the test's folder, and returns the path. */
char *test_save_game(const Game *game);

/* Makes every sprite and block picture noise. */
void test_random_art(Game *game, GRand *random);

/* Whether the starter lacks it, and so cannot export. */
static inline bool test_is_absent_part(GameParts part)
{
    return part & ((PARTS_OF_PICTURES & PARTS_OF_SCREENS) | PART_MUSIC);
}
