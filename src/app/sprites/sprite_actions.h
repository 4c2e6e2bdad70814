/* The Sprites page's actions, in the group "sprites", and their words and shortcuts. */
#pragma once

#include "app/sprites/sprites_page.h"

extern const FmCommand fm_sprite_commands[];

/* The tools, paints and transforms alone, which letters have too. */
extern const FmCommand fm_paint_commands[];

/* Gives the editor's page those, with states that follow the editor. The page owns the group. */
GActionMap *fm_paint_actions_install(FmSpriteEditor *editor);

void fm_frame_actions_add(FmSpritesPage *page, GActionMap *actions);

/* The page's editor, with any drag finished. */
FmSpriteEditor *fm_sprites_idle_editor(FmSpritesPage *page);

/* `names` ends with NULL. An unknown name gives the last. */
int fm_index_of_name(const char *const *names, GVariant *name);
