/* The past of a machine. The Spectrum is deterministic, so this keeps only what was done to it
 * (keys and pokes) and a copy of it every second or so; any frame is found by running on from the
 * copy before it. */
#pragma once

#include "spectrum/spectrum.h"
#include <gio/gio.h>

enum {
    TIMELINE_COPY_FRAMES = 64,
    TIMELINE_COPIES = 320 /* nearly seven minutes */
};

typedef struct Timeline Timeline;

Timeline *timeline_new(const Spectrum *start);
Timeline *timeline_copy(const Timeline *timeline);
void timeline_free(Timeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Timeline, timeline_free)

/* Holds `keys` on the machine from now on. */
void timeline_hold(Timeline *timeline, Spectrum *spectrum, KeySet keys);

/* Notes how the machine now differs from `before`, which is of the same model and time. */
void timeline_note_pokes(Timeline *timeline, const Spectrum *spectrum, const Spectrum *before);

/* Call after each run. */
void timeline_note_run(Timeline *timeline, const Spectrum *spectrum);

/* The frames that can be gone to. */
uint64_t timeline_first_frame(const Timeline *timeline);
uint64_t timeline_last_frame(const Timeline *timeline);

/* Sets `spectrum` to what it was as `frame` began. The last frame gives the latest instant. */
void timeline_seek(const Timeline *timeline, uint64_t frame, Spectrum *spectrum);

/* Runs `spectrum`, which a seek or this has set, to the end of its frame as it ran then. */
void timeline_replay_frame(const Timeline *timeline, Spectrum *spectrum, Display *display);

/* Forgets everything later than `spectrum`, which a seek has set. */
void timeline_cut(Timeline *timeline, const Spectrum *spectrum);

/* An RZX recording from the very start to the end. It plays the run through again,
 * so call it off the window's thread, on a copy. */
GBytes *timeline_record(const Timeline *timeline, GCancellable *cancellable, GError **error);
