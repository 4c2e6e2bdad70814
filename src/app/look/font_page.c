#include "app/look/font_page.h"

struct _FmFontPage {
    FmPage parent;
};

G_DEFINE_FINAL_TYPE(FmFontPage, fm_font_page, FM_TYPE_PAGE)

static void fm_font_page_class_init(FmFontPageClass *class)
{
}

static void fm_font_page_init(FmFontPage *self)
{
    adw_bin_set_child(ADW_BIN(self), adw_bin_new());
}
