/* What the game will show of the editor's frame: in the city, walking, and on a dithered ground. */
#pragma once

#include "app/sprites/sprite_editor.h"
#include <adwaita.h>

#define FM_TYPE_SPRITE_PREVIEWS fm_sprite_previews_get_type()
G_DECLARE_FINAL_TYPE(FmSpritePreviews, fm_sprite_previews, FM, SPRITE_PREVIEWS, AdwBin)

/* Gives `page` the action group "previews". The walk rests while the page is left alone. */
void fm_sprite_previews_attach(FmSpritePreviews *self, FmSpriteEditor *editor, GtkWidget *page);
void fm_sprite_previews_refresh(FmSpritePreviews *self, GameParts parts);
