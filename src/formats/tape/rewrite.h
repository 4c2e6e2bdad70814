/* Putting a Game on a tape: patching one that holds the game, or making a new one. */
#pragma once

#include "formats/tape/layout.h"

/* What to do to the tape so that it holds `game`, which differs from it in `parts`. The game's
 * blocks all get good checksums. */
TapeEdit *tape_rewrite(const TapeLayout *layout, const Game *game, GameParts parts, GError **error);

/* What original_levels_room() says, once the loader has followed the loading screen. */
int tape_levels_room(const TapeLayout *layout, const Game *game);

/* A TAP of `game` on the open engine. */
GBytes *tape_new_open(const Game *game, GError **error);

/* A TAP of the original game in `memory`, that starts at its title: a loader, the code and then the
 * BASIC program, which so needs no line to load the code. `screen` may be NULL. */
GBytes *tape_new_original(const Memory *memory, const char *name, const LoadingScreen *screen);
