/* Keys files: a line for each tick, naming the Spectrum keys held ("V C SYM"), or "-" for none. */
#pragma once

#include "playtest/held_keys.h"
#include <glib.h>

/* A GArray of KeySet. Blank lines and what follows a # do not count. */
GArray *keys_file_read(GBytes *bytes, GError **error);
GBytes *keys_file_write(const KeySet *ticks, size_t count);
