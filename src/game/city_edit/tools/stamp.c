#include "game/city_edit/tools/tools.h"

/* How far whole copies reach toward a pointer that has gone `distance`. */
static int reach(int distance, int side)
{
    return (distance + (distance < 0 ? -side : side) / 2) / side * side;
}

static void shape_stamp(const Stroke *stroke, const City *city, City *volume)
{
    if (!stroke->settings.stamp || box_is_empty(stroke->settings.stamp->box))
        return;
    Clip stamp = *stroke->settings.stamp;
    clip_centre_on(&stamp, stroke->from.x, stroke->from.y);
    stamp.box = box_move(stamp.box, (Voxel){0, 0, stroke->z - stamp.box.low.z});
    const Voxel size = box_size(stamp.box);
    const int spacing = stroke->settings.options.size;
    const GridPoint pitch = {size.x + spacing, size.y + spacing};
    const Voxel furthest = {reach(stroke->to.x - stroke->from.x, pitch.x),
                            reach(stroke->to.y - stroke->from.y, pitch.y), 0};
    clip_put_tiled(&stamp, volume, box_union(stamp.box, box_move(stamp.box, furthest)), spacing);
}

const Tool tool_stamp = {
    .name = "stamp",
    .label = N_("Stamp"),
    .hint = N_("Click to stamp, or drag to repeat; Z turns it, X and Y flip it"),
    .uses = USES_LAYER | USES_SIZE | USES_STAMP,
    .size_label = N_("Spacing"),
    .defaults = {0, 1},
    .effects = {EFFECT_BUILD, EFFECT_ERASE},
    .snap = grid_snap_line,
    .shape = shape_stamp,
};
