/* The editor's frames to and from the clipboard. Dialogs and notes belong to `page`. */
#pragma once

#include "app/sprites/sprites_page.h"

void fm_sprites_copy(FmSpritesPage *page);
void fm_sprites_paste(FmSpritesPage *page);
