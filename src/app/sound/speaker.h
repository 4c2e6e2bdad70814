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

/* Until the device has opened. False if there is none. */
gboolean speaker_wait(Speaker *speaker);
