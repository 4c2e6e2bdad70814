/* SPDX-License-Identifier: 0BSD
 * The Spectrum's ROMs. Errors give the cause; the caller names a file that it chose. */
#pragma once

#include "spectrum/base.h"

enum { ROM_SIZE = 0x4000 };

typedef struct {
    uint8_t bytes[ROM_SIZE];         /* the 48K's */
    uint8_t pages_128k[2][ROM_SIZE]; /* the editor's and 48K BASIC's; or else `bytes` twice */
} Rom;

/* Without one, a 128K starts in 48K BASIC with its paging unlocked, as after USR 0. */
static inline bool rom_has_128k_editor(const Rom *rom)
{
    for (size_t at = 0; at < ROM_SIZE; at++)
        if (rom->pages_128k[0][at] != rom->pages_128k[1][at])
            return true;
    return false;
}

#if __STDC_HOSTED__
/* Reads a 48K's ROM, a 128K's two in one file, or either of a pair named as 128-0.rom and 128-1.rom
 * are. One machine's ROM serves the other too, unless Sinclair's for that one is in the same
 * folder. With NULL it looks in the system's spectrum-roms folders for Sinclair's, else OpenSE
 * BASIC. OpenSE is changed in memory to print numbers as Sinclair's ROM does. */
gboolean rom_load(Rom *rom, const char *path, GError **error);

/* The path of the ROM called `name`, such as "opense.rom", in the system's folders, or NULL. */
char *rom_find(const char *name);

/* The ROM that rom_load finds, read once and kept. Any thread may ask. */
const Rom *rom_default(GError **error);

/* Whether the 48K's is that of 1982, and the 128K's those of 1986, which other emulators have. */
bool rom_is_sinclairs(const Rom *rom);
bool rom_is_sinclairs_128k(const Rom *rom);

/* Whether keywords are typed letter by letter, as in OpenSE BASIC. */
bool rom_spells_keywords(const uint8_t bytes[ROM_SIZE]);
#endif
