/* Plays one clip at a time, such as a note or a tune that is being edited. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* Plays a copy of these samples, at SOUND_RATE and the user's volume, in place of any clip that is
 * playing. For the window's thread. */
void audition_samples(const int16_t *samples, size_t count);
void audition_stop(void);

/* The same for a clip that is made as it plays, on another thread, and ends when `make` returns 0.
 * Takes `source`. */
typedef size_t AuditionSource(gpointer source, int16_t *samples, size_t count);
void audition_stream(AuditionSource *make, gpointer source, GDestroyNotify free_source);
