/* A game's tunes, which are Pro Tracker 3 modules kept byte for byte. They count from 0 here. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* The largest fills a bank of the 128K's memory, with the player. */
enum { TUNE_MAX_COUNT = 16, TUNE_MAX_SIZE = 12800, MUSIC_MAX_SIZE = 40 << 10 };

typedef struct {
    uint16_t sizes[TUNE_MAX_COUNT]; /* 0 past the last */
    uint8_t bytes[MUSIC_MAX_SIZE];  /* one after another */
} Music;

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Module;

static inline Module module_of_bytes(GBytes *bytes)
{
    return (Module){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

int music_count(const Music *music);
Module music_module(const Music *music, int tune);

/* Replaces a tune, or adds one past the last. Fails, changing nothing, for want of room. The module
 * must have been checked, and may not lie in `music`. */
gboolean music_set(Music *music, int tune, Module module, GError **error);

/* The later ones move down. tune_choices.h does that for a whole game. */
void music_remove(Music *music, int tune);
