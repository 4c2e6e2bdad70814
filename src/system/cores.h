#pragma once

#include <glib.h>

/* Calls work(data, NULL) here and on a few other cores, and returns when those that began have
 * ended. The calls share the work out among themselves, and this one may get all of it. */
void cores_share(GFunc work, gpointer data);
