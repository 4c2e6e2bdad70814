/* A message's sounds as a piano roll shows them: end to end, each a step long for each repeat. */
#pragma once

#include "game/message_edit/composer.h"

/* Pitches 0 to 14 are notes. */
enum { PITCH_OF_NOISE = -1 };

typedef struct {
    guint token;
    int start, length, pitch;
} TuneSound;

/* The TuneSounds, in order. */
GArray *tune_sounds(const GArray *tokens);

/* Pitch and length are brought into range. */
MessageToken tune_token(int pitch, int length);

/* These two select the sound. */
void tune_set(Composer *composer, guint token, int pitch, int length);

/* Before sound number `position`; past the last, at the end, but for closing view colours. */
void tune_insert(Composer *composer, guint position, int pitch, int length);
