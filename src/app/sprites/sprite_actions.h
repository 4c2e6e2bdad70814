/* The Sprites page's actions, in the group "sprites", and their words and shortcuts. */
#pragma once

#include "app/sprites/sprites_page.h"

extern const FmCommand fm_sprite_commands[];

/* Their states and sensitivity follow the page's editor. */
void fm_sprite_actions_install(FmSpritesPage *page);
