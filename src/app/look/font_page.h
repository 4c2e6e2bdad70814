/* The Font tab: the sprite painter on one letter at a time, beside the game's own screen. */
#pragma once

#include "app/page.h"

#define FM_TYPE_FONT_PAGE fm_font_page_get_type()
G_DECLARE_FINAL_TYPE(FmFontPage, fm_font_page, FM, FONT_PAGE, FmPage)
