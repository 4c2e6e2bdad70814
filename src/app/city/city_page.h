#pragma once

#include "app/page.h"

#define FM_TYPE_CITY_PAGE fm_city_page_get_type()
G_DECLARE_FINAL_TYPE(FmCityPage, fm_city_page, FM, CITY_PAGE, FmPage)
