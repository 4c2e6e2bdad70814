/* The look's tab for the title, the panel, the ending and the cards. */
#pragma once

#include "app/page.h"

#define FM_TYPE_SCREENS_PAGE fm_screens_page_get_type()
G_DECLARE_FINAL_TYPE(FmScreensPage, fm_screens_page, FM, SCREENS_PAGE, FmPage)
