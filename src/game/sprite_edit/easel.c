#include "game/sprite_edit/easel.h"

#include <glib.h>

enum { MASK_BIT = PIXEL_CLEAR, DATA_BIT = PIXEL_INK_UNMASKED, FLIPS = 4, OUT_OF_REACH = 0xFF };

Pixel pixel_on_plane(Plane plane, Pixel pixel)
{
    if (pixel & (plane == PLANE_MASK ? MASK_BIT : DATA_BIT))
        return PIXEL_INK;
    return plane == PLANE_PICTURE ? pixel : PIXEL_PAPER;
}

static Pixel painted(Plane plane, Pixel old, Pixel paint)
{
    if (plane == PLANE_PICTURE)
        return paint;
    const int bit = plane == PLANE_MASK ? MASK_BIT : DATA_BIT;
    return pixel_is_ink(paint) ? old | bit : old & ~bit;
}

static bool within_reach(const Easel *easel, int x, int y)
{
    const Region selection = easel->work.selection;
    return region_contains(selection.width ? selection : easel_whole(easel), x, y);
}

/* `flip` is 0 to 3: bit 0 mirrors across and bit 1 down, where those options are on. */
static GridPoint mirrored(const Easel *easel, GridPoint point, int flip)
{
    return (GridPoint){flip & 1 && easel->mirror_across ? easel_side(easel) - 1 - point.x : point.x,
                       flip & 2 && easel->mirror_down ? easel_side(easel) - 1 - point.y : point.y};
}

static void paint_through(const Easel *easel, Sprite *sprite, const Stencil *stencil, int flips)
{
    const EaselDrag *drag = &easel->drag;
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            for (int flip = 0; flip < flips && stencil->cells[y][x]; flip++) {
                const GridPoint at = mirrored(easel, (GridPoint){x, y}, flip);
                if (!within_reach(easel, at.x, at.y))
                    continue;
                const Pixel old = sprite_pixel(sprite, at.x, at.y);
                const Pixel paint = dither_pixel(drag->dither, drag->paint, at.x, at.y);
                sprite_set_pixel(sprite, at.x, at.y, painted(drag->plane, old, paint));
            }
}

/* Each mirrored seed floods on its own, since the picture need not be symmetrical. */
static void fill(const Easel *easel, Sprite *sprite, GridPoint seed)
{
    uint8_t looks[SPRITE_SIDE][SPRITE_SIDE];
    for (int y = 0; y < SPRITE_SIDE; y++)
        for (int x = 0; x < SPRITE_SIDE; x++)
            looks[y][x] = within_reach(easel, x, y)
                              ? pixel_on_plane(easel->drag.plane, sprite_pixel(sprite, x, y))
                              : OUT_OF_REACH;
    Stencil stencil = {SPRITE_SIDE, SPRITE_SIDE};
    for (int flip = 0; flip < FLIPS; flip++)
        stencil_flood(&stencil, (const uint8_t *)looks, mirrored(easel, seed, flip));
    paint_through(easel, sprite, &stencil, 1);
}

static void draw_shape(Easel *easel, GridPoint from, GridPoint to)
{
    Stencil stencil = {SPRITE_SIDE, SPRITE_SIDE};
    if (easel->drag.tool == EASEL_RECTANGLE)
        stencil_rectangle(&stencil, from, to, easel->filled);
    else if (easel->drag.tool == EASEL_ELLIPSE)
        stencil_ellipse(&stencil, from, to, easel->filled);
    else
        stencil_line(&stencil, from, to);
    for (int i = 0; i < easel->count; i++)
        paint_through(easel, &easel->work.pictures[i].sprite, &stencil, FLIPS);
    easel_compose(easel);
}

/* A click that never moves selects nothing. */
static void drag_selection(Easel *easel, GridPoint to)
{
    const EaselDrag *drag = &easel->drag;
    const int dx = to.x - drag->start.x, dy = to.y - drag->start.y;
    easel->work = drag->before;
    if (drag->moves_selection && drag->has_moved) {
        easel_lift_selection(easel, drag->copies);
        easel_move_selection(easel, dx, dy);
    } else if (!drag->moves_selection) {
        const Region box = {MIN(to.x, drag->start.x), MIN(to.y, drag->start.y), ABS(dx) + 1,
                            ABS(dy) + 1};
        easel_select(easel, drag->has_moved ? box : (Region){0});
    }
}

static void pick(Easel *easel, GridPoint point)
{
    if (!region_contains(easel_whole(easel), point.x, point.y))
        return;
    const Pixel pixel = sprite_pixel(easel_sprite(easel), point.x, point.y);
    const bool exact = easel->drag.plane == PLANE_PICTURE && !easel->is_block;
    easel->paint = exact ? pixel : pixel_on_plane(easel->drag.plane, pixel);
    easel->dither = DITHER_NONE;
}

static GridPoint constrained(const EaselDrag *drag, GridPoint point)
{
    if (drag->tool == EASEL_LINE || drag->moves_selection)
        return grid_snap_line(drag->start, point);
    return grid_snap_square(drag->start, point);
}

void easel_drag_to(Easel *easel, GridPoint point, Holds holds)
{
    EaselDrag *drag = &easel->drag;
    if (!drag->active)
        return;
    drag->has_moved |= point.x != drag->start.x || point.y != drag->start.y;
    const GridPoint end = holds & HOLD_CONSTRAIN ? constrained(drag, point) : point;
    switch (drag->tool) {
    case EASEL_PENCIL:
    case EASEL_ERASER: draw_shape(easel, drag->last, point); break;
    case EASEL_LINE:
    case EASEL_RECTANGLE:
    case EASEL_ELLIPSE:
        easel->work = drag->before;
        draw_shape(easel, drag->start, end);
        break;
    case EASEL_SELECT: drag_selection(easel, end); break;
    case EASEL_PICKER: pick(easel, point); break;
    case EASEL_FILL: break;
    }
    drag->last = point;
}

void easel_press(Easel *easel, Plane plane, GridPoint point, Holds holds)
{
    const EaselTool tool = holds & HOLD_PICK ? EASEL_PICKER : easel->tool;
    const bool joins = holds & HOLD_CONSTRAIN && easel->has_last_dot;
    if (tool != EASEL_SELECT && tool != EASEL_PICKER)
        easel_select(easel, easel->work.selection);
    easel->drag = (EaselDrag){
        .active = true,
        .tool = tool,
        .plane = plane,
        .paint = tool == EASEL_ERASER || holds & HOLD_ERASE ? PIXEL_CLEAR : easel->paint,
        .dither = easel->dither,
        .moves_selection =
            tool == EASEL_SELECT && region_contains(easel->work.selection, point.x, point.y),
        .copies = holds & HOLD_COPY,
        .start = point,
        .last = joins ? easel->drag.last : point,
        .before = easel->work,
    };
    easel->has_last_dot = tool == EASEL_PENCIL || tool == EASEL_ERASER;
    if (tool == EASEL_FILL && region_contains(easel_whole(easel), point.x, point.y)) {
        for (int i = 0; i < easel->count; i++)
            fill(easel, &easel->work.pictures[i].sprite, point);
        easel_compose(easel);
    }
    easel_drag_to(easel, point, holds);
}

void easel_release(Easel *easel)
{
    easel->drag.active = false;
}

void easel_cancel(Easel *easel)
{
    if (easel->drag.active)
        easel->work = easel->drag.before;
    easel->drag.active = easel->has_last_dot = false;
}

void easel_load(Easel *easel, const Sprite *sprites, int count, int in_hand, bool is_block)
{
    easel_cancel(easel);
    easel_select(easel, easel->work.selection);
    for (int i = 0; i < count; i++)
        easel->work.pictures[i].sprite = sprites[i];
    easel->count = count;
    easel->in_hand = in_hand;
    easel->is_block = is_block;
}

Sprite sprite_from_glyph(Glyph glyph)
{
    Sprite sprite;
    sprite_clear_region(memset(&sprite, 0, sizeof sprite), REGION_WHOLE);
    for (int y = 0; y < FONT_GLYPH_SIZE; y++) {
        sprite.rows[y][0].mask = 0;
        sprite.rows[y][0].data = glyph.rows[y];
    }
    return sprite;
}

Glyph glyph_from_sprite(const Sprite *sprite)
{
    Glyph glyph;
    for (int y = 0; y < FONT_GLYPH_SIZE; y++)
        glyph.rows[y] = sprite->rows[y][0].data;
    return glyph;
}
