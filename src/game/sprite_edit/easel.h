/* The painter for sprites, block pictures or letters, with no toolkit in it. Set the options, load
 * one sprite or several, feed it drags and commands, and read each `sprite` back after them.
 * Whatever is done is done to all, each with its own pixels; only the picker looks at the one in
 * hand.
 *
 * A selection that has been moved, turned or pasted floats: `sprite` shows it in place, but what
 * it covers and what hangs over the edge are kept until it is put down. */
#pragma once

#include "game/font.h"
#include "game/sprite_edit/dither.h"
#include "game/stencil.h"

typedef enum {
    EASEL_PENCIL,
    EASEL_ERASER,
    EASEL_LINE,
    EASEL_RECTANGLE,
    EASEL_ELLIPSE,
    EASEL_FILL,
    EASEL_SELECT,
    EASEL_PICKER
} EaselTool;

/* On the mask and data planes ink sets the bit, and all else clears it. */
typedef enum { PLANE_PICTURE, PLANE_MASK, PLANE_DATA, PLANE_COUNT } Plane;

/* How a pixel looks there: PIXEL_INK, PIXEL_PAPER or PIXEL_CLEAR. */
Pixel pixel_on_plane(Plane plane, Pixel pixel);

typedef enum {
    HOLD_ERASE = 1 << 0,     /* the right button */
    HOLD_CONSTRAIN = 1 << 1, /* Shift: squares, circles, straight lines, a line from the last dot */
    HOLD_COPY = 1 << 2,      /* Ctrl: moving a selection leaves it behind too */
    HOLD_PICK = 1 << 3       /* Alt */
} Holds;

typedef struct {
    Sprite sprite;
    SpriteClip clip; /* what floats */
    Sprite under;    /* and what it floats over */
} EaselPicture;

typedef struct {
    Region selection; /* none when its width is 0 */
    bool floating;
    EaselPicture pictures[OPEN_SPRITE_COUNT];
} EaselWork;

typedef struct {
    bool active;
    EaselTool tool;
    Plane plane;
    Pixel paint;
    Dither dither;
    bool moves_selection, copies, has_moved;
    GridPoint start, last;
    EaselWork before;
} EaselDrag;

typedef struct {
    EaselTool tool;
    Pixel paint;
    Dither dither;
    bool filled, mirror_across, mirror_down;

    int count, in_hand;
    bool is_block;
    bool is_letter; /* set it first. One is loaded as a block is, and takes only a corner */
    EaselWork work;
    EaselDrag drag;
    bool has_last_dot;
} Easel;

/* Ends any drag and puts down what floats. The selection's outline stays. */
void easel_load(Easel *easel, const Sprite *sprites, int count, int in_hand, bool is_block);

static inline int easel_side(const Easel *easel)
{
    return easel->is_letter ? FONT_GLYPH_SIZE : SPRITE_SIDE;
}

static inline Region easel_whole(const Easel *easel)
{
    return (Region){0, 0, easel_side(easel), easel_side(easel)};
}

/* A letter as the easel holds it, and back. */
Sprite sprite_from_glyph(Glyph glyph);
Glyph glyph_from_sprite(const Sprite *sprite);

/* The one in hand. */
static inline const Sprite *easel_sprite(const Easel *easel)
{
    return &easel->work.pictures[easel->in_hand].sprite;
}

/* Points may lie off the sprite. */
void easel_press(Easel *easel, Plane plane, GridPoint point, Holds holds);
void easel_drag_to(Easel *easel, GridPoint point, Holds holds);
void easel_release(Easel *easel);
void easel_cancel(Easel *easel);

/* A region with no width selects nothing. */
void easel_select(Easel *easel, Region region);
void easel_move_selection(Easel *easel, int dx, int dy);

/* These work on the selection, or without one on the whole sprite. */
void easel_transform(Easel *easel, Transform transform);
void easel_copy(const Easel *easel, SpriteClip *clips); /* one for each sprite */
void easel_delete(Easel *easel);

/* The sprites take the clips in turn, which are of one size. A whole one replaces its sprite. Any
 * other floats, with its corner on the selection's or else in the middle. */
void easel_paste(Easel *easel, const SpriteClip *clips, int clip_count);

/* For the easel's own files. */
void easel_lift_selection(Easel *easel, bool copy);
void easel_compose(Easel *easel);
