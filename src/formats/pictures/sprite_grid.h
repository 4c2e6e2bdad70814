/* Finds the frames in a picture. Its size alone cannot tell one frame at twice the size from four
 * frames, so its pixels decide: the scale is the largest at which no detail is lost. */
#pragma once

#include "formats/pictures/picture_file.h"

/* How many times larger than life the frames are, or 0 with an error. */
int sprite_grid_scale(const PictureFile *file, GError **error);

/* The same for a grid of a known shape, or 0 when the picture has another. */
int sprite_grid_scale_as(const PictureFile *file, int across, int down);

gboolean sprite_grid_refuse_as_too_large(const PictureFile *file, GError **error);
