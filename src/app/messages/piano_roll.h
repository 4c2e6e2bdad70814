/* The message's sounds, with time across and pitch up. It must be in a GtkViewport. */
#pragma once

#include "app/messages/message_stage.h"
#include "app/messages/roll_drawing.h"
#include <adwaita.h>

#define FM_TYPE_PIANO_ROLL fm_piano_roll_get_type()
G_DECLARE_FINAL_TYPE(FmPianoRoll, fm_piano_roll, FM, PIANO_ROLL, GtkWidget)

void fm_piano_roll_attach(FmPianoRoll *self, FmMessageEditor *editor, FmMessageStage *stage);

/* For a scroll bar: how many notes lie above those in sight. */
GtkAdjustment *fm_piano_roll_get_pitches(FmPianoRoll *self);

RollRows fm_piano_roll_get_rows(FmPianoRoll *self);
