/* Turns any picture into a Spectrum screen. */
#pragma once

#include "render/projection.h"
#include "spectrum/screen.h"

typedef enum {
    DITHER_AUTOMATIC, /* none for artwork in flat colours, and otherwise ordered */
    DITHER_ORDERED,
    DITHER_DIFFUSION,
    DITHER_NONE,
    DITHER_COUNT
} ScreenDither;

#define SCREEN_AREA ((Area){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT})

enum { SCREEN_FIT_MAX_ADJUSTMENT = 100 };

typedef struct {
    Area crop;                /* what is shown, as large as it fits */
    int brightness, contrast; /* 0 changes nothing */
    bool on_white;            /* what lies round the picture and shows through it; else black */
    ScreenDither dither;
} ScreenFit;

/* The middle of a screenshot that has a border, or else the whole of `picture`. */
Area screen_find_crop(const Picture *picture);

/* The largest area of the screen's shape in the middle of `area`. */
Area screen_shaped_crop(Area area);

/* Where on the screen a crop of this shape goes. */
Area screen_shown_area(Area crop);

/* Whether much of a picture with transparency would be lost on black. */
bool screen_needs_white(const Picture *picture);

/* An opaque 256x192 picture. The fit's crop must be within `picture`. */
Picture *screen_frame_picture(const Picture *picture, const ScreenFit *fit);

/* Gives each 8x8 cell of the 256x192 `picture` its best ink and paper. Cells of flat Spectrum
 * colours stay flat, sharp edges are drawn solid, and the rest is dithered. A cell that looks right
 * already keeps its bytes. Beyond `shown` there is only background. */
void screen_fit_cells(const Picture *picture, Area shown, ScreenDither dither,
                      uint8_t screen[SCREEN_SIZE]);
