/* A 16x16 masked picture as the game stores it. The two block pictures take the same form. */
#pragma once

#include "rules/state.h"
#include <stdbool.h>

enum { SPRITE_SIDE = 16, SPRITE_COUNT = 60, LOW_SPRITE_COUNT = 24, BLOCK_PICTURE_COUNT = 2 };

/* The mask bit is worth 2 and the data bit 1. A pixel becomes (old AND mask) OR data. */
typedef enum { PIXEL_PAPER, PIXEL_INK_UNMASKED, PIXEL_CLEAR, PIXEL_INK } Pixel;

typedef struct {
    struct {
        uint8_t mask, data;
    } rows[SPRITE_SIDE][2]; /* left half, right half */
} Sprite;

Pixel sprite_pixel(const Sprite *sprite, int x, int y);
void sprite_set_pixel(Sprite *sprite, int x, int y, Pixel pixel);

/* Frames 68-7F, then DC-FF, have the indices 0-59. Any other frame has -1. */
int sprite_index_of_frame(uint8_t frame);
uint8_t sprite_frame_of_index(int index);

/* The frame that `object` shows in `view`. */
uint8_t sprite_frame_of_object(const Object *object, int view);

/* A block picture is PIXEL_PAPER or PIXEL_INK_UNMASKED in the hexagon, PIXEL_CLEAR outside. */
bool block_hexagon_contains(int x, int y);
