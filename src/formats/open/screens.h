/* The title, the panel and the cards, laid out for a game's words. */
#pragma once

#include "game/game.h"

/* Every screen, and every prompt, of engine/screens.h, as the engine's chunks hold them. */
GPtrArray *screens_compose(const Game *game); /* in slices */
GBytes *screens_compose_prompts(const Game *game);
