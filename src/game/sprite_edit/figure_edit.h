/* Edits that save drawing by hand. Those that take all the sprites take a frame's index too. */
#pragma once

#include "game/sprite.h"

typedef enum { MASK_TIGHT, MASK_OUTLINE } MaskStyle;

/* Leaves the ink alone. What it encloses becomes paper, as do its neighbours with MASK_OUTLINE,
 * and the rest becomes see-through. */
void sprite_auto_mask(Sprite *sprite, MaskStyle style);
void figure_auto_mask(Sprite sprites[SPRITE_COUNT], int index, MaskStyle style);

/* Makes the frame a flipped copy of its frame_mirror(), which it must have. */
void frame_make_from_mirror(Sprite sprites[SPRITE_COUNT], int index);

/* Copies all the frames of the person that the frame belongs to. */
void figure_copy_to_other_person(Sprite sprites[SPRITE_COUNT], int index);

bool sprite_has_see_through(const Sprite *sprite);

/* Gives any sprite the form of a block picture. */
void sprite_hold_to_hexagon(Sprite *sprite);
