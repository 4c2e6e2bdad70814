#pragma once

#include "app/page.h"

#define FM_TYPE_LEVELS_PAGE fm_levels_page_get_type()
G_DECLARE_FINAL_TYPE(FmLevelsPage, fm_levels_page, FM, LEVELS_PAGE, FmPage)
