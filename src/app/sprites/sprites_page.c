#include "app/sprites/sprites_page.h"

struct _FmSpritesPage {
    FmPage parent;
};

G_DEFINE_FINAL_TYPE(FmSpritesPage, fm_sprites_page, FM_TYPE_PAGE)

static void fm_sprites_page_class_init(FmSpritesPageClass *class)
{
}

static void fm_sprites_page_init(FmSpritesPage *self)
{
}
