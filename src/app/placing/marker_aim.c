#include "app/placing/marker_aim.h"

#include "game/placing.h"
#include <math.h>

enum { LEAST_REACH = 6, TAG_HEIGHT = 18, TAG_HALF_WIDTH = 16 };

/* Of a figure's half width. The middle of its floor is at 0.5, and those beside it at 1. */
static const double middle_reach = 0.65;

/* From the top, no block is painted over a figure. */
static bool covers(int view, Voxel block, Voxel at)
{
    if (view == VIEW_TOP)
        return false;
    return block.z > at.z ||
           (block.z == at.z && projection_stamp(view, block).y > projection_stamp(view, at).y);
}

bool figure_is_hidden(const Scene *scene, Voxel at)
{
    const Area stamp = projection_stamp(scene->view, at);
    const Hit hit = scene_pick(scene, stamp.x + stamp.width / 2, stamp.y + stamp.height / 2);
    return covers(scene->view, hit.voxel, at);
}

double marker_miss(FmMapCanvas *canvas, const FmMapPointer *pointer, Voxel at, Grip grip)
{
    const bool tagged = grip == GRIP_TAGGED;
    const bool in_sight =
        grip == GRIP_WHOLE || !covers(fm_map_canvas_get_view(canvas), pointer->hit.voxel, at);
    if (pointer->by_keyboard)
        return (tagged || in_sight) && at.x == pointer->stand.x && at.y == pointer->stand.y
                   ? ABS(at.z - pointer->stand.z)
                   : INFINITY;
    const graphene_rect_t bounds = fm_map_canvas_figure_bounds(canvas, at);
    const double half = bounds.size.width / 2;
    const double right = pointer->x - bounds.origin.x - half,
                 down = pointer->y - bounds.origin.y - half;
    const double reach = grip == GRIP_SEEN     ? half
                         : grip == GRIP_MIDDLE ? half * middle_reach
                                               : MAX(half, LEAST_REACH);
    const bool on_tag =
        tagged && fabs(right) <= TAG_HALF_WIDTH && down < -half && down >= -half - TAG_HEIGHT;
    const bool on_figure = in_sight && fabs(right) <= reach && fabs(down) <= reach;
    return on_tag || on_figure ? hypot(right, down) : INFINITY;
}

Aim piece_aim(FmMapCanvas *canvas, const FmMapPointer *pointer, Piece piece, bool full, int layer)
{
    const bool in_block =
        piece.kind == THING_FLIP ? full : piece.kind == THING_DOOR && pointer->hit.normal.z == 0;
    Aim aim = aim_take(canvas, pointer, in_block ? AIM_AT_BLOCK : AIM_AT_SPACE, layer);
    if (layer == 0 && !piece_is_block(piece))
        aim.place = pointer->stand;
    return aim;
}

Cell marker_destination(FmMapCanvas *canvas, const FmMapPointer *pointer, const Levels *levels,
                        const City *city, Marker marker)
{
    const Voxel from = voxel_of_cell(marker_cell(levels, marker));
    Voxel to = pointer->stand;
    if (pointer->modifiers & GDK_SHIFT_MASK) {
        const GridPoint cell = aim_follow(&(Aim){.plane = from.z}, canvas, pointer);
        return placing_step(levels, city, marker, (Voxel){cell.x - from.x, cell.y - from.y, 0});
    }
    if (marker_is_piece(marker)) {
        const Piece piece = marker_piece(levels, marker);
        to = piece_aim(canvas, pointer, piece, city_has_block(city, from.x, from.y, from.z), 0)
                 .place;
        if (piece_is_block(piece))
            to = (Voxel){CLAMP(to.x, 0, CITY_SIDE - 1), CLAMP(to.y, 0, CITY_SIDE - 1),
                         MIN(to.z, CITY_HEIGHT - 1)};
    }
    return voxel_to_cell(to);
}
