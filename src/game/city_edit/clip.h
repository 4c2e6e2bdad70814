/* Blocks apart from the city: what is cut, copied, pasted or stamped. A plain value. */
#pragma once

#include "game/box.h"
#include "game/piece.h"
#include <glib.h>

typedef struct {
    Box box;     /* where it is, which may be over the city's edges */
    City blocks; /* counted from the box's low corner */
    /* Only the clipboard's has any. Their cells too are counted from the low corner. */
    Piece pieces[PIECE_MAX_COUNT];
    uint16_t piece_count;
} Clip;

/* The part of `box` that is in the city, with its blocks. */
void clip_copy(Clip *clip, const City *city, Box box);

/* One piece, with its block if it is a flip that has one. */
void clip_of_piece(Clip *clip, const City *city, Piece piece);

/* Shrinks the box to the blocks. */
void clip_trim(Clip *clip);

/* Adds the blocks where the box is, leaving out what is beyond the city. */
void clip_put(const Clip *clip, City *city);

/* Adds copies `spacing` cells apart, one of them where the box is, as far as they are inside
 * `within`. */
void clip_put_tiled(const Clip *clip, City *city, Box within, int spacing);

/* Moves the box, at its own heights, so that its middle is at a cell. */
void clip_centre_on(Clip *clip, int x, int y);

typedef enum { CLIP_TURN_RIGHT, CLIP_TURN_LEFT, CLIP_FLIP_X, CLIP_FLIP_Y } ClipChange;

/* About the box's middle. Turns are as seen from above. */
void clip_change(Clip *clip, ClipChange change);

/* Where a place goes, counted from the low corner, when a box of this size is changed. */
Voxel clip_change_place(Voxel size, ClipChange change, Voxel place);

/* The way that someone faces afterwards. */
Facing clip_change_facing(ClipChange change, Facing facing);

/* As a key file, for the clipboard and for stamps' files. Either `name` may be NULL. */
char *clip_to_text(const Clip *clip, const char *name);
gboolean clip_from_text(Clip *clip, const char *text, char **name, GError **error);

/* Removes the blocks in a box, or those outside it. */
void city_clear_box(City *city, Box box);
void city_keep_box(City *city, Box box);
