/* A picture read as heights, from 0 for black or transparent to 255 for white. */
#pragma once

#include "render/picture.h"
#include "render/projection.h"

typedef struct {
    int width, height;
    uint8_t *levels;
    int square; /* the whole number that the picture was scaled up by */

    /* A plan is a drawing in two tones. Its lines have the one that there is less of. */
    bool is_plan, is_on_white;
    uint8_t line_level, paper_level;
    double mean_run; /* how many pixels of a row have one tone before the other comes */
} Relief;

/* With `invert`, black is 255. What is transparent is 0 either way. */
Relief *relief_new(const Picture *picture, bool invert);
void relief_free(Relief *relief);

/* The rows of `part` of the relief, when that is scaled to `width` x `height`. Each level is a
 * mean, except that a plan which changes size keeps its two tones and its thin lines. */
uint8_t *relief_scale(const Relief *relief, int width, int height, Area part);
