/* A message's sounds as a piano roll shows them: end to end, each a step long for each repeat. */
#pragma once

#include "game/message_edit/composer.h"

/* Any other pitch is a note. */
enum { PITCH_OF_NOISE = LOWEST_NOTE - 2, PITCH_OF_REST };

typedef struct {
    guint token;
    int start, length, pitch;
} TuneSound;

/* The TuneSounds, in order. */
GArray *tune_sounds(const GArray *tokens);

/* The length is brought into range. */
MessageToken tune_token(int pitch, int length);

/* The pitch `steps` rows up the roll, or down. Below the notes come any rest, and then noise. */
int tune_step_pitch(int pitch, int steps, bool has_all_sounds);

/* These two select the sound. */
void tune_set(Composer *composer, guint token, int pitch, int length);

/* Before sound number `position`; past the last, at the end, but for closing view colours. */
void tune_insert(Composer *composer, guint position, int pitch, int length);
