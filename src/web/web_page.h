#pragma once

#include "formats/game_file.h"

/* One file that plays `game` in a browser. Fails on an engine that needs a ROM. */
GBytes *web_page_make(const GameFile *file, const Game *game, GError **error);

bool web_page_is_named(const char *file_name);
