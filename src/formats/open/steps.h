/* Writes the steps of engine/screens.h. */
#pragma once

#include "engine/screens.h"
#include "game/look/layout.h"
#include <glib.h>

typedef GByteArray Steps;

void steps_add(Steps *steps, Step step, int first, int second);

static inline void steps_set(Steps *steps, PenSetting setting, int value)
{
    steps_add(steps, STEP_SET, setting, value);
}

/* Moves to a cell. */
void steps_at(Steps *steps, int row, int column);

void steps_scale(Steps *steps, int wide, int tall);

/* Gives the pen `ink`, and so many cells from its own that attribute. */
void steps_colour(Steps *steps, uint8_t ink, int rows, int columns);

void steps_letters(Steps *steps, const char *text);
void steps_text(Steps *steps, uint8_t ink, const char *text);
void steps_picture(Steps *steps, const Sprite *picture);

/* A box with round corners, in pixels. The pen stays. */
void steps_box(Steps *steps, int width, int height);

/* The steps between these two are taken on a STEP_IF_ condition. */
guint steps_if(Steps *steps, Step condition, int value);
void steps_end_if(Steps *steps, guint begun);
