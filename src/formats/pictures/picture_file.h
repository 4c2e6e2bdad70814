/* Reads a picture of any kind, known by its content: PNG, JPEG, GIF, BMP, TIFF or a Spectrum
 * screen. An importer opens it, and then either refuses its size or reads just the pixels that it
 * needs. Gamma and colour profiles are ignored. Reading stops when g_cancellable_get_current() is
 * cancelled. What is wrong with a file is a G_IO_ERROR_INVALID_DATA. */
#pragma once

#include "render/picture.h"
#include <stdbool.h>

/* Besides "png". */
#define PICTURE_FILE_OTHER_EXTENSIONS "jpg jpeg gif bmp tif tiff"

typedef struct PictureKind PictureKind;

typedef struct {
    GBytes *bytes; /* borrowed */
    const PictureKind *kind;
    int width, height; /* when turned upright, as a photo's EXIF data asks */
    bool lossy;        /* its colours are not exact, and it reduces quickest by a power of two */
} PictureFile;

/* A Spectrum screen has none. */
bool picture_file_has_signature(GBytes *bytes);

/* Whether it has a signature, and opens. A Spectrum screen may begin like a picture by chance. */
bool picture_file_is_readable(GBytes *bytes);

/* Refuses a picture that is over the limits. */
gboolean picture_file_open(PictureFile *file, GBytes *bytes, GError **error);

/* The first frame. Each pixel is the mean of a `factor` x `factor` square of the file's, so a
 * picture that was scaled up by `factor` comes back exactly. Sides round up. */
Picture *picture_file_read(const PictureFile *file, int factor, GError **error);

/* The least power of two, as a factor, that leaves no more than `pixels`. */
int picture_file_factor_within(const PictureFile *file, int pixels);
