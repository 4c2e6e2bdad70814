#include "app/city/city_page.h"

struct _FmCityPage {
    FmPage parent;
};

G_DEFINE_FINAL_TYPE(FmCityPage, fm_city_page, FM_TYPE_PAGE)

static void fm_city_page_class_init(FmCityPageClass *class)
{
}

static void fm_city_page_init(FmCityPage *self)
{
}
