/* Frames on their way from a file, the clipboard or a drag, and where they go. */
#pragma once

#include "game/sprite_edit/clip.h"
#include "game/sprite_edit/frame_set.h"
#include <glib.h>

/* Its clips are all of one size. */
typedef struct {
    int count;
    SpriteClip clips[OPEN_SPRITE_COUNT];
    int offsets[OPEN_SPRITE_COUNT]; /* in frames, from the first: a copied column stays a column */
} FrameSheet;

void sheet_from_frames(FrameSheet *sheet, const Game *game, const FrameSet *frames);

typedef struct {
    FrameSet frames;
    int clip_of[FRAME_TOTAL]; /* for each of those */
} Placement;

/* Whether several frames are chosen, and enough of them to hold the sheet. */
bool sheet_fits_within(const FrameSheet *sheet, const FrameSet *chosen);

/* Whether it has as many frames as either engine. */
bool sheet_is_whole(const FrameSheet *sheet);

/* A sheet that fits within the chosen frames fills them in order, repeating if it is shorter. Any
 * other is laid from the first of them on, and is refused if it would pass the last frame of their
 * kind: the original's, the extra ones or the blocks. Only a sheet of all the sprites may. */
gboolean sheet_place(const FrameSheet *sheet, const FrameSet *chosen, Placement *placement,
                     GError **error);

/* These take a sheet of whole frames. In an import, a pixel that looks as it did keeps its bits.
 * Frames that the game's engine lacks are left out. */
void sheet_copy_to(const FrameSheet *sheet, const Placement *placement, Game *game);
void sheet_import_to(const FrameSheet *sheet, const Placement *placement, Game *game);

/* Whether solid squares would replace frames that can be seen through. */
bool sheet_loses_transparency(const FrameSheet *sheet, const Placement *placement,
                              const Game *game);
