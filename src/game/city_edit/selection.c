#include "game/city_edit/selection.h"

enum { OUTSIDE_MARGIN = 16 };

void selection_set(Selection *selection, Box box)
{
    selection->clip.box = box_intersect(box, BOX_CITY);
    selection->floating = false;
}

bool selection_is_empty(const Selection *selection)
{
    return box_is_empty(selection->clip.box);
}

Box selection_box(const Selection *selection, uint8_t shown)
{
    Box box = selection->clip.box;
    if (!selection->floating)
        box.high.z = MIN(box.high.z, column_height(shown) - 1);
    return box;
}

void selection_put_down(Selection *selection)
{
    selection_set(selection, selection->clip.box);
}

static void lay(const Selection *selection, City *city)
{
    *city = selection->under;
    clip_put(&selection->clip, city);
}

void selection_follow(Selection *selection, const City *city)
{
    if (!selection->floating)
        return;
    City expected;
    lay(selection, &expected);
    if (memcmp(&expected, city, sizeof *city) != 0)
        selection_set(selection, BOX_EMPTY);
}

/* The heights above the ceiling, where the floating blocks are, counted as the clip counts. */
static Box hidden_part(const Selection *selection, uint8_t shown)
{
    Box box = BOX_CITY;
    box.low.z = column_height(shown) - selection->clip.box.low.z;
    return shown == COLUMN_FULL ? BOX_EMPTY : box;
}

void selection_copy(const Selection *selection, const City *city, uint8_t shown, Clip *clip)
{
    if (selection->floating) {
        *clip = selection->clip;
        city_clear_box(&clip->blocks, hidden_part(selection, shown));
    } else {
        clip_copy(clip, city, selection_box(selection, shown));
    }
}

static void lift(Selection *selection, const City *city, uint8_t shown)
{
    if (selection->floating)
        return;
    clip_copy(&selection->clip, city, selection_box(selection, shown));
    selection->under = *city;
    city_clear_box(&selection->under, selection->clip.box);
    selection->floating = !selection_is_empty(selection);
}

void selection_delete(Selection *selection, City *city, uint8_t shown)
{
    if (selection->floating) {
        city_keep_box(&selection->clip.blocks, hidden_part(selection, shown));
        lay(selection, city);
        selection_set(selection, BOX_EMPTY);
    } else {
        city_clear_box(city, selection_box(selection, shown));
    }
}

void selection_paste(Selection *selection, City *city, const Clip *clip)
{
    *selection = (Selection){*clip, true, *city};
    lay(selection, city);
}

void selection_paste_tiled(Selection *selection, City *city, uint8_t shown, const Clip *clip)
{
    selection_put_down(selection);
    const Box box = selection_box(selection, shown);
    Clip tile = *clip;
    tile.box = box_move(tile.box, voxel_subtract(box.low, tile.box.low));
    clip_put_tiled(&tile, city, box, 0);
}

void selection_move(Selection *selection, City *city, uint8_t shown, Voxel offset)
{
    lift(selection, city, shown);
    const Box box = selection->clip.box;
    const int far = CITY_SIDE + OUTSIDE_MARGIN;
    offset.x = CLAMP(offset.x, -OUTSIDE_MARGIN - box.high.x, far - box.low.x);
    offset.y = CLAMP(offset.y, -OUTSIDE_MARGIN - box.high.y, far - box.low.y);
    offset.z = CLAMP(offset.z, -box.high.z, CITY_HEIGHT - 1 - box.low.z);
    selection->clip.box = box_move(box, offset);
    lay(selection, city);
}

void selection_change(Selection *selection, City *city, uint8_t shown, ClipChange change)
{
    lift(selection, city, shown);
    clip_change(&selection->clip, change);
    lay(selection, city);
}
