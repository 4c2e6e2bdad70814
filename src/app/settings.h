/* The user's preferences; data/ has their schema. */
#pragma once

#include <gio/gio.h>

GSettings *fm_settings(void);

/* An action for each of `keys`, which end with NULL. */
void fm_settings_add_actions(GActionMap *actions, const char *const *keys);

/* The ROM that the user chose, or NULL for the system's. */
char *fm_settings_rom_path(void);
