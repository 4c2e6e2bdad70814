/* A story as prose to type in. The game prints a story's letters 32 to a line, wherever that cuts
 * a word, so these put in and take out the spaces that keep words whole. */
#pragma once

#include "game/game.h"

/* The letters of a line that lie inside the engine's frame. */
int prose_width(EngineKind engine);

/* UTF-8. Laid out again, it gives the same screen. */
char *prose_from_story(const Game *game, int rescue);

/* Fails as rescue_set_story() does, or on too many lines. */
gboolean prose_to_story(Game *game, int rescue, const char *prose, GError **error);
