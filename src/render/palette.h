/* The shades that the painter draws in, and their colours. */
#pragma once

#include "render/scene.h"

enum { TONE_COUNT = 4 };

/* The low five bits say what is there, and the others what is laid over it. */
typedef enum {
    SHADE_OUTSIDE,
    SHADE_INK,
    SHADE_PAPER,
    SHADE_FLOOR,
    SHADE_GRID,
    SHADE_MAJOR_GRID,
    SHADE_FIRST_TONE, /* for each height, TONE_COUNT from light to dark */
    SHADE_BITS = 0x1F,

    WASH_GHOST = 0x20,
    WASH_GHOST_EDGE = 0x40,
    WASH_DOOMED = 0x60,
    WASH_BITS = 0x60,
    WASH_MARKED = 0x80
} Shade;

#define SHADE_TONE(height, tone) (SHADE_FIRST_TONE + (height)*TONE_COUNT + (tone))

/* The ground view has these too. */
#define SHADOW_COLOUR ((Colour)0xFF2B1D3F)
#define MARKED_COLOUR ((Colour)0xFF2A7FEF)

enum { PALETTE_SIZE = 256 };

typedef struct {
    Colour colours[PALETTE_SIZE];
} Palette;

const Palette *palette_for(Look look, Backdrop backdrop);

/* That, or else `own` filled in with the scenery's colours. */
const Palette *palette_of_scene(const Scene *scene, Palette *own);
