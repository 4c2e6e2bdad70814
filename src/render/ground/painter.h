/* Colours the faces that the caster finds, a column at a time. Private to this folder and its
 * tests. */
#pragma once

#include "render/ground/caster.h"

#define WIRE_COLOUR ((Colour)0xFF33FF55)

enum { MIX_FULL = 256 };

/* `amount` of `over`, out of MIX_FULL. */
static inline Colour ground_mix(Colour under, Colour over, unsigned amount)
{
    unsigned rest = MIX_FULL - amount;
    return 0xFF000000 | (((under & 0xFF00FF) * rest + (over & 0xFF00FF) * amount) >> 8 & 0xFF00FF) |
           (((under & 0xFF00) * rest + (over & 0xFF00) * amount) >> 8 & 0xFF00);
}

/* `colour` as it looks through the haze at `depth`. */
Colour ground_hazed(GroundLook look, Colour colour, float depth);

/* What all of a picture's columns share. Threads may share it too. */
typedef struct {
    Camera camera;
    GroundLook look;
    FaceId aim;                              /* FACE_SKY for none */
    Colour lit[SIDE_COUNT][1 + CITY_HEIGHT]; /* from height -1, without haze */
    float *run, *floor_depths;               /* camera_run and camera_floor_depth for each row */
    /* The sky and each level surface look the same all along a row, and so do their seams. */
    Colour *by_row;
    uint8_t *seams_by_row;
} GroundPainter;

void painter_init(GroundPainter *painter, const GroundScene *scene, int width, int height);
void painter_clear(GroundPainter *painter);

/* A face away from its edges, on a ray that falls by `fall`. */
Colour painter_face_colour(const GroundPainter *painter, FaceId face, float depth, float fall);

/* Each array has a place for every row. */
typedef struct {
    Ray ray;
    FaceId *faces; /* may also be read one before its start, and three past its end */
    Colour *colours;
    Span *spans;
} Column;

void painter_fill(const GroundPainter *painter, int x, Column *column);

/* Draws a line wherever a pixel's face is not that of the pixel above it, or to its left. */
void painter_outline(const GroundPainter *painter, Column *column, const Column *left);

float painter_depth(const GroundPainter *painter, const Column *column, int row);
