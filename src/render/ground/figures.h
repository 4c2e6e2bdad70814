/* People and ants as upright sprites, a cell wide, that turn to face the eye. Private to this
 * folder. */
#pragma once

#include "render/ground/painter.h"

typedef struct {
    const Sprite *sprite;
    float depth;
    float left, top, pixel; /* in the picture; `pixel` is the size of one of the sprite's */
} Billboard;

/* Those in front of the eye, the farthest first. */
typedef struct {
    Billboard boards[CROWD_LIMIT];
    int count;
} Billboards;

void billboards_place(Billboards *boards, const GroundScene *scene, const Camera *camera);
void billboards_draw(const Billboards *boards, const GroundPainter *painter, int x, Column *column);
