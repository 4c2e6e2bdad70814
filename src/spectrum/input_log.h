/* SPDX-License-Identifier: 0BSD
 * Everything that a Spectrum read from its ports, frame by frame, which is what a recording holds.
 * It must stay plugged in from the start of the recording to its end.
 *
 * Players disagree on whether an interrupt follows a snapshot, so the log begins, and begins again,
 * only where interrupts are off: at once, or else within a frame. */
#pragma once

#include "spectrum/spectrum.h"

#if __STDC_HOSTED__
/* From one chance of an interrupt to the next. */
typedef struct {
    uint32_t fetches;
    uint32_t reads;
} InputFrame;

/* The frames to come follow on from `spectrum`. */
typedef void (*InputLogBegins)(const Spectrum *spectrum, gpointer data);

struct InputLog {
    GArray *frames;    /* of InputFrame: the finished ones */
    GByteArray *reads; /* theirs in order, then those of the frame under way */
    InputFrame began;  /* the Z80's count and the length of `reads` when that frame began */
    bool waiting;      /* to begin */
    InputLogBegins begins;
    gpointer data;
};

InputLog *input_log_new(InputLogBegins begins, gpointer data);
void input_log_free(InputLog *log);

/* Forgets the frame under way, and begins as soon as it can. */
void input_log_begin(InputLog *log, const Spectrum *spectrum);

InputFrame input_log_frame_so_far(const InputLog *log, const Spectrum *spectrum);
#endif

/* For the machine. */
void input_log_end_frame(InputLog *log, const Spectrum *spectrum);
void input_log_add_read(InputLog *log, uint8_t value);
