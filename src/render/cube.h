/* The stamps of the isometric views: a block is a hexagon of three faces. */
#pragma once

#include "render/sheet.h"

typedef enum { FACE_NONE, FACE_TOP, FACE_LEFT, FACE_RIGHT } Face;

Face cube_face(int x, int y);

void cube_stamp_colour(Stamp *stamp, int height);
void cube_stamp_ghost(Stamp *stamp);

/* Only the top face, with a shade for each of its two upper edges. */
void cube_stamp_floor(Stamp *stamp, Shade left_edge, Shade right_edge);
