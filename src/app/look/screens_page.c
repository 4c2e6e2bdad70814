#include "app/look/screens_page.h"

struct _FmScreensPage {
    FmPage parent;
};

G_DEFINE_FINAL_TYPE(FmScreensPage, fm_screens_page, FM_TYPE_PAGE)

static void fm_screens_page_class_init(FmScreensPageClass *class)
{
}

static void fm_screens_page_init(FmScreensPage *self)
{
    adw_bin_set_child(ADW_BIN(self), adw_bin_new());
}
