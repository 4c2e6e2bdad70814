/* Everything that a Spectrum read from its ports, frame by frame, which is what a recording holds.
 * It must stay plugged in from the start of the recording to its end. */
#pragma once

#include "spectrum/spectrum.h"

/* From one chance of an interrupt to the next. */
typedef struct {
    uint32_t fetches;
    uint32_t reads;
} InputFrame;

struct InputLog {
    GArray *frames;    /* of InputFrame: the finished ones */
    GByteArray *reads; /* theirs in order, then those of the frame under way */
    InputFrame began;  /* the Z80's count and the length of `reads` when that frame began */
};

InputLog *input_log_new(const Spectrum *spectrum);
void input_log_free(InputLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(InputLog, input_log_free)

InputFrame input_log_frame_so_far(const InputLog *log, const Spectrum *spectrum);

/* Forgets the frame under way, and begins one from `spectrum`. */
void input_log_restart_frame(InputLog *log, const Spectrum *spectrum);

/* For the machine. */
void input_log_end_frame(InputLog *log, const Spectrum *spectrum);
void input_log_add_read(InputLog *log, uint8_t value);
