#pragma once

#include "app/page.h"

#define FM_TYPE_PLAY_PAGE fm_play_page_get_type()
G_DECLARE_FINAL_TYPE(FmPlayPage, fm_play_page, FM, PLAY_PAGE, FmPage)
