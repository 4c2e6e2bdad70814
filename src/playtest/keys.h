/* Keys files: a line for each tick, naming the Spectrum keys held ("V C SYM"), or "-" for none. */
#pragma once

#include "rules/rules.h"
#include "spectrum/keyboard.h"
#include <glib.h>

/* A GArray of KeySet. Blank lines and what follows a # do not count. */
GArray *keys_file_read(GBytes *bytes, GError **error);
GBytes *keys_file_write(const KeySet *ticks, size_t count);

/* Between the rules' keys and the machine's. */
KeySet keys_from_held(HeldKeys held);
HeldKeys keys_to_held(KeySet keys);
