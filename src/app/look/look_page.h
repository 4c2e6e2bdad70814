/* What lies behind the Sprites page's Look button. Each of its tabs is a page in its own right,
 * built when first shown. */
#pragma once

#include "app/page.h"

#define FM_TYPE_LOOK_PAGE fm_look_page_get_type()
G_DECLARE_FINAL_TYPE(FmLookPage, fm_look_page, FM, LOOK_PAGE, FmPage)

enum { FM_LOOK_TAB_COUNT = 3 };
extern const FmPageKind fm_look_tabs[FM_LOOK_TAB_COUNT];
