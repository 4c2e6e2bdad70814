#include "game/city_edit/selection.h"

#include "game/city_edit/building.h"
#include "game/city_edit/stretch.h"

enum { OUTSIDE_MARGIN = 16 };

void selection_set(Selection *selection, Box box)
{
    selection->clip.box = box_intersect(box, BOX_CITY);
    selection->shaped = selection->floating = false;
}

void selection_pick(Selection *selection, const City *city, uint8_t shown, Voxel block, int base,
                    bool as_well)
{
    City picked = {0}, in_sight = *city;
    if (as_well) {
        Clip selected;
        selection_copy(selection, city, shown, &selected);
        clip_put(&selected, &picked);
    }
    city_clear_box(&in_sight, box_move(BOX_CITY, (Voxel){0, 0, column_height(shown)}));
    building_find(&picked, &in_sight, block, base);
    clip_copy(&selection->clip, &picked, city_bounds(&picked));
    selection->shaped = true;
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
        return;
    }
    clip_copy(clip, city, selection_box(selection, shown));
    for (int y = 0; y < CITY_SIDE && selection->shaped; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            clip->blocks.columns[y][x] &= selection->clip.blocks.columns[y][x];
}

static void take_out(const Clip *clip, City *city)
{
    City blocks = {0};
    clip_put(clip, &blocks);
    for (int y = 0; y < CITY_SIDE; y++)
        for (int x = 0; x < CITY_SIDE; x++)
            city->columns[y][x] &= ~blocks.columns[y][x];
}

static void lift(Selection *selection, const Game *game, uint8_t shown)
{
    if (!selection->floating) {
        Clip lifted;
        selection_copy(selection, &game->cities[0], shown, &lifted);
        *selection =
            (Selection){lifted, selection->shaped, !box_is_empty(lifted.box), game->cities[0]};
        take_out(&lifted, &selection->under);
    }
    carried_markers_update(&selection->markers, game, &selection->clip, selection->shaped,
                           &selection->under);
}

static void lay_with_markers(Selection *selection, Game *game)
{
    lay(selection, &game->cities[0]);
    carried_markers_put(&selection->markers, game, selection->clip.box);
}

CarriedMarkers selection_markers(const Selection *selection, const Game *game, uint8_t shown)
{
    Selection lifted = *selection;
    lift(&lifted, game, shown);
    return lifted.markers;
}

void selection_delete(Selection *selection, City *city, uint8_t shown)
{
    if (selection->floating) {
        city_keep_box(&selection->clip.blocks, hidden_part(selection, shown));
        lay(selection, city);
    } else {
        Clip doomed;
        selection_copy(selection, city, shown, &doomed);
        take_out(&doomed, city);
    }
    if (selection->floating || selection->shaped)
        selection_set(selection, BOX_EMPTY);
}

void selection_paste(Selection *selection, Game *game, const Clip *clip)
{
    *selection = (Selection){*clip, .floating = true, .under = game->cities[0]};
    carried_markers_leave_all(&selection->markers, &game->levels);
    lay(selection, &game->cities[0]);
}

void selection_paste_tiled(Selection *selection, City *city, uint8_t shown, const Clip *clip)
{
    selection_put_down(selection);
    const Box box = selection_box(selection, shown);
    Clip tile = *clip;
    tile.box = box_move(tile.box, voxel_subtract(box.low, tile.box.low));
    clip_put_tiled(&tile, city, box, 0);
}

void selection_move(Selection *selection, Game *game, uint8_t shown, Voxel offset)
{
    lift(selection, game, shown);
    const Box box = selection->clip.box;
    const int far = CITY_SIDE + OUTSIDE_MARGIN;
    offset.x = CLAMP(offset.x, -OUTSIDE_MARGIN - box.high.x, far - box.low.x);
    offset.y = CLAMP(offset.y, -OUTSIDE_MARGIN - box.high.y, far - box.low.y);
    offset.z = CLAMP(offset.z, -box.high.z, CITY_HEIGHT - 1 - box.low.z);
    selection->clip.box = box_move(box, offset);
    lay_with_markers(selection, game);
}

void selection_change(Selection *selection, Game *game, uint8_t shown, ClipChange change)
{
    lift(selection, game, shown);
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        Voxel *place = &selection->markers.of[marker].place;
        *place = clip_change_place(box_size(selection->clip.box), change, *place);
    }
    clip_change(&selection->clip, change);
    lay_with_markers(selection, game);
}

void selection_stretch(Selection *selection, Game *game, uint8_t shown, Voxel side, int cells)
{
    lift(selection, game, shown);
    if (selection_is_empty(selection))
        return;
    const Stretch stretch = stretch_plan(&selection->clip, side, cells);
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        Voxel *place = &selection->markers.of[marker].place;
        *place = stretch_place(&stretch, *place);
    }
    stretch_apply(&stretch, &selection->clip);
    lay_with_markers(selection, game);
}
