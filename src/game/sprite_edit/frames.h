/* What each frame is. They come in strips of four, so the frame with index i is in strip i / 4. A
 * strip is one pose of one figure in its four facings, but the blast's four frames follow each
 * other in time, and each frame of a strip of things is another thing. The last strip has three. */
#pragma once

#include "game/scenery.h"

enum { STRIP_LENGTH = 4, STRIP_COUNT = (OPEN_SPRITE_COUNT + STRIP_LENGTH - 1) / STRIP_LENGTH };

/* After the strips come rows of the two block pictures and the ground's: the game's row, and then
 * one for each rescue. The ground's is a hexagon that is filled with its pattern. */
enum {
    FIRST_BLOCK_FRAME = STRIP_COUNT * STRIP_LENGTH,
    GROUND_FRAME = FIRST_BLOCK_FRAME + BLOCK_PICTURE_COUNT,
    SCENERY_ROW_LENGTH = BLOCK_PICTURE_COUNT + 1,
    FRAME_TOTAL = FIRST_BLOCK_FRAME + (1 + RESCUE_MAX_COUNT) * STRIP_LENGTH
};

/* The ground counts as one. */
static inline bool frame_is_block(int index)
{
    return index >= FIRST_BLOCK_FRAME;
}

static inline bool frame_is_ground(int index)
{
    return frame_is_block(index) && index % STRIP_LENGTH == BLOCK_PICTURE_COUNT;
}

/* The rescue whose row a block is in, or SCENERY_OF_GAME; and the first of that row. */
static inline int frame_scenery(int index)
{
    return (index - FIRST_BLOCK_FRAME) / STRIP_LENGTH + SCENERY_OF_GAME;
}

static inline int scenery_first_frame(int rescue)
{
    return FIRST_BLOCK_FRAME + (rescue - SCENERY_OF_GAME) * STRIP_LENGTH;
}

/* Whether only the open engine has it. */
static inline bool frame_is_extra(int index)
{
    return index >= SPRITE_COUNT && index < OPEN_SPRITE_COUNT;
}

/* False for the end of the last strip, and of each row of blocks. */
static inline bool frame_exists(int index)
{
    return index < OPEN_SPRITE_COUNT || (frame_is_block(index) && index < FRAME_TOTAL &&
                                         index % STRIP_LENGTH < SCENERY_ROW_LENGTH);
}

/* How many sprites the game's engine has. */
int game_sprite_count(const Game *game);

/* How many a file must hold, given that the defaults may be left out. */
int game_own_sprite_count(const Game *game);

bool game_has_frame(const Game *game, int index);

/* A rescue's row shows the game's pictures until it has its own. */
Sprite game_frame(const Game *game, int index);

/* Whether a list shows that block: a rescue's row only if it has its own pictures, or is in hand.
 */
bool frame_is_listed(const Game *game, int index, int in_hand);

typedef struct {
    FrameBase figure;
    int pose;
    const char *figure_name; /* untranslated */
    const char *pose_name;   /* untranslated; NULL when the figure has one strip */
    const char *label;       /* for assemblers and file names; NULL for things */
} Strip;

const Strip *strip_of_frame(int index);

/* How many frames the figure that frame `index` belongs to has. */
int figure_length(int index);

/* Such as "Girl, walking, facing up and left". */
char *frame_describe(int index);

/* Such as "girl_walking_2". */
char *frame_label(int index);

/* These give the index of a related frame, or -1 when there is none. */

/* The same pose facing the other way across the screen, or the other block. */
int frame_mirror(int index);

/* The same pose and facing of the other person. */
int frame_of_other_person(int index);

/* The frame that the game shows on the tick before: the other step of a walk, the blast's last
 * frame, and standing for a person's other poses. For a block, the other block. */
int frame_before(int index);

/* The frame that is shown on `tick` of the animation that goes with frame `index`. */
int frame_at_tick(int index, unsigned tick);
