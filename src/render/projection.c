#include "render/projection.h"

#include "game/sprite.h"
#include "rules/place.h"

/* The middle of a block's floor, within its stamp. */
enum { FLOOR_X = 8, FLOOR_Y = 12 };

Point projection_point(int view, double x, double y, double z)
{
    if (view == VIEW_TOP)
        return (Point){x * SPRITE_SIDE, y * SPRITE_SIDE};
    const double u = VIEW_U(view, x - 0.5, y - 0.5), v = VIEW_V(view, x - 0.5, y - 0.5);
    return (Point){PLACE_WIDTH * PLACE_COLUMN(u, v) + FLOOR_X,
                   PLACE_HEIGHT * PLACE_ROW(u, v, z) + FLOOR_Y};
}

Point projection_locate(int view, Point point, double z)
{
    if (view == VIEW_TOP)
        return (Point){point.x / SPRITE_SIDE, point.y / SPRITE_SIDE};
    const double column = (point.x - FLOOR_X) / PLACE_WIDTH;
    const double row = (point.y - FLOOR_Y) / PLACE_HEIGHT - PLACE_ROW(0, 0, z);
    const double u = (column - row) / 2, v = (column + row) / 2;
    return (Point){VIEW_DX(view, u, v) + 0.5, VIEW_DY(view, u, v) + 0.5};
}

Area projection_stamp(int view, Voxel voxel)
{
    if (view == VIEW_TOP)
        return (Area){voxel.x * SPRITE_SIDE, voxel.y * SPRITE_SIDE, SPRITE_SIDE, SPRITE_SIDE};
    const int u = VIEW_U(view, voxel.x, voxel.y), v = VIEW_V(view, voxel.x, voxel.y);
    return (Area){PLACE_WIDTH * PLACE_COLUMN(u, v), PLACE_HEIGHT * PLACE_ROW(u, v, voxel.z),
                  SPRITE_SIDE, SPRITE_SIDE};
}

Area projection_area(int view, Box box)
{
    Area area = {0};
    for (int corner = 0; corner < 8 && !box_is_empty(box); corner++) {
        const Voxel voxel = {corner & 1 ? box.high.x : box.low.x,
                             corner & 2 ? box.high.y : box.low.y,
                             corner & 4 ? box.high.z : box.low.z};
        area = area_union(area, projection_stamp(view, voxel));
    }
    return area;
}

Voxel projection_step(int view, int right, int down)
{
    const int turn = view % VIEW_COUNT;
    return (Voxel){VIEW_DX(turn, right, down), VIEW_DY(turn, right, down), 0};
}
