/* The game's place in a web page: one element, which holds a PageGame as gzip in Base64. */
#pragma once

#include "formats/game_file.h"

/* That element. Fails for a game on an engine that needs a ROM. */
char *page_file_element(const GameFile *file, const Game *game, GError **error);

bool page_file_has_game(GBytes *bytes);
GameFile *page_file_open(GBytes *bytes, GError **error);
