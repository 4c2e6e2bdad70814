/* Sound, through SDL. A Speaker holds the device open, which costs CPU even in silence, so keep
 * one only while there is something to hear. With no device it is silent. */
#pragma once

#include "playtest/sound_queue.h"

/* In microseconds: after this, what was written has been heard. */
enum { SPEAKER_DRAIN_TIME = 150000 };

typedef struct Speaker Speaker;

/* Returns at once; the device opens in the background. Freeing may wait for it. */
Speaker *speaker_new(void);
void speaker_free(Speaker *speaker);

/* What it plays from. */
SoundQueue *speaker_queue(Speaker *speaker);

/* Plays a copy of these samples, at SOUND_RATE and the user's volume, in place of any clip that is
 * playing. For the window's thread. */
void speaker_play_clip(const int16_t *samples, size_t count);
void speaker_stop_clip(void);

/* The same for a clip that is made as it plays, on another thread, and ends when `make` returns 0.
 * Takes `source`. */
typedef size_t SpeakerSource(gpointer source, int16_t *samples, size_t count);
void speaker_play_stream(SpeakerSource *make, gpointer source, GDestroyNotify free_source);
