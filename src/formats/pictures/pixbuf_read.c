/* The pictures that gdk-pixbuf reads for us. */
#include "formats/pictures/decoders.h"

#include "formats/late_library.h"
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

/* clang-format off */
#define FUNCTIONS(X) \
    X(gdk_pixbuf_apply_embedded_orientation) X(gdk_pixbuf_get_height) X(gdk_pixbuf_get_n_channels) \
    X(gdk_pixbuf_get_option) X(gdk_pixbuf_get_rowstride) X(gdk_pixbuf_get_width) \
    X(gdk_pixbuf_loader_close) X(gdk_pixbuf_loader_get_pixbuf) X(gdk_pixbuf_loader_new_with_type) \
    X(gdk_pixbuf_loader_set_size) X(gdk_pixbuf_loader_write) X(gdk_pixbuf_read_pixels)
/* clang-format on */
LATE_LIBRARY(libpixbuf, LIBGDK_PIXBUF_SONAME, FUNCTIONS)

enum { PIECE_SIZE = 1 << 16, MAX_JPEG_SHRINK = 8, FIRST_SIDEWAYS_ORIENTATION = 5 };

typedef enum { STAGE_START, STAGE_SIZE, STAGE_ORIENTATION, STAGE_PIXELS } Stage;

typedef struct {
    PictureFile file; /* with the sides as they are stored */
    int shrink;       /* what a JPEG's sides are divided by as it is decoded */
    Stage wanted, reached;
    int64_t rows;
    GError *bad_size;
} Load;

static void on_size(GdkPixbufLoader *loader, int width, int height, Load *load)
{
    if (load->reached >= STAGE_SIZE)
        return;
    load->reached = STAGE_SIZE;
    load->file.width = width;
    load->file.height = height;
    /* A size of nothing stops the loader before it takes memory. */
    if (!picture_file_check_size(&load->file, &load->bad_size) || load->wanted == STAGE_SIZE)
        libpixbuf.gdk_pixbuf_loader_set_size(loader, 0, 0);
    else
        libpixbuf.gdk_pixbuf_loader_set_size(loader, (width + load->shrink - 1) / load->shrink,
                                             (height + load->shrink - 1) / load->shrink);
}

static void on_prepared(GdkPixbufLoader *loader, Load *load)
{
    load->reached = STAGE_ORIENTATION;
}

static void on_rows(GdkPixbufLoader *loader, int x, int y, int width, int height, Load *load)
{
    load->rows += height;
}

/* Gives the loader as much of the file as `wanted` needs. What it has then goes in `pixbuf`. */
static gboolean load_run(Load *load, GdkPixbuf **pixbuf, GError **error)
{
    if (!libpixbuf_load(error))
        return FALSE;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GdkPixbufLoader) loader =
        libpixbuf.gdk_pixbuf_loader_new_with_type(load->file.kind->pixbuf_type, &cause);
    if (!loader) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause->message);
        return FALSE;
    }
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), load);
    g_signal_connect(loader, "area-prepared", G_CALLBACK(on_prepared), load);
    g_signal_connect(loader, "area-updated", G_CALLBACK(on_rows), load);

    GCancellable *cancellable = g_cancellable_get_current();
    size_t size;
    const uint8_t *data = g_bytes_get_data(load->file.bytes, &size);
    for (size_t at = 0; at < size && load->reached < load->wanted; at += PIECE_SIZE)
        if (load->bad_size || g_cancellable_is_cancelled(cancellable) ||
            !libpixbuf.gdk_pixbuf_loader_write(loader, data + at, MIN(PIECE_SIZE, size - at),
                                               &cause))
            break;

    /* Closing makes up the rows that a cut-off JPEG lacks, and leaves a BMP's unset. A TIFF has not
     * even been begun. */
    GdkPixbuf *begun = cause ? NULL : libpixbuf.gdk_pixbuf_loader_get_pixbuf(loader);
    bool cut_off = begun && load->rows < libpixbuf.gdk_pixbuf_get_height(begun);
    if (!libpixbuf.gdk_pixbuf_loader_close(loader, cause ? NULL : &cause) && begun)
        cut_off = true;
    GdkPixbuf *loaded = libpixbuf.gdk_pixbuf_loader_get_pixbuf(loader);
    if (loaded && !cause && !cut_off)
        load->reached = STAGE_PIXELS;

    if (g_cancellable_set_error_if_cancelled(cancellable, error)) {
        g_clear_error(&load->bad_size);
        return FALSE;
    }
    if (load->bad_size) {
        g_propagate_error(error, load->bad_size);
        return FALSE;
    }
    if (load->reached >= load->wanted) {
        g_set_object(pixbuf, loaded);
        return TRUE;
    }
    return cause && !cut_off ? picture_file_fail_damaged(cause->message, error)
                             : picture_file_fail_cut_off(error);
}

/* Only libjpeg can leave detail out as it decodes: by 2, 4 or 8. */
static int shrink_for(const PictureFile *file, int factor)
{
    int shrink = file->lossy ? MAX_JPEG_SHRINK : 1;
    while (factor % shrink != 0)
        shrink /= 2;
    return shrink;
}

gboolean pixbuf_measure(PictureFile *file, GError **error)
{
    Load load = {*file, shrink_for(file, MAX_JPEG_SHRINK),
                 file->kind->may_be_turned ? STAGE_ORIENTATION : STAGE_SIZE};
    g_autoptr(GdkPixbuf) pixbuf = NULL;
    if (!load_run(&load, &pixbuf, error))
        return FALSE;
    const char *orientation =
        pixbuf ? libpixbuf.gdk_pixbuf_get_option(pixbuf, "orientation") : NULL;
    const bool sideways =
        orientation && g_ascii_string_to_unsigned(orientation, 10, FIRST_SIDEWAYS_ORIENTATION,
                                                  FIRST_SIDEWAYS_ORIENTATION + 3, NULL, NULL);
    file->width = sideways ? load.file.height : load.file.width;
    file->height = sideways ? load.file.width : load.file.height;
    return TRUE;
}

static Picture *reduce(const GdkPixbuf *pixbuf, int factor)
{
    const int width = libpixbuf.gdk_pixbuf_get_width(pixbuf),
              height = libpixbuf.gdk_pixbuf_get_height(pixbuf);
    const int channels = libpixbuf.gdk_pixbuf_get_n_channels(pixbuf);
    g_autoptr(Reducer) reducer = reducer_new(width, height, factor, ROWS_IN_ORDER);
    g_autofree Colour *row = g_new(Colour, width);
    for (int y = 0; y < height; y++) {
        const uint8_t *from = libpixbuf.gdk_pixbuf_read_pixels(pixbuf) +
                              (size_t)y * libpixbuf.gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, from += channels)
            row[x] = (Colour)(channels == 4 ? from[3] : 0xFF) << 24 | from[0] << 16 | from[1] << 8 |
                     from[2];
        reducer_add_row(reducer, row, y, 0, 1);
    }
    return reducer_finish(reducer);
}

Picture *pixbuf_decode(const PictureFile *file, int factor, GError **error)
{
    Load load = {*file, shrink_for(file, factor), STAGE_PIXELS};
    g_autoptr(GdkPixbuf) stored = NULL;
    if (!load_run(&load, &stored, error))
        return NULL;
    g_autoptr(GdkPixbuf) upright = libpixbuf.gdk_pixbuf_apply_embedded_orientation(stored);
    Picture *picture = upright ? reduce(upright, factor / load.shrink) : NULL;
    /* Importers rely on the sides that they were told. */
    if (picture && picture->width == (file->width + factor - 1) / factor &&
        picture->height == (file->height + factor - 1) / factor)
        return picture;
    g_clear_pointer(&picture, picture_free);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("the picture is not of the size that its header gives"));
    return NULL;
}
