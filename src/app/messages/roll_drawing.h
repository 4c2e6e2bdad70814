/* The piano roll's geometry and looks. */
#pragma once

#include "game/message_edit/tune.h"
#include <gtk/gtk.h>

enum { ROLL_GUTTER = 40, ROLL_STEP = 16 };

/* The notes that are in sight, from the top. Under them stay the rows of any rest and of noise. */
typedef struct {
    int top_note, notes;
    bool has_rest;
    int height; /* of a row */
} RollRows;

/* Where `length` steps from `start` lie on a pitch's row. */
graphene_rect_t fm_roll_box(RollRows rows, int start, int length, int pitch);
int fm_roll_pitch_at(RollRows rows, double y);
int fm_roll_steps(const GArray *sounds);

/* The names of the pitches stay at `scrolled`. A `progress` below 0 has no playhead. */
void fm_roll_draw(GtkWidget *roll, GtkSnapshot *snapshot, RollRows rows, const Composer *composer,
                  int scrolled, double progress);
