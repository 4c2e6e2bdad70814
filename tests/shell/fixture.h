#pragma once

#include "render/picture.h"
#include "support/driver.h"

/* The starter game with this much time, as a tape in the test's folder. Returns its path. */
char *write_tape(const char *name, int time);
GameFile *read_tape(const char *path);
int time_in_tape(const char *path);

void edit_time(FmWindow *window, int time);
gboolean is_modified(FmWindow *window);
void activate(FmWindow *window, const char *action, const char *target);
void drop(FmWindow *window, const char *path);

/* Imports "picture.png" as the part "city" or "screen", and returns the dialog that shows it. The
 * slope is 256x256, and each pixel's grey is its x. */
GtkWidget *import_picture(FmWindow *window, const Picture *picture, const char *part_name);
GtkWidget *import_slope(FmWindow *window, const char *part_name);
