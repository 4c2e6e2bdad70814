/* The game's place in a web page: one element, which holds a PageGame as gzip in Base64. */
#pragma once

#include "formats/game_file.h"
#include "formats/web/page_game.h"

#define PAGE_FILE_OPENING_TAG "<script id=\"game\" type=\"application/x-formicary-game\">"

/* What it holds, and the element itself. They fail for a game on an engine that needs a ROM. */
gboolean page_file_lay(const GameFile *file, const Game *game, PageGame *carried, GError **error);
char *page_file_element(const GameFile *file, const Game *game, GError **error);

bool page_file_has_game(GBytes *bytes);
GameFile *page_file_open(GBytes *bytes, GError **error);
