/* The editor's frames to and from files. Dialogs and notes belong to `page`. */
#pragma once

#include "app/sprites/sprites_page.h"

/* With `link`, the file then stays linked to its frames. */
void fm_sprites_ask_to_import(FmSpritesPage *page, bool link);
void fm_sprites_ask_to_export(FmSpritesPage *page, bool link);

/* A strip or grid goes to the selected frames; all the sprites, or the blocks, to their place. */
void fm_sprites_import_picture(GtkWidget *page, GFile *file);
