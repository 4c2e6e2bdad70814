/* Putting a Game on a tape: patching one that holds the game, or making a new one. */
#pragma once

#include "formats/game_tape/layout.h"
#include "formats/tape/edit.h"

/* What to do to the tape so that it holds `game`, which differs from it in `parts`. The game's
 * blocks all get good checksums. */
TapeEdit *tape_rewrite(const TapeLayout *layout, const Game *game, GameParts parts, GError **error);

/* What original_levels_room() says, once the loader has followed the loading screen. */
int tape_levels_room(const TapeLayout *layout, const Game *game);

/* Whether `count` blocks can take the place of the game's. They cannot be more on a tape that
 * jumps from block to block. */
gboolean tape_has_place_for(const TapeLayout *layout, int count, GError **error);

/* The tape with the blocks of `fresh`, a TAP, in place of the game's. */
GBytes *tape_replace_game(const TapeLayout *layout, GBytes *fresh);

/* A TAP of the original game in `memory`, that starts at its title: a loader, the code and then the
 * BASIC program, which so needs no line to load the code. `screen` may be NULL. */
GBytes *tape_new_original(const Memory *memory, const char *name, const LoadingScreen *screen);
