/* The editor's frame to and from the clipboard and files. Dialogs and notes belong to `page`. */
#pragma once

#include "app/sprites/sprites_page.h"

void fm_sprites_copy(FmSpritesPage *page);
void fm_sprites_paste(FmSpritesPage *page);
void fm_sprites_ask_to_import_frame(FmSpritesPage *page);
void fm_sprites_ask_to_export_frame(FmSpritesPage *page);

/* A picture of a frame, the blocks or all the sprites, known by its size. */
void fm_sprites_import_picture(GtkWidget *page, GFile *file);
