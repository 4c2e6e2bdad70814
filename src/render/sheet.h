/* What the painter draws on: a byte for each pixel, which a Palette turns into a colour. A Stamp
 * goes on as the game's sprites do, (old AND mask) OR data, but sixteen pixels at a time. */
#pragma once

#include "render/palette.h"

typedef uint8_t StampRow __attribute__((vector_size(SPRITE_SIDE), aligned(1), may_alias));

typedef struct {
    StampRow mask[SPRITE_SIDE], data[SPRITE_SIDE];
} Stamp;

/* Keeps the bits `mask` of what is behind a pixel. */
static inline void stamp_set(Stamp *stamp, int x, int y, uint8_t mask, uint8_t data)
{
    stamp->mask[y][x] = mask;
    stamp->data[y][x] = data;
}

void stamp_from_sprite(Stamp *stamp, const Sprite *sprite);

/* Gives the pixels that `stamp` covers a wash. WASH_DOOMED goes on in stripes. */
void stamp_wash(Stamp *stamp, Shade wash);

typedef struct {
    Area area; /* of the plane */
    size_t stride;
    uint8_t *memory; /* has a stamp's margin all round, so that stamps need no clipping */
} Sheet;

/* Paints `area` of the plane onto a new sheet. */
Sheet *sheet_new(const Scene *scene, Area area);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* The pixel (x, y) of the plane, and those to its right. */
static inline uint8_t *sheet_at(const Sheet *sheet, int x, int y)
{
    return sheet->memory + (y - sheet->area.y + SPRITE_SIDE) * sheet->stride +
           (x - sheet->area.x + SPRITE_SIDE);
}

/* The stamp must overlap the sheet's area. */
static inline void sheet_stamp(Sheet *sheet, const Stamp *stamp, int x, int y)
{
    const size_t stride = sheet->stride;
    uint8_t *pixels = sheet_at(sheet, x, y);
    for (int row = 0; row < SPRITE_SIDE; row++, pixels += stride)
        *(StampRow *)pixels = (*(StampRow *)pixels & stamp->mask[row]) | stamp->data[row];
}

/* Does nothing when the figure is off the sheet. */
void sheet_draw_figure(Sheet *sheet, const Scene *scene, const Figure *figure);
