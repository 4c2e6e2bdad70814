/* The picture that an engine must draw, by the editor's own painter. */
#pragma once

#include "render/game_view.h"

/* What the game draws from its variables (the origin and the view) and its objects, which are in
 * the game's coordinates. `objects` may be NULL. */
Picture *game_view_picture(const Game *game, const Variables *variables,
                           const Object objects[OBJECT_COUNT]);
