/* PNG files to Pictures and back. Every colour type, depth and interlace is read, as the numbers
 * that the file holds: gamma and colour profiles are ignored. Errors are G_IO_ERROR_INVALID_DATA.
 *
 * The largest picture takes 256 MiB, so an importer measures first, and then either refuses the
 * size or asks png_file_decode_reduced() for just the pixels that it needs. */
#pragma once

#include "render/picture.h"

enum { PNG_FILE_MAX_SIDE = 8192 };

/* Reads only the header. Like the decoders, refuses a side over PNG_FILE_MAX_SIDE. */
gboolean png_file_measure(GBytes *bytes, int *width, int *height, GError **error);

/* A wholly transparent pixel becomes COLOUR_CLEAR. */
Picture *png_file_decode(GBytes *bytes, GError **error);

/* Each pixel is the mean of a `factor` x `factor` square of the file's, so a picture that was
 * scaled up by `factor` comes back exactly. Sides round up. Takes memory only for the result. */
Picture *png_file_decode_reduced(GBytes *bytes, int factor, GError **error);

/* With up to 256 colours, indexed in the fewest bits. */
GBytes *png_file_encode(const Picture *picture);

/* The quickest way: `indices` has a byte for each pixel, with no gap between rows. */
GBytes *png_file_encode_indexed(const uint8_t *indices, int width, int height,
                                const Colour *palette, int colour_count);

/* The same a row at a time, so that the picture is never whole in memory. Closing frees it. */
typedef struct PngRows PngRows;
PngRows *png_rows_open(int width, int height, const Colour *palette, int colour_count);
void png_rows_add(PngRows *rows, const uint8_t *indices, int copies);
GBytes *png_rows_close(PngRows *rows);
