/* The one painter. A Scene says what to show; fill in what is needed and leave the rest zero:
 *
 *     const Scene scene = {.city = &game->cities[0], .blocks = game->blocks, .view = 2};
 *     g_autoptr(Picture) picture = scene_picture(&scene, scene_area(&scene), ZOOM_ACTUAL);
 *
 * In the Spectrum look, views 0-3 equal the game's own pixels. For a thumbnail, put the few blocks
 * anywhere in an empty City and paint scene_tight_area() on BACKDROP_CLEAR. */
#pragma once

#include "game/scenery.h"
#include "render/picture.h"
#include "render/projection.h"

typedef enum { LOOK_SPECTRUM, LOOK_COLOUR } Look;

typedef enum {
    BACKDROP_PAPER,
    BACKDROP_CLEAR,
    BACKDROP_LIGHT, /* these two show the city's floor, for editing */
    BACKDROP_DARK
} Backdrop;

/* What becomes of the blocks above the ceiling. */
typedef enum { UPPER_SHOWN, UPPER_GHOSTED, UPPER_HIDDEN } UpperLayers;

/* A sprite that stands in the world. As in a classic level, it replaces the block at its place, and
 * of those that share a place only the last is drawn, unless the scene says otherwise. */
typedef struct {
    Voxel at;
    const Sprite *sprite;
} Figure;

typedef struct FloorMarks FloorMarks;

typedef struct {
    const City *city;
    const Sprite *blocks; /* both block pictures; only the Spectrum look needs them */
    int view;
    Look look;
    Backdrop backdrop;
    bool grid;

    UpperLayers upper;
    int ceiling; /* the highest height that stays solid */

    const Figure *figures;
    int figure_count;
    bool figures_share_places; /* each is drawn over the block and the earlier figures there */

    /* Which of the city's blocks are tinted, as chosen or new, and hatched, as about to go. */
    const City *marked, *doomed;
    /* More blocks, tinted, which are moved by an offset and so may lie beyond the city's edge. */
    const City *floating;
    Voxel floating_offset;

    const FloorMarks *floor_marks; /* see-through marks that a map paints over its tiles */

    /* scene_show_as_game() sets these. */
    const Scenery *scenery; /* the ground and the colours; with NULL, black on plain white */
    int view_top;           /* the y of the view's first line, from which colours are laid */
    bool outlines_figures;
} Scene;

/* Output pixels are `magnify` / `shrink` times as many across as the plane's. One of them is 1,
 * and `shrink` is at most 16. */
typedef struct {
    int magnify, shrink;
} Zoom;

struct FloorMarks {
    City versions; /* a column changes when its marks do, and is never 0 */
    void (*paint)(const FloorMarks *floor_marks, const Scene *scene, Zoom zoom, int x, int y,
                  Picture *picture);
};

#define ZOOM_ACTUAL ((Zoom){1, 1})

/* The zoomed pixels that `area` of the plane touches. */
Area zoom_area(Zoom zoom, Area area);

/* The heights that are drawn solid, as the bits of a column. */
uint8_t scene_solid_heights(const Scene *scene);

/* The area of the plane that a full city would cover, and that this one's blocks and figures do. */
Area scene_area(const Scene *scene);
Area scene_tight_area(const Scene *scene);

/* Fills `picture` from the zoomed plane, starting at its pixel (x, y). Shrinking averages; where
 * it mixes in BACKDROP_CLEAR, the result has premultiplied alpha. */
void scene_paint(const Scene *scene, Zoom zoom, int x, int y, Picture *picture);

/* `area` is in the plane's own pixels. */
Picture *scene_picture(const Scene *scene, Area area, Zoom zoom);

/* A picture of the city from above with a pixel to a cell. */
Picture *scene_minimap(const Scene *scene);

typedef struct {
    Voxel voxel;  /* the block; the ground is the layer at height -1 */
    Voxel normal; /* the step out through the face */
} Hit;

/* The solid block, or else the ground, that a pixel of the plane shows. */
Hit scene_pick(const Scene *scene, int x, int y);
