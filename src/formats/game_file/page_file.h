/* A GameFile to a web page's element, and back. */
#pragma once

#include "formats/game_file.h"
#include "formats/web/page_element.h"

/* What it holds, and the element itself. They fail for a game on an engine that needs a ROM. */
gboolean page_file_lay(const GameFile *file, const Game *game, PageGame *carried, GError **error);
char *page_file_element(const GameFile *file, const Game *game, GError **error);

/* From a page that has the element. */
GameFile *page_file_open(GBytes *bytes, GError **error);
