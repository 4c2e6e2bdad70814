/* Writes an animated GIF that loops, from pictures that are given one after another. Only what
 * changes is stored. Errors are kept until the end. */
#pragma once

#include "render/picture.h"
#include "render/projection.h"

typedef struct GifWriter GifWriter;

/* It shows `area` of each picture, with each pixel `scale` by `scale`. The palette, of fewer than
 * 256 different colours, must hold all that they use. */
GifWriter *gif_writer_new(Area area, int scale, const Colour *palette, int colour_count);
void gif_writer_free(GifWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GifWriter, gif_writer_free)

/* A GIF counts in hundredths of a second, and what is lost in rounding is made up later. Nothing
 * is shown for less than two, since browsers would show that for ten. */
void gif_writer_add(GifWriter *writer, const Picture *picture, double seconds);

/* Once, after at least one picture. */
GBytes *gif_writer_finish(GifWriter *writer, GError **error);
