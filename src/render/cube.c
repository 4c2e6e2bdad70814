#include "render/cube.h"

enum { HALF = SPRITE_SIDE / 2, KEEP = 0xFF };

Face cube_face(int x, int y)
{
    if (!block_hexagon_contains(x, y))
        return FACE_NONE;
    /* The top's lower edges are the hexagon's own, half a stamp higher. */
    if (y < HALF && block_hexagon_contains(x, y + HALF))
        return FACE_TOP;
    return x < HALF ? FACE_LEFT : FACE_RIGHT;
}

/* The lines between blocks belong to the face below them or to their right, so none is double. */
static bool is_edge(int x, int y)
{
    const Face face = cube_face(x, y);
    return cube_face(x, y - 1) != face || (face != FACE_TOP && x % HALF == 0);
}

typedef struct {
    Face face;
    bool edge;
} CubePixel;

static const CubePixel *cube_row(int y)
{
    static CubePixel pixels[SPRITE_SIDE][SPRITE_SIDE];
    static gsize ready;
    if (g_once_init_enter(&ready)) {
        for (int row = 0; row < SPRITE_SIDE; row++)
            for (int x = 0; x < SPRITE_SIDE; x++)
                pixels[row][x] = (CubePixel){cube_face(x, row), is_edge(x, row)};
        g_once_init_leave(&ready, true);
    }
    return pixels[y];
}

void cube_stamp_colour(Stamp *stamp, int height)
{
    for (int y = 0; y < SPRITE_SIDE; y++) {
        const CubePixel *row = cube_row(y);
        for (int x = 0; x < SPRITE_SIDE; x++)
            if (row[x].face == FACE_NONE)
                stamp_set(stamp, x, y, KEEP, 0);
            else
                stamp_set(stamp, x, y, 0, SHADE_TONE(height, row[x].face - FACE_TOP + row[x].edge));
    }
}

void cube_stamp_ghost(Stamp *stamp)
{
    for (int y = 0; y < SPRITE_SIDE; y++) {
        const CubePixel *row = cube_row(y);
        for (int x = 0; x < SPRITE_SIDE; x++)
            if (row[x].face == FACE_NONE)
                stamp_set(stamp, x, y, KEEP, 0);
            else
                stamp_set(stamp, x, y, (uint8_t)~WASH_BITS,
                          row[x].edge ? WASH_GHOST_EDGE : WASH_GHOST);
    }
}

void cube_stamp_floor(Stamp *stamp, Shade left_edge, Shade right_edge)
{
    for (int y = 0; y < SPRITE_SIDE; y++) {
        const CubePixel *row = cube_row(y);
        for (int x = 0; x < SPRITE_SIDE; x++)
            if (row[x].face != FACE_TOP)
                stamp_set(stamp, x, y, KEEP, 0);
            else if (row[x].edge)
                stamp_set(stamp, x, y, 0, x < HALF ? left_edge : right_edge);
            else
                stamp_set(stamp, x, y, 0, SHADE_FLOOR);
    }
}
