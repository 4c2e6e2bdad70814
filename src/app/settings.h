/* The user's preferences; data/ has their schema. */
#pragma once

#include <gio/gio.h>

GSettings *fm_settings(void);

/* The ROM that the user chose, or NULL for the system's. */
char *fm_settings_rom_path(void);
