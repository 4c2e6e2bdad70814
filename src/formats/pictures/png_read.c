#include "formats/pictures/png_file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <png.h>
#include <stdbool.h>

enum { SIGNATURE_SIZE = 8 };

/* Colours weighted by their alpha, so that what cannot be seen does not tint a mean. */
typedef struct {
    uint64_t alpha, red, green, blue;
} Sum;

/* Whatever must be freed lives here, since libpng reports errors by longjmp. */
typedef struct {
    png_structp png;
    png_infop info;
    const uint8_t *next;
    size_t left;
    int width, height;
    int factor;
    Picture *picture;
    Colour *row;
    Sum *sums;
    GError **error;
} Reader;

static void reader_clear(Reader *reader)
{
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    g_clear_pointer(&reader->picture, picture_free);
    g_free(reader->row);
    g_free(reader->sums);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

G_GNUC_PRINTF(2, 3) G_NORETURN static void fail(png_structp png, const char *format, ...)
{
    const Reader *reader = png_get_error_ptr(png);
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(reader->error,
                      g_error_new_valist(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
    va_end(arguments);
    png_longjmp(png, 1);
}

static void on_error(png_structp png, const char *cause)
{
    fail(png, _("the picture is damaged (%s)"), cause);
}

static void on_warning(png_structp png, const char *cause)
{
}

static void on_read(png_structp png, png_bytep to, size_t size)
{
    Reader *reader = png_get_io_ptr(png);
    if (size > reader->left)
        fail(png, _("the file ends before the picture does"));
    memcpy(to, reader->next, size);
    reader->next += size;
    reader->left -= size;
}

static gboolean has_signature(GBytes *bytes)
{
    const uint8_t *signature = g_bytes_get_region(bytes, 1, 0, SIGNATURE_SIZE);
    return signature && png_sig_cmp(signature, 0, SIGNATURE_SIZE) == 0;
}

static void read_header(Reader *reader, GBytes *bytes)
{
    png_structp png = reader->png;
    if (!has_signature(bytes))
        fail(png, _("this is not a PNG picture"));
    reader->next = g_bytes_get_data(bytes, &reader->left);
    png_set_read_fn(png, reader, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips, without inflating them, all chunks but IHDR, PLTE, tRNS, IDAT and IEND. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, reader->info);
    reader->width = png_get_image_width(png, reader->info);
    reader->height = png_get_image_height(png, reader->info);
    if (MAX(reader->width, reader->height) > PNG_FILE_MAX_SIDE)
        fail(png, _("the picture is %d×%d, and the limit is %d×%d"), reader->width, reader->height,
             PNG_FILE_MAX_SIDE, PNG_FILE_MAX_SIDE);
}

static void ask_for_colours(png_structp png)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN) {
        png_set_bgr(png);
        png_set_filler(png, 0xFF, PNG_FILLER_AFTER);
    } else {
        png_set_swap_alpha(png);
        png_set_filler(png, 0xFF, PNG_FILLER_BEFORE);
    }
}

/* Takes the row just read: the pixels of row `y` at `x`, `x + step` and so on. */
static void take_row(const Reader *reader, int y, int x, int step)
{
    const Colour *from = reader->row;
    const int factor = reader->factor, width = reader->width;
    if (factor == 1) {
        for (Colour *to = picture_row(reader->picture, y); x < width; x += step, from++)
            to[x] = *from >> 24 ? *from : COLOUR_CLEAR;
        return;
    }
    Sum *sum = reader->sums + (size_t)(y / factor) * reader->picture->width;
    for (int end = factor; x < width; end += factor, sum++) {
        Sum part = *sum;
        for (; x < MIN(end, width); x += step, from++) {
            const uint32_t alpha = *from >> 24;
            part.alpha += alpha;
            part.red += alpha * (*from >> 16 & 0xFF);
            part.green += alpha * (*from >> 8 & 0xFF);
            part.blue += alpha * (*from & 0xFF);
        }
        *sum = part;
    }
}

static Colour mean(const Sum *sum, uint64_t count)
{
    const uint64_t weight = sum->alpha, half = weight / 2, alpha = (weight + count / 2) / count;
    if (alpha == 0)
        return COLOUR_CLEAR;
    return alpha << 24 | (sum->red + half) / weight << 16 | (sum->green + half) / weight << 8 |
           (sum->blue + half) / weight;
}

static void take_means(const Reader *reader)
{
    const int factor = reader->factor;
    const Sum *sum = reader->sums;
    Colour *to = reader->picture->pixels;
    for (int y = 0; y < reader->height; y += factor)
        for (int x = 0; x < reader->width; x += factor)
            *to++ = mean(sum++, MIN(factor, reader->width - x) * MIN(factor, reader->height - y));
}

/* Interlaced passes are placed here, not by libpng, which would need the whole picture. */
static void read_pixels(Reader *reader)
{
    const int factor = reader->factor;
    const int width = (reader->width + factor - 1) / factor;
    const int height = (reader->height + factor - 1) / factor;
    ask_for_colours(reader->png);
    png_read_update_info(reader->png, reader->info);
    reader->row = g_new(Colour, reader->width);
    reader->picture = picture_new(width, height);
    if (factor > 1)
        reader->sums = g_new0(Sum, (size_t)width * height);

    const bool interlaced = png_get_interlace_type(reader->png, reader->info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        const int left = interlaced ? PNG_PASS_START_COL(pass) : 0;
        const int top = interlaced ? PNG_PASS_START_ROW(pass) : 0;
        const int across = interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
        const int down = interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
        for (int y = top; y < reader->height && left < reader->width; y += down) {
            png_read_row(reader->png, (png_bytep)reader->row, NULL);
            take_row(reader, y, left, across);
        }
    }
    if (factor > 1)
        take_means(reader);
}

/* Stops after the header when the factor is 0. */
static gboolean reader_run(Reader *reader, GBytes *bytes)
{
    reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader, on_error, on_warning);
    reader->info = png_create_info_struct(reader->png);
    g_assert(reader->info);
    if (setjmp(png_jmpbuf(reader->png)))
        return FALSE;
    read_header(reader, bytes);
    if (reader->factor > 0)
        read_pixels(reader);
    return TRUE;
}

gboolean png_file_measure(GBytes *bytes, int *width, int *height, GError **error)
{
    g_auto(Reader) reader = {.error = error};
    if (!reader_run(&reader, bytes))
        return FALSE;
    *width = reader.width;
    *height = reader.height;
    return TRUE;
}

Picture *png_file_decode_reduced(GBytes *bytes, int factor, GError **error)
{
    g_auto(Reader) reader = {.factor = factor, .error = error};
    return reader_run(&reader, bytes) ? g_steal_pointer(&reader.picture) : NULL;
}

Picture *png_file_decode(GBytes *bytes, GError **error)
{
    return png_file_decode_reduced(bytes, 1, error);
}
