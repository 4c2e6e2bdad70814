/* A row for each linked file, and one that offers to link the last import. Hidden when empty. */
#pragma once

#include "app/sprites/sprite_editor.h"
#include "game/sprite_edit/frame_sheet.h"
#include <adwaita.h>

#define FM_TYPE_SPRITE_LINKS fm_sprite_links_get_type()
G_DECLARE_FINAL_TYPE(FmSpriteLinks, fm_sprite_links, FM, SPRITE_LINKS, AdwBin)

/* The links end when another game is opened. */
void fm_sprite_links_attach(FmSpriteLinks *self, FmSpriteEditor *editor);

/* `file` holds `sheet`, which sheet_place() has put in the `chosen` frames. */
void fm_sprite_links_add(FmSpriteLinks *self, GFile *file, const FrameSheet *sheet,
                         const FrameSet *chosen, bool linked);
