#pragma once

#include "support/driver.h"

/* The starter game with this much time, as a tape in the test's folder. Returns its path. */
char *write_tape(const char *name, int time);
GameFile *read_tape(const char *path);
int time_in_tape(const char *path);

void edit_time(FmWindow *window, int time);
gboolean is_modified(FmWindow *window);
void activate(FmWindow *window, const char *action, const char *target);
void drop(FmWindow *window, const char *path);
