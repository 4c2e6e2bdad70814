/* SPDX-License-Identifier: 0BSD
 * A tape as the EAR socket gets it: one pulse after another. formats/tape/pulses.h makes a source
 * of them from a file. */
#pragma once

#include "spectrum/base.h"

typedef struct {
    uint32_t length; /* in T-states; may be 0 */
    bool high;       /* may be as the last pulse was, and then no edge is between them */
    bool stops;      /* the motor, when it ends */
} Pulse;

typedef struct PulseSource PulseSource;

/* The first member of a larger struct. */
struct PulseSource {
    /* Changes `pulse` from the last one, or at first a zeroed one, to the next. False at the end.
     */
    bool (*next)(PulseSource *source, Pulse *pulse);

    /* How much has been given, from 0 to 1. */
    double (*progress)(const PulseSource *source);

    void (*free)(PulseSource *source);

    /* If the next sound is a block of the form that the ROM saves, winds past it and returns its
     * bytes. Optional. */
    const uint8_t *(*take_block)(PulseSource *source, size_t *length);
};

static inline void pulse_source_free(PulseSource *source)
{
    source->free(source);
}
#if __STDC_HOSTED__
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PulseSource, pulse_source_free)
#endif
