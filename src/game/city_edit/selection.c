#include "game/city_edit/selection.h"

#include "game/abilities.h"
#include "game/city_edit/building.h"
#include "game/city_edit/stretch.h"
#include "game/placing.h"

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

static void lift(Selection *selection, const Game *game, Sight sight)
{
    const City *city = &game->cities[sight.showing.city];
    if (!selection->floating) {
        Clip lifted;
        selection_copy(selection, city, sight.shown, &lifted);
        *selection = (Selection){lifted, selection->shaped, !box_is_empty(lifted.box), *city};
        take_out(&lifted, &selection->under);
    }
    carried_markers_update(&selection->markers, game, sight.showing.city, &selection->clip,
                           selection->shaped, &selection->under);
}

static void lay_with_markers(Selection *selection, Game *game, int city)
{
    lay(selection, &game->cities[city]);
    carried_markers_put(&selection->markers, game, city, selection->clip.box);
}

CarriedMarkers selection_markers(const Selection *selection, const Game *game, Sight sight)
{
    Selection lifted = *selection;
    lift(&lifted, game, sight);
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

void selection_copy_all(const Selection *selection, const Game *game, Sight sight, Clip *clip)
{
    selection_copy(selection, &game->cities[sight.showing.city], sight.shown, clip);
    const CarriedMarkers carried = selection_markers(selection, game, sight);
    const Marker first = marker_of_chaser(sight.showing.level, 0);
    for (Marker marker = first; marker < first + PIECE_MAX_COUNT; marker++) {
        if (!carried.of[marker].carried)
            continue;
        Piece *piece = &clip->pieces[clip->piece_count++];
        *piece = marker_piece(&game->levels, marker);
        piece->cell = voxel_to_cell(carried.of[marker].place);
    }
}

void selection_delete_all(Selection *selection, Game *game, Sight sight)
{
    const CarriedMarkers carried = selection_markers(selection, game, sight);
    const Marker first = marker_of_chaser(sight.showing.level, 0);
    for (Marker marker = first + PIECE_MAX_COUNT; marker-- > first;)
        if (carried.of[marker].carried)
            placing_remove(&game->levels, marker);
    selection_delete(selection, &game->cities[sight.showing.city], sight.shown);
}

int selection_paste(Selection *selection, Game *game, Showing showing, const Clip *clip)
{
    const int offered = clip->piece_count;
    *selection = (Selection){*clip, .floating = true, .under = game->cities[showing.city]};
    if (!game_abilities(game)->has_own_levels || !showing_has_level(showing, game))
        selection->clip.piece_count = 0;
    const int added = carried_markers_add_pieces(&selection->markers, &game->levels, showing.level,
                                                 &selection->clip);
    selection->clip.piece_count = 0;
    lay_with_markers(selection, game, showing.city);
    return offered - added;
}

void selection_paste_tiled(Selection *selection, City *city, uint8_t shown, const Clip *clip)
{
    selection_put_down(selection);
    const Box box = selection_box(selection, shown);
    Clip tile = *clip;
    tile.box = box_move(tile.box, voxel_subtract(box.low, tile.box.low));
    clip_put_tiled(&tile, city, box, 0);
}

void selection_move(Selection *selection, Game *game, Sight sight, Voxel offset)
{
    lift(selection, game, sight);
    const Box box = selection->clip.box;
    const int far = CITY_SIDE + OUTSIDE_MARGIN;
    offset.x = CLAMP(offset.x, -OUTSIDE_MARGIN - box.high.x, far - box.low.x);
    offset.y = CLAMP(offset.y, -OUTSIDE_MARGIN - box.high.y, far - box.low.y);
    offset.z = CLAMP(offset.z, -box.high.z, CITY_HEIGHT - 1 - box.low.z);
    selection->clip.box = box_move(box, offset);
    lay_with_markers(selection, game, sight.showing.city);
}

void selection_change(Selection *selection, Game *game, Sight sight, ClipChange change)
{
    lift(selection, game, sight);
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        Voxel *place = &selection->markers.of[marker].place;
        *place = clip_change_place(box_size(selection->clip.box), change, *place);
        if (!selection->markers.of[marker].carried || marker_kind(marker) != MARKER_KIND_CHASER)
            continue;
        Piece piece = marker_piece(&game->levels, marker);
        piece.facing = clip_change_facing(change, piece.facing);
        marker_set_piece(&game->levels, marker, piece);
    }
    clip_change(&selection->clip, change);
    lay_with_markers(selection, game, sight.showing.city);
}

void selection_stretch(Selection *selection, Game *game, Sight sight, Voxel side, int cells)
{
    lift(selection, game, sight);
    if (selection_is_empty(selection))
        return;
    const Stretch stretch = stretch_plan(&selection->clip, side, cells);
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        Voxel *place = &selection->markers.of[marker].place;
        *place = stretch_place(&stretch, *place);
    }
    stretch_apply(&stretch, &selection->clip);
    lay_with_markers(selection, game, sight.showing.city);
}
