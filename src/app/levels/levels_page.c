#include "app/levels/levels_page.h"

struct _FmLevelsPage {
    FmPage parent;
};

G_DEFINE_FINAL_TYPE(FmLevelsPage, fm_levels_page, FM_TYPE_PAGE)

static void fm_levels_page_class_init(FmLevelsPageClass *class)
{
}

static void fm_levels_page_init(FmLevelsPage *self)
{
}
