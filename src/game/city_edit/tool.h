/* The building tools. A tool is a row in one table and a small file in tools/ that turns a Stroke
 * into a volume of places; its Effect then says what happens to the city there:
 *
 *     Stroke stroke;
 *     stroke_begin(&stroke, tool, &settings, place);
 *     stroke_extend(&stroke, cell);
 *     stroke_apply(&stroke, &city);
 */
#pragma once

#include "game/city_edit/clip.h"
#include "game/stencil.h"

enum { TOOL_COUNT = 14, BRUSH_MAX_SIZE = 16 };

typedef enum {
    EFFECT_BUILD,
    EFFECT_ERASE,
    EFFECT_RAISE,
    EFFECT_LOWER,
    EFFECT_PATTERN,
    EFFECT_CLEAR
} Effect;

/* Which settings a tool heeds. */
typedef enum {
    USES_LAYER = 1 << 0,
    USES_SIZE = 1 << 1,
    USES_HEIGHT = 1 << 2,
    USES_FILLED = 1 << 3,
    USES_PATTERN = 1 << 4,
    USES_STAMP = 1 << 5,
} ToolUses;

/* Each tool keeps its own. */
typedef struct {
    int size;   /* in cells; see size_label */
    int height; /* blocks */
    bool filled;
} ToolOptions;

/* A cell's mirror image is at `sum` minus its coordinate. */
typedef struct {
    bool x, y;
    GridPoint sum;
} Mirror;

#define MIRROR_CENTRED ((GridPoint){CITY_SIDE - 1, CITY_SIDE - 1})

typedef struct {
    ToolOptions options;
    Effect effect;
    uint8_t pattern;
    const Clip *stamp; /* or NULL */
    Mirror mirror;
    uint8_t may_add, may_remove; /* heights */
    uint32_t seed;               /* which maze */
} StrokeSettings;

typedef struct Stroke Stroke;

typedef struct {
    const char *name;
    const char *label, *hint; /* untranslated */
    ToolUses uses;
    const char *size_label; /* untranslated; NULL if the size is a brush's */
    bool makes_walls;       /* unless it is filled */
    ToolOptions defaults;
    Effect effects[2]; /* of the left button and the right */
    /* What Shift does to the end of a drag; NULL for a tool that follows the pointer's path. */
    GridPoint (*snap)(GridPoint from, GridPoint to);
    /* Adds to `volume`, which starts empty. */
    void (*shape)(const Stroke *stroke, const City *city, City *volume);
} Tool;

extern const Tool *const tools[TOOL_COUNT];

/* Only a spacing can be 0. */
int tool_least_size(const Tool *tool);

/* -1 for a name that is no tool's. */
int tool_index(const char *name);

struct Stroke {
    const Tool *tool;
    StrokeSettings settings;
    GridPoint from, to;
    int z;
    bool on_top;   /* it began on a block's top face or the ground, not on a side or in a layer */
    Stencil trail; /* what the brush has passed over */
};

void stroke_begin(Stroke *stroke, const Tool *tool, const StrokeSettings *settings, Voxel from,
                  bool on_top);

/* However far it is, the trail is unbroken. */
void stroke_extend(Stroke *stroke, GridPoint to);

void stroke_apply(const Stroke *stroke, City *city);

/* Translated: why a stroke that is meant to add blocks would add none. Otherwise NULL. */
const char *stroke_hindrance(const Stroke *stroke, const City *city);
