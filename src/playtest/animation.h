/* Animated GIFs of a Spectrum's screen: every frame as the television shows it, at the machine's
 * own speed. */
#pragma once

#include "formats/pictures/gif_file.h"
#include "playtest/framing.h"
#include "playtest/playtest.h"
#include "playtest/timeline.h"
#include "spectrum/display.h"

enum { ANIMATION_RECENT_FRAMES = 10 * FRAMES_PER_SECOND };

GifWriter *animation_new(Framing framing);

/* After a run to the end of a frame, with `display` plugged in. */
void animation_add_frame(GifWriter *animation, const Display *display, const Spectrum *spectrum);

/* These two play it all through, so call them off the window's thread. */

/* The timeline's last ANIMATION_RECENT_FRAMES whole frames, or as many as it has. */
GBytes *animation_of_recent_past(const Timeline *timeline, Framing framing,
                                 GCancellable *cancellable, GError **error);

/* The lines of a keys file (a GArray of KeySet), played from `start` for as many frames as
 * key_script_count_frames gives. */
GBytes *animation_of_keys(const Playtest *start, const GArray *lines, Framing framing,
                          GCancellable *cancellable, GError **error);
