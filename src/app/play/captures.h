/* Saving the running game, and proofs. */
#pragma once

#include "app/files.h"
#include "game/spot.h"

/* Each pauses the game and asks for a name. `owner` has the play controls. */
void fm_capture_picture(GtkWidget *owner);
void fm_capture_animation(GtkWidget *owner);
void fm_capture_snapshot(GtkWidget *owner);
void fm_capture_recording(GtkWidget *owner);

/* For any `owner` in a document's window: asking for the name of a proof's GIF, and making it from
 * the proof's keys (a GArray of KeySet, which is taken). */
void fm_capture_ask_for_proof(GtkWidget *owner, SpotId id, FmFileChosen *chosen);
void fm_capture_proof(GtkWidget *owner, GFile *file, SpotId id, GArray *keys);
