/* Every letter of the editor's font, to choose the one that is painted. It is the child of a
 * GtkViewport. */
#pragma once

#include "app/sprites/sprite_editor.h"

#define FM_TYPE_LETTER_LIST fm_letter_list_get_type()
G_DECLARE_FINAL_TYPE(FmLetterList, fm_letter_list, FM, LETTER_LIST, AdwBin)

void fm_letter_list_attach(FmLetterList *self, FmSpriteEditor *editor);

/* Chooses the letter that lies `step` further on, if there is one. */
void fm_letter_list_step(FmLetterList *self, int step);

/* Where a letter's cell lies in the widget. */
graphene_rect_t fm_letter_list_get_bounds(FmLetterList *self, uint8_t letter);
