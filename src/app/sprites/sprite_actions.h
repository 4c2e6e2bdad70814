/* The Sprites page's actions, in the group "sprites", and their words and shortcuts. */
#pragma once

#include "app/sprites/sprites_page.h"

extern const FmCommand fm_sprite_commands[];

/* Their states and sensitivity follow the page's editor. */
void fm_sprite_actions_install(FmSpritesPage *page);

/* For the actions' own files. */
void fm_frame_actions_add(FmSpritesPage *page, GActionMap *actions);

/* The page's editor, with any drag finished. */
FmSpriteEditor *fm_sprites_idle_editor(FmSpritesPage *page);

/* `names` ends with NULL. An unknown name gives the last. */
int fm_index_of_name(const char *const *names, GVariant *name);
