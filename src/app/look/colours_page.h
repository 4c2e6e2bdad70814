/* The Colours tab: the colours and the ground of the whole game, or of the level on show. Its view
 * has the key "of-level", a boolean, which says which. */
#pragma once

#include "app/page.h"

#define FM_TYPE_COLOURS_PAGE fm_colours_page_get_type()
G_DECLARE_FINAL_TYPE(FmColoursPage, fm_colours_page, FM, COLOURS_PAGE, FmPage)
