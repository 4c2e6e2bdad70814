/* The editor's frames to and from the clipboard. Dialogs and notes belong to `page`. */
#pragma once

#include "app/sprites/sprite_editor.h"

void fm_sprites_copy(FmSpriteEditor *editor);
void fm_sprites_paste(FmSpriteEditor *editor);
