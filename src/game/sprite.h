/* A 16x16 masked picture as the game stores it. The two block pictures take the same form. */
#pragma once

#include "game/placed.h"
#include "rules/state.h"
#include <stdbool.h>

enum { SPRITE_SIDE = 16, SPRITE_COUNT = 60, LOW_SPRITE_COUNT = 24, BLOCK_PICTURE_COUNT = 2 };

/* The open engine's own frames follow the original's. */
enum { OPEN_SPRITE_COUNT = SPRITE_COUNT + FRAME_EXIT + 1 };

/* The mask bit is worth 2 and the data bit 1. A pixel becomes (old AND mask) OR data. */
typedef enum { PIXEL_PAPER, PIXEL_INK_UNMASKED, PIXEL_CLEAR, PIXEL_INK } Pixel;

typedef struct {
    struct {
        uint8_t mask, data;
    } rows[SPRITE_SIDE][2]; /* left half, right half */
} Sprite;

Pixel sprite_pixel(const Sprite *sprite, int x, int y);
void sprite_set_pixel(Sprite *sprite, int x, int y, Pixel pixel);

/* Frames 68-7F, then DC-FF, have the indices 0-59, and 00-2E have 60-106. Any other frame has
 * -1. */
int sprite_index_of_frame(uint8_t frame);
uint8_t sprite_frame_of_index(int index);

/* -1 for a flip, which is a block or nothing. */
int sprite_index_of_thing(Thing thing);

/* The first of its eight: add 4 for the second step, and (facing + view) % 4. */
int sprite_index_of_chaser(ChaserKind kind);

/* What a frame from SPRITE_COUNT on is in a game that does not store it. */
const Sprite *sprite_default(int index);

/* Gives all those frames their defaults. */
void sprites_set_defaults(Sprite sprites[OPEN_SPRITE_COUNT]);

/* The frame that `object` shows in `view`. */
uint8_t sprite_frame_of_object(const Object *object, int view);

/* A block picture is PIXEL_PAPER or PIXEL_INK_UNMASKED in the hexagon, PIXEL_CLEAR outside. */
bool block_hexagon_contains(int x, int y);
