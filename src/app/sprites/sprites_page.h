#pragma once

#include "app/page.h"
#include "app/sprites/frame_list.h"
#include "app/sprites/sprite_links.h"

#define FM_TYPE_SPRITES_PAGE fm_sprites_page_get_type()
G_DECLARE_FINAL_TYPE(FmSpritesPage, fm_sprites_page, FM, SPRITES_PAGE, FmPage)

FmSpriteEditor *fm_sprites_page_get_editor(FmSpritesPage *self);
FmFrameList *fm_sprites_page_get_frame_list(FmSpritesPage *self);
FmSpriteLinks *fm_sprites_page_get_links(FmSpritesPage *self);

/* Turns the window that holds `from` to this frame. */
void fm_sprites_show(GtkWidget *from, int frame);

void fm_sprites_page_show_casts(FmSpritesPage *self, bool shown);
