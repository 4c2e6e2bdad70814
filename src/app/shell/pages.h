/* The window's pages, in the switcher's order. */
#pragma once

#include "app/page.h"

enum { FM_PAGE_COUNT = 5 };
extern const FmPageKind fm_page_kinds[FM_PAGE_COUNT];

/* The page of that name, or NULL. The look is one too, though it shares the Sprites page's place.
 */
const FmPageKind *fm_page_kind(const char *name);

/* The name of the place in the switcher that shows the page. */
const char *fm_page_place(const FmPageKind *kind);
