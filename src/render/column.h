/* How both projections read a Scene's blocks. */
#pragma once

#include "render/scene.h"

enum { MAJOR_GRID_CELLS = 8 };

typedef enum { STYLE_PLAIN, STYLE_MARKED, STYLE_DOOMED, STYLE_COUNT } BlockStyle;

static inline uint8_t scene_floating_column(const Scene *scene, int x, int y)
{
    if (!scene->floating)
        return 0;
    const Voxel offset = scene->floating_offset;
    return column_shift(city_column(scene->floating, x - offset.x, y - offset.y), offset.z);
}

static inline uint8_t scene_column(const Scene *scene, int x, int y)
{
    return city_column(scene->city, x, y) | scene_floating_column(scene, x, y);
}

/* The style of the blocks `heights` of a cell. */
static inline BlockStyle scene_style(const Scene *scene, int x, int y, uint8_t heights)
{
    if (scene_floating_column(scene, x, y) & heights)
        return STYLE_MARKED;
    if (scene->doomed && city_column(scene->doomed, x, y) & heights)
        return STYLE_DOOMED;
    return scene->marked && city_column(scene->marked, x, y) & heights ? STYLE_MARKED : STYLE_PLAIN;
}

static inline bool scene_has_floor(const Scene *scene)
{
    return scene->grid || scene->backdrop >= BACKDROP_LIGHT;
}

/* Every place where a block can be. */
static inline Box scene_reach(const Scene *scene)
{
    const Voxel offset = {scene->floating_offset.x, scene->floating_offset.y, 0};
    return box_union(BOX_CITY, box_move(BOX_CITY, offset));
}
