/* Saving the running game. Each pauses it and asks for a name. `owner` has the play controls. */
#pragma once

#include <gtk/gtk.h>

void fm_capture_picture(GtkWidget *owner);
void fm_capture_snapshot(GtkWidget *owner);
void fm_capture_recording(GtkWidget *owner);
