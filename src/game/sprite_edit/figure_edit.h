/* Edits that save drawing by hand. */
#pragma once

#include "game/sprite_edit/frame_set.h"

typedef enum { MASK_TIGHT, MASK_OUTLINE } MaskStyle;

/* Leaves the ink alone. What it encloses becomes paper, as do its neighbours with MASK_OUTLINE,
 * and the rest becomes see-through. */
void sprite_auto_mask(Sprite *sprite, MaskStyle style);
void frames_auto_mask(Game *game, const FrameSet *frames, MaskStyle style);

/* With paper round its ink, so that a dark ground does not swallow it. */
Sprite sprite_with_outline(const Sprite *sprite);

Sprite sprite_mirrored(const Sprite *sprite);

/* Makes the frame a flipped copy of its twin, frame_mirror(), which it must have. */
void frame_make_from_mirror(Sprite *sprites, int index);

/* Gives each frame's twin a flipped copy of it. Of two twins that are both among `frames`, the one
 * that faces the same side as `in_hand` is kept. */
void frames_mirror_to_twins(Game *game, const FrameSet *frames, int in_hand);

/* In each pose among `frames`, makes the other three facings from that of `in_hand`: a copy for
 * the one on its side, and flipped copies for their twins. */
void frames_fill_facings(Game *game, const FrameSet *frames, int in_hand);

/* Copies all the frames of the person that the frame belongs to. */
void figure_copy_to_other_person(Game *game, int frame);

bool sprite_has_see_through(const Sprite *sprite);

/* Gives any sprite the form of a block picture. */
void sprite_hold_to_hexagon(Sprite *sprite);

/* Holds a block picture to its hexagon. */
void game_set_frame(Game *game, int frame, const Sprite *sprite);
