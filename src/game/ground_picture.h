/* The pattern of bare ground. Every cell of the city has the same, so it repeats 16 pixels to the
 * right, and also 8 to the right and 4 down. */
#pragma once

#include "game/sprite.h"

enum { GROUND_LINES = 4 };

/* All zeros is plain paper. It lies as the first lines of a block's picture do. */
typedef struct {
    uint8_t lines[GROUND_LINES][2]; /* left half, right half; a set bit is ink */
} GroundPicture;

/* Any pixel of the plane, or of a block's picture. */
bool ground_picture_is_ink(const GroundPicture *ground, int x, int y);
void ground_picture_set(GroundPicture *ground, int x, int y, bool is_ink);

void ground_picture_invert(GroundPicture *ground);
bool ground_picture_equal(const GroundPicture *a, const GroundPicture *b);

/* Whether more than half of it is ink. */
bool ground_picture_is_dark(const GroundPicture *ground);

/* A block's picture that is filled with the pattern. */
Sprite ground_picture_sprite(const GroundPicture *ground);

/* Takes each pixel in which `painted` differs from that frame, so a stroke repeats everywhere. */
void ground_picture_take(GroundPicture *ground, const Sprite *painted);

typedef enum {
    GROUND_PLAIN,
    GROUND_DOTTED,
    GROUND_PAVED,
    GROUND_NIGHT,
    GROUND_PRESET_COUNT
} GroundPresetId;

typedef struct {
    const char *name;  /* for files */
    const char *label; /* for people; untranslated */
    GroundPicture picture;
} GroundPreset;

const GroundPreset *ground_preset(GroundPresetId id);

/* GROUND_PRESET_COUNT for any other picture. */
GroundPresetId ground_preset_of(const GroundPicture *ground);
