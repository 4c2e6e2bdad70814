/* SPDX-License-Identifier: 0BSD
 * The television: follows the beam while it is plugged in, so that changes to the border and the
 * screen in mid-frame show where they would. For fast-forward, plug it in for the last frame. */
#pragma once

#include "spectrum/screen.h"
#include "spectrum/spectrum.h"

enum {
    BORDER_WIDTH = 32,
    BORDER_HEIGHT = 24,
    DISPLAY_WIDTH = SCREEN_WIDTH + 2 * BORDER_WIDTH,
    DISPLAY_HEIGHT = SCREEN_HEIGHT + 2 * BORDER_HEIGHT
};

struct Display {
    /* What the beam has drawn: one whole frame after a run that ended with a frame. */
    Colour pixels[DISPLAY_HEIGHT * DISPLAY_WIDTH];
    int beam; /* in cells from the top left, counting those that are out of sight */
};

#if __STDC_HOSTED__
Display *display_new(void);
void display_free(Display *display);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Display, display_free)

/* The pixels of one that display_new made. */
const Picture *display_picture(const Display *display);
#endif

/* Draws the whole picture from memory as it is now, for a machine that is paused or restored. */
void display_refresh(Display *display, const Spectrum *spectrum);

/* For the machine: draws what the beam has passed by `frame_time`, from where it last drew or was
 * put. */
void display_put_beam(Display *display, const Spectrum *spectrum, uint32_t frame_time);
void display_catch_up(Display *display, const Spectrum *spectrum, uint32_t frame_time);
