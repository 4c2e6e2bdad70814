#include "game/city_edit/carried_markers.h"

static bool cell_equal(Cell a, Cell b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool meets_block(const Clip *clip, Voxel place, int step_x, int step_y)
{
    for (; city_contains(place.x, place.y); place.x += step_x, place.y += step_y)
        if (clip->blocks.columns[place.y][place.x])
            return true;
    return false;
}

static bool is_carried(const Clip *clip, bool shaped, const City *under, Voxel at)
{
    const Voxel place = voxel_subtract(at, clip->box.low);
    if (city_has_block(&clip->blocks, place.x, place.y, place.z - 1))
        return true;
    if (!box_contains(clip->box, at) || !shaped)
        return box_contains(clip->box, at);
    if (clip->blocks.columns[place.y][place.x])
        return true;
    const bool in_another = city_column(under, at.x, at.y) >> MAX(clip->box.low.z, 0);
    return !in_another && ((meets_block(clip, place, -1, 0) && meets_block(clip, place, 1, 0)) ||
                           (meets_block(clip, place, 0, -1) && meets_block(clip, place, 0, 1)));
}

void carried_markers_update(CarriedMarkers *markers, const Game *game, const Clip *clip,
                            bool shaped, const City *under)
{
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        CarriedMarker *state = &markers->of[marker];
        if (!marker_exists(&game->levels, marker)) {
            *state = (CarriedMarker){0};
            continue;
        }
        const Cell cell = marker_cell(&game->levels, marker);
        const Voxel at = voxel_of_cell(cell);
        if (!state->known || !cell_equal(state->cell, cell))
            *state = (CarriedMarker){true, cell, is_carried(clip, shaped, under, at),
                                     cell_equal(cell, cell_settle(&game->cities[0], cell)),
                                     voxel_subtract(at, clip->box.low)};
    }
}

void carried_markers_leave_all(CarriedMarkers *markers, const Levels *levels)
{
    *markers = (CarriedMarkers){0};
    for (Marker marker = 0; marker < MARKER_COUNT; marker++)
        if (marker_exists(levels, marker))
            markers->of[marker] = (CarriedMarker){true, marker_cell(levels, marker)};
}

/* Further out, it would come round the world into the city. */
static int within_world(int coordinate)
{
    return CLAMP(coordinate, -CITY_SIDE / 2, CITY_SIDE + CITY_SIDE / 2 - 1);
}

void carried_markers_put(CarriedMarkers *markers, Game *game, Box box)
{
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        CarriedMarker *state = &markers->of[marker];
        if (!state->carried)
            continue;
        const Voxel at = voxel_add(box.low, state->place);
        const Cell cell = voxel_to_cell(
            (Voxel){within_world(at.x), within_world(at.y), CLAMP(at.z, 0, CITY_HEIGHT)});
        state->cell = state->standing ? cell_settle(&game->cities[0], cell) : cell;
        marker_set_cell(&game->levels, marker, state->cell);
    }
}
