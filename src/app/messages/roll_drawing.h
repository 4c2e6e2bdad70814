/* The piano roll's geometry and looks. */
#pragma once

#include "game/message_edit/tune.h"
#include <gtk/gtk.h>

enum { ROLL_GUTTER = 40, ROLL_STEP = 16, ROLL_ROWS = NOTE_COUNT + 1 };

/* Where `length` steps from `start` lie on a pitch's row. */
graphene_rect_t fm_roll_box(GtkWidget *roll, int start, int length, int pitch);
int fm_roll_pitch_at(GtkWidget *roll, double y);
int fm_roll_steps(const GArray *sounds);

/* The names of the pitches stay at `scrolled`. A `progress` below 0 has no playhead. */
void fm_roll_draw(GtkWidget *roll, GtkSnapshot *snapshot, const Composer *composer, int scrolled,
                  double progress);
