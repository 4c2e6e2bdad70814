/* Reads every colour type, depth and interlace, as the numbers that the file holds. */
#include "formats/pictures/decoders.h"
#include "formats/pictures/png_file.h"

#include <gio/gio.h>
#include <png.h>

/* Whatever must be freed lives here, since libpng reports errors by longjmp. */
typedef struct {
    png_structp png;
    png_infop info;
    const uint8_t *next;
    size_t left;
    int width, height;
    int factor;
    Reducer *reducer;
    Colour *row;
    GError **error;
} Reader;

static void reader_clear(Reader *reader)
{
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    g_clear_pointer(&reader->reducer, reducer_free);
    g_free(reader->row);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static void on_error(png_structp png, const char *cause)
{
    const Reader *reader = png_get_error_ptr(png);
    picture_file_fail_damaged(cause, reader->error);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *cause)
{
}

static void on_read(png_structp png, png_bytep to, size_t size)
{
    Reader *reader = png_get_io_ptr(png);
    if (size > reader->left) {
        picture_file_fail_cut_off(reader->error);
        png_longjmp(png, 1);
    }
    memcpy(to, reader->next, size);
    reader->next += size;
    reader->left -= size;
}

static void read_header(Reader *reader, GBytes *bytes)
{
    png_structp png = reader->png;
    reader->next = g_bytes_get_data(bytes, &reader->left);
    png_set_read_fn(png, reader, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skips, without inflating them, all chunks but IHDR, PLTE, tRNS, IDAT and IEND. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, reader->info);
    reader->width = png_get_image_width(png, reader->info);
    reader->height = png_get_image_height(png, reader->info);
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

/* Interlaced passes are placed here, not by libpng, which would need the whole picture. */
static void read_pixels(Reader *reader)
{
    ask_for_colours(reader->png);
    png_read_update_info(reader->png, reader->info);
    reader->row = g_new(Colour, reader->width);

    const bool interlaced = png_get_interlace_type(reader->png, reader->info) != PNG_INTERLACE_NONE;
    reader->reducer = reducer_new(reader->width, reader->height, reader->factor,
                                  interlaced ? ROWS_INTERLACED : ROWS_IN_ORDER);
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        const int left = interlaced ? PNG_PASS_START_COL(pass) : 0;
        const int top = interlaced ? PNG_PASS_START_ROW(pass) : 0;
        const int across = interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
        const int down = interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
        for (int y = top; y < reader->height && left < reader->width; y += down) {
            png_read_row(reader->png, (png_bytep)reader->row, NULL);
            reducer_add_row(reader->reducer, reader->row, y, left, across);
            if (g_cancellable_set_error_if_cancelled(g_cancellable_get_current(), reader->error))
                png_longjmp(reader->png, 1);
        }
    }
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

gboolean png_measure(PictureFile *file, GError **error)
{
    g_auto(Reader) reader = {.error = error};
    if (!reader_run(&reader, file->bytes))
        return FALSE;
    file->width = reader.width;
    file->height = reader.height;
    return picture_file_check_size(file, error);
}

Picture *png_decode(const PictureFile *file, int factor, GError **error)
{
    g_auto(Reader) reader = {.factor = factor, .error = error};
    return reader_run(&reader, file->bytes) ? reducer_finish(reader.reducer) : NULL;
}
