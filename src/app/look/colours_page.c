#include "app/look/colours_page.h"

struct _FmColoursPage {
    FmPage parent;
};

G_DEFINE_FINAL_TYPE(FmColoursPage, fm_colours_page, FM_TYPE_PAGE)

static void fm_colours_page_class_init(FmColoursPageClass *class)
{
}

static void fm_colours_page_init(FmColoursPage *self)
{
    adw_bin_set_child(ADW_BIN(self), adw_bin_new());
}
