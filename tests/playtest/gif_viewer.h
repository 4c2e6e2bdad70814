/* Plays a GIF as a browser would. */
#pragma once

#include "playtest/framing.h"

typedef struct GifViewer GifViewer;

/* At its first frame. It must loop, and have no delay that a browser would lengthen. */
GifViewer *gif_viewer_new(GBytes *bytes);
void gif_viewer_free(GifViewer *viewer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GifViewer, gif_viewer_free)

int gif_viewer_count_frames(const GifViewer *viewer);
double gif_viewer_seconds(const GifViewer *viewer);

/* What a frame stores, in the GIF's pixels. */
Area gif_viewer_area(const GifViewer *viewer, int frame);

/* The GIF must show this picture next, and on time. If it is the same as the one before, it must
 * have no frame of its own. */
void gif_viewer_expect(GifViewer *viewer, const Picture *picture, double seconds);
void gif_viewer_expect_end(const GifViewer *viewer);

const Picture *gif_viewer_skip_to_end(GifViewer *viewer);
