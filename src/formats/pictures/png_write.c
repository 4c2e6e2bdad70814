#include "formats/pictures/png_file.h"

#include <png.h>
#include <stdbool.h>

/* Pixels are indexed in groups of a fixed size, which the compiler turns into vector code. */
enum { GROUP = 16, QUICK_COLOURS = 4, MAX_COLOURS = 256, HASH_BITS = 10, FASTEST_DEFLATE = 1 };

typedef struct {
    Colour colours[MAX_COLOURS];
    int count;
    uint16_t slots[1 << HASH_BITS]; /* an index plus 1 */
} Palette;

typedef struct {
    png_structp png;
    png_infop info;
} Writer;

/* Adds the colour if it is new. -1 when there is no room. */
static int palette_index(Palette *palette, Colour colour)
{
    unsigned slot = colour * 0x9E3779B1U >> (32 - HASH_BITS);
    for (; palette->slots[slot]; slot = (slot + 1) % G_N_ELEMENTS(palette->slots))
        if (palette->colours[palette->slots[slot] - 1] == colour)
            return palette->slots[slot] - 1;
    if (palette->count == MAX_COLOURS)
        return -1;
    palette->colours[palette->count++] = colour;
    palette->slots[slot] = palette->count;
    return palette->count - 1;
}

/* False unless the whole group is among the palette's first four colours. */
static bool index_quickly(const Palette *palette, const Colour *restrict pixels,
                          uint8_t *restrict indices)
{
    const Colour *colours = palette->colours;
    const Colour first = colours[0], second = colours[1], third = colours[2], fourth = colours[3];
    uint8_t used[QUICK_COLOURS] = {0, 1, 2, 3}, known = 1;
    for (int i = palette->count; i < QUICK_COLOURS; i++)
        used[i] = 0;
    for (int i = 0; i < GROUP; i++) {
        const uint8_t index = (-(pixels[i] == second) & used[1]) |
                              (-(pixels[i] == third) & used[2]) |
                              (-(pixels[i] == fourth) & used[3]);
        indices[i] = index;
        known &= (index != 0) | (pixels[i] == first);
    }
    return known;
}

static bool index_row(Palette *palette, const Colour *pixels, int width, uint8_t *indices)
{
    for (int x = 0; x < width; x += GROUP) {
        if (x + GROUP <= width && index_quickly(palette, pixels + x, indices + x))
            continue;
        for (int i = x; i < MIN(x + GROUP, width); i++) {
            const int index = palette_index(palette, pixels[i]);
            if (index < 0)
                return false;
            indices[i] = index;
        }
    }
    return true;
}

/* Joins each pair of `bits`-bit values into one, in place. */
static void join_pairs(uint8_t *values, int count, int bits)
{
    for (int i = 0; i < count / 2; i += GROUP) {
        uint8_t joined[GROUP];
        const uint8_t *pairs = values + 2 * i;
        for (int j = 0; j < GROUP; j++)
            joined[j] = pairs[2 * j] * (uint8_t)(1 << bits) + pairs[2 * j + 1];
        memcpy(values + i, joined, GROUP);
    }
}

static size_t packed_size(int width, int depth)
{
    return ((size_t)width * depth + 7) / 8;
}

static int padded_width(int width)
{
    return (width / (8 * GROUP) + 1) * 8 * GROUP;
}

/* Packs in place. `indices` has room for the padded width. */
static void pack_row(uint8_t *indices, int width, int depth)
{
    const int padded = padded_width(width);
    memset(indices + width, 0, padded - width);
    for (int bits = depth; bits < 8; bits *= 2)
        join_pairs(indices, padded * depth / bits, bits);
}

static int depth_for(int colour_count)
{
    return colour_count <= 2 ? 1 : colour_count <= 4 ? 2 : colour_count <= 16 ? 4 : 8;
}

/* The rows at `depth` bits a pixel, or NULL as soon as that proves too few. */
static uint8_t *pack_rows(const Picture *picture, Palette *palette, int depth)
{
    const int width = picture->width;
    const size_t stride = packed_size(width, depth);
    g_autofree uint8_t *rows = g_malloc(stride * picture->height);
    g_autofree uint8_t *indices = g_malloc(padded_width(width));
    for (int y = 0; y < picture->height; y++) {
        if (!index_row(palette, picture_row(picture, y), width, indices) ||
            depth_for(palette->count) > depth)
            return NULL;
        pack_row(indices, width, depth);
        memcpy(rows + y * stride, indices, stride);
    }
    return g_steal_pointer(&rows);
}

static void on_write(png_structp png, png_bytep data, size_t size)
{
    g_byte_array_append(png_get_io_ptr(png), data, size);
}

/* With no jump set, libpng aborts on an error, and only a lack of memory can cause one. */
static Writer writer_open(int width, int height, int depth, int type)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    g_assert(info);
    png_set_write_fn(png, g_byte_array_new(), on_write, NULL);
    png_set_compression_level(png, FASTEST_DEFLATE);
    png_set_IHDR(png, info, width, height, depth, type, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    return (Writer){png, info};
}

static Writer writer_open_indexed(int width, int height, const Colour *palette, int count)
{
    const Writer writer = writer_open(width, height, depth_for(count), PNG_COLOR_TYPE_PALETTE);
    png_color colours[MAX_COLOURS];
    png_byte alphas[MAX_COLOURS];
    int alpha_count = 0;
    for (int i = 0; i < count; i++) {
        colours[i] = (png_color){palette[i] >> 16, palette[i] >> 8, palette[i]};
        alphas[i] = palette[i] >> 24;
        if (alphas[i] != 0xFF)
            alpha_count = i + 1;
    }
    png_set_PLTE(writer.png, writer.info, colours, count);
    if (alpha_count > 0)
        png_set_tRNS(writer.png, writer.info, alphas, alpha_count, NULL);
    png_set_check_for_invalid_index(writer.png, 0);
    png_write_info(writer.png, writer.info);
    return writer;
}

static GBytes *writer_close(Writer writer)
{
    GByteArray *file = png_get_io_ptr(writer.png);
    png_write_end(writer.png, NULL);
    png_destroy_write_struct(&writer.png, &writer.info);
    return g_byte_array_free_to_bytes(file);
}

static GBytes *encode_true_colour(const Picture *picture)
{
    const Writer writer = writer_open(picture->width, picture->height, 8, PNG_COLOR_TYPE_RGBA);
    png_set_filter(writer.png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_write_info(writer.png, writer.info);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(writer.png);
    else
        png_set_swap_alpha(writer.png);
    for (int y = 0; y < picture->height; y++)
        png_write_row(writer.png, (png_const_bytep)picture_row(picture, y));
    return writer_close(writer);
}

GBytes *png_file_encode(const Picture *picture)
{
    Palette palette = {0};
    palette_index(&palette, picture->pixels[0]);
    for (int depth = 1; depth <= 8; depth *= 2) {
        g_autofree uint8_t *rows = pack_rows(picture, &palette, depth);
        if (!rows)
            continue;
        const Writer writer =
            writer_open_indexed(picture->width, picture->height, palette.colours, palette.count);
        for (int y = 0; y < picture->height; y++)
            png_write_row(writer.png, rows + y * packed_size(picture->width, depth));
        return writer_close(writer);
    }
    return encode_true_colour(picture);
}

struct PngRows {
    Writer writer;
    int width, depth;
    uint8_t row[];
};

PngRows *png_rows_open(int width, int height, const Colour *palette, int colour_count)
{
    PngRows *rows = g_malloc(sizeof *rows + padded_width(width));
    *rows = (PngRows){writer_open_indexed(width, height, palette, colour_count), width,
                      depth_for(colour_count)};
    return rows;
}

void png_rows_add(PngRows *rows, const uint8_t *indices, int copies)
{
    memcpy(rows->row, indices, rows->width);
    pack_row(rows->row, rows->width, rows->depth);
    while (copies-- > 0)
        png_write_row(rows->writer.png, rows->row);
}

GBytes *png_rows_close(PngRows *rows)
{
    GBytes *file = writer_close(rows->writer);
    g_free(rows);
    return file;
}

GBytes *png_file_encode_indexed(const uint8_t *indices, int width, int height,
                                const Colour *palette, int colour_count)
{
    PngRows *rows = png_rows_open(width, height, palette, colour_count);
    for (int y = 0; y < height; y++)
        png_rows_add(rows, indices + (size_t)y * width, 1);
    return png_rows_close(rows);
}
