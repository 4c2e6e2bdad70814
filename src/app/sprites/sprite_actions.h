/* The Sprites page's actions, in the group "sprites", and their words and shortcuts. */
#pragma once

#include "app/sprites/sprites_page.h"

extern const FmCommand fm_sprite_commands[];

/* The Font tab's, which has the same painter. */
extern const FmCommand fm_letter_commands[];

/* Gives the editor's page the tools, paints and transforms, with states that follow the editor. The
 * page owns the group. */
GActionMap *fm_paint_actions_install(FmSpriteEditor *editor);

/* The window would take Ctrl+arrows to move the focus before the page's shortcuts saw them. */
void fm_paint_shift(GtkWidget *focus, GridPoint step);

void fm_frame_actions_add(FmSpritesPage *page, GActionMap *actions);

/* The page's editor, with any drag finished. */
FmSpriteEditor *fm_sprites_idle_editor(FmSpritesPage *page);
