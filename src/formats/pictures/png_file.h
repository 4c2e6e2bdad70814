/* Pictures to PNG files and back. Importers read through picture_file.h. */
#pragma once

#include "render/picture.h"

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
