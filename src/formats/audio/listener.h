/* Turns the pulses that the ROM saves back into blocks. It measures whole cycles, so polarity and
 * a lopsided wave do not matter, and it follows the tape's speed as that drifts. */
#pragma once

#include "formats/tape/blocks.h"
#include "spectrum/pulses.h"

typedef enum { HEARING_PILOT, HEARING_SYNC, HEARING_FIRST_HALF, HEARING_SECOND_HALF } Hearing;

/* Lengths are in T-states. */
typedef struct {
    GByteArray *tape; /* a TAP of the blocks so far */
    size_t sound_bytes;
    double fault_time; /* when a block was first bad or missing, or below zero */
    bool has_program;  /* or its header, at least */

    Hearing hearing;
    double time;
    float previous; /* the last pulse */
    float stretch;  /* how much longer than the ROM's the pulses are */
    int pilot_pulses;
    size_t expected; /* the next block's length, by the header before it, or 0 */
    size_t bit_count;
    uint8_t block[G_MAXUINT16];
} Listener;

/* Hears `pulses` to their end. */
Listener *listener_hear(PulseSource *pulses, GCancellable *cancellable);
void listener_free(Listener *listener);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listener, listener_free)
