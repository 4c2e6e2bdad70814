/* The game's place in a web page: one element, which holds a PageGame as gzip in Base64. */
#pragma once

#include "formats/web/page_game.h"

#include <glib.h>

#define PAGE_FILE_OPENING_TAG "<script id=\"game\" type=\"application/x-formicary-game\">"

char *page_element_write(const PageGame *game);

bool page_element_is_in(GBytes *bytes);

/* The bytes of a PageGame, from a page that has the element. NULL if that is damaged. */
GBytes *page_element_read(GBytes *page);
