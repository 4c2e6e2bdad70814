#include "game/city_edit/carried_markers.h"

#include "game/placing.h"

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

static bool is_standing(const Game *game, int city, Marker marker)
{
    const Cell cell = marker_cell(&game->levels, marker);
    return !(marker_is_piece(marker) && piece_is_block(marker_piece(&game->levels, marker))) &&
           cell_equal(cell, cell_settle(&game->cities[city], cell));
}

void carried_markers_update(CarriedMarkers *markers, const Game *game, int city, const Clip *clip,
                            bool shaped, const City *under)
{
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        CarriedMarker *state = &markers->of[marker];
        if (!marker_exists(&game->levels, marker) ||
            !marker_belongs_to_city(&game->levels, marker, city)) {
            *state = (CarriedMarker){0};
            continue;
        }
        const Cell cell = marker_cell(&game->levels, marker);
        const Voxel at = voxel_of_cell(cell);
        if (!state->known || !cell_equal(state->cell, cell))
            *state =
                (CarriedMarker){true, cell, is_carried(clip, shaped, under, at),
                                is_standing(game, city, marker), voxel_subtract(at, clip->box.low)};
    }
}

/* None of the markers is carried until it is moved. */
static void leave_all(CarriedMarkers *markers, const Levels *levels)
{
    *markers = (CarriedMarkers){0};
    for (Marker marker = 0; marker < MARKER_COUNT; marker++)
        if (marker_exists(levels, marker))
            markers->of[marker] = (CarriedMarker){true, marker_cell(levels, marker)};
}

int carried_markers_add_pieces(CarriedMarkers *markers, Levels *levels, int level, const Clip *clip)
{
    Marker added[PIECE_MAX_COUNT];
    int count = 0;
    for (int i = 0; i < clip->piece_count; i++) {
        added[i] = placing_add(levels, level, clip->pieces[i]);
        count += added[i] != MARKER_NONE;
    }
    /* The ants that came with the first chaser stay where they are. */
    leave_all(markers, levels);
    for (int i = 0; i < clip->piece_count; i++) {
        const Cell at = clip->pieces[i].cell;
        const bool standing =
            !piece_is_block(clip->pieces[i]) && cell_equal(at, cell_settle(&clip->blocks, at));
        if (added[i] != MARKER_NONE)
            markers->of[added[i]] = (CarriedMarker){true, at, true, standing, {at.x, at.y, at.z}};
    }
    return count;
}

/* Further out, it would come round the world into the city. */
static int within_world(int coordinate)
{
    return CLAMP(coordinate, -CITY_SIDE / 2, CITY_SIDE + CITY_SIDE / 2 - 1);
}

void carried_markers_put(CarriedMarkers *markers, Game *game, int city, Box box)
{
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        CarriedMarker *state = &markers->of[marker];
        if (!state->carried)
            continue;
        const Voxel at = voxel_add(box.low, state->place);
        const Cell cell = voxel_to_cell(
            (Voxel){within_world(at.x), within_world(at.y), CLAMP(at.z, 0, CITY_HEIGHT)});
        state->cell = state->standing ? cell_settle(&game->cities[city], cell) : cell;
        marker_set_cell(&game->levels, marker, state->cell);
    }
}
