/* Parts that go from one game to another, which may be on the other engine. */
#pragma once

#include "game/game.h"

/* Copies `parts`, as far as the engine of `to` can hold them: stories are wrapped again, accents
 * and rests may be dropped, and notes moved by an octave. The messages and frames that only the
 * open engine has go only between two such games. On failure nothing changes. */
gboolean game_take_parts(Game *to, const Game *from, GameParts parts, GError **error);
