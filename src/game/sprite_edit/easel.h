/* The painter for one sprite or block picture, with no toolkit in it. Set the options, load a
 * sprite, feed it drags and commands, and read the result from `sprite` after each.
 *
 * A selection that has been moved, turned or pasted floats: `sprite` shows it in place, but what
 * it covers and what hangs over the edge are kept until it is put down. */
#pragma once

#include "game/geometry/stencil.h"
#include "game/sprite_edit/clip.h"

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
    Region selection; /* none when its width is 0 */
    bool floating;
    SpriteClip clip; /* what floats */
    Sprite under;    /* and what it floats over */
} EaselWork;

typedef struct {
    bool active;
    EaselTool tool;
    Plane plane;
    Pixel paint;
    bool moves_selection, copies, has_moved;
    GridPoint start, last;
    EaselWork before;
} EaselDrag;

typedef struct {
    EaselTool tool;
    Pixel paint;
    bool filled, mirror_across, mirror_down;

    bool is_block;
    EaselWork work;
    EaselDrag drag;
    bool has_last_dot;
} Easel;

/* Ends any drag and puts down what floats. The selection's outline stays. */
void easel_load(Easel *easel, const Sprite *sprite, bool is_block);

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
SpriteClip easel_copy(const Easel *easel);
void easel_delete(Easel *easel);

/* A clip of a whole sprite replaces this one. Any other floats, with its corner on the
 * selection's or else in the middle. */
void easel_paste(Easel *easel, const SpriteClip *clip);

/* For the easel's own files. */
void easel_lift_selection(Easel *easel, bool copy);
void easel_compose(Easel *easel);
