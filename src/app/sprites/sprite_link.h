/* A picture file and the frames that came from it, as a row. Once started it watches the file, and
 * at each save takes the frames that changed there, as one undo step.
 *
 * Signal: dropped ()  the user wants the row gone */
#pragma once

#include "app/sprites/sprite_editor.h"
#include "game/sprite_edit/frame_sheet.h"
#include <gtk/gtk.h>

#define FM_TYPE_SPRITE_LINK fm_sprite_link_get_type()
G_DECLARE_FINAL_TYPE(FmSpriteLink, fm_sprite_link, FM, SPRITE_LINK, GtkBox)

FmSpriteLink *fm_sprite_link_new(FmSpriteEditor *editor, GFile *file, const FrameSheet *sheet,
                                 const FrameSet *chosen);

void fm_sprite_link_start(FmSpriteLink *self);
void fm_sprite_link_stop(FmSpriteLink *self);
bool fm_sprite_link_is_started(FmSpriteLink *self);

/* Whether both take one file to one first frame. */
bool fm_sprite_link_equal(FmSpriteLink *self, FmSpriteLink *other);
