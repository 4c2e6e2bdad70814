/* The picture that an engine must draw, by the editor's own painter. */
#pragma once

#include "render/game_view.h"
#include "spectrum/spectrum.h"

/* What the game draws from its variables (the origin and the view) and its objects, which are in
 * the game's coordinates. `objects` may be NULL. */
Picture *game_view_picture(const Game *game, const Variables *variables,
                           const Object objects[OBJECT_COUNT]);

/* The same for any level, with its own city, chasers and things. */
Picture *rescue_view_picture(const Game *game, int rescue, const State *state);

/* Fails unless the open engine's screen has that picture for the state in its memory. */
void assert_view_is_expected(const Spectrum *spectrum, const Game *game, int rescue);

/* Likewise for its attributes, in a level that has colours or a ground of its own. */
void assert_colours_are_expected(const Spectrum *spectrum, const Game *game, int rescue);
