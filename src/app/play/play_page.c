#include "app/play/play_page.h"

struct _FmPlayPage {
    FmPage parent;
};

G_DEFINE_FINAL_TYPE(FmPlayPage, fm_play_page, FM_TYPE_PAGE)

static void fm_play_page_class_init(FmPlayPageClass *class)
{
}

static void fm_play_page_init(FmPlayPage *self)
{
}
