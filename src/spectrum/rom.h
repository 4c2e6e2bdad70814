/* The Spectrum's ROM. Errors give the cause; the caller names a file that it chose. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { ROM_SIZE = 0x4000 };

typedef struct {
    uint8_t bytes[ROM_SIZE];
} Rom;

/* Reads the ROM at `path`. With NULL it finds one: a 48.rom in a system's spectrum-roms folder,
 * else OpenSE BASIC there. OpenSE is changed in memory to print numbers as Sinclair's ROM does. */
gboolean rom_load(Rom *rom, const char *path, GError **error);

/* The path of the ROM called `name`, such as "opense.rom", in the system's folders, or NULL. */
char *rom_find(const char *name);

/* The ROM that rom_load finds, read once and kept. Any thread may ask. */
const Rom *rom_default(GError **error);

/* Whether it is the 48K ROM of 1982, which other emulators have. */
bool rom_is_sinclairs(const Rom *rom);

/* Whether keywords are typed letter by letter, as in OpenSE BASIC. */
bool rom_spells_keywords(const Rom *rom);
