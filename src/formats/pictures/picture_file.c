#include "formats/pictures/picture_file.h"

#include "formats/pictures/decoders.h"
#include "formats/pictures/scr_file.h"
#include "formats/signature.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

/* gdk-pixbuf holds every pixel of a BMP or TIFF, so those have the lower limit. */
enum { MAX_SIDE = 100000, MAX_MEGAPIXELS = 500, MAX_MEGAPIXELS_HELD = 150 };

static gboolean scr_measure(PictureFile *file, GError **error)
{
    file->width = SCREEN_WIDTH;
    file->height = SCREEN_HEIGHT;
    return TRUE;
}

static Picture *scr_decode(const PictureFile *file, int factor, GError **error)
{
    g_autoptr(Picture) whole = scr_file_draw(file->bytes);
    g_autoptr(Reducer) reducer = reducer_new(whole->width, whole->height, factor, ROWS_IN_ORDER);
    for (int y = 0; y < whole->height; y++)
        reducer_add_row(reducer, picture_row(whole, y), y, 0, 1);
    return reducer_finish(reducer);
}

static const PictureKind spectrum_screen = {.measure = scr_measure, .decode = scr_decode};

static const PictureKind kinds[] = {
    {"\x89PNG\r\n\x1A\n", png_measure, png_decode, MAX_MEGAPIXELS},
    {"\xFF\xD8\xFF", pixbuf_measure, pixbuf_decode, MAX_MEGAPIXELS, "jpeg", .may_be_turned = true,
     .lossy = true},
    {"GIF8", gif_measure, gif_decode, MAX_MEGAPIXELS},
    {"BM", pixbuf_measure, pixbuf_decode, MAX_MEGAPIXELS_HELD, "bmp"},
    {"II*", pixbuf_measure, pixbuf_decode, MAX_MEGAPIXELS_HELD, "tiff", .may_be_turned = true},
    {"MM", pixbuf_measure, pixbuf_decode, MAX_MEGAPIXELS_HELD, "tiff", .may_be_turned = true},
};

static const PictureKind *kind_by_signature(GBytes *bytes)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (bytes_start_with(bytes, kinds[i].signature))
            return &kinds[i];
    return NULL;
}

bool picture_file_has_signature(GBytes *bytes)
{
    return kind_by_signature(bytes) != NULL;
}

gboolean picture_file_fail_cut_off(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("the file ends before the picture does"));
    return FALSE;
}

gboolean picture_file_fail_damaged(const char *cause, GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("the picture is damaged (%s)"),
                cause);
    return FALSE;
}

gboolean picture_file_check_size(const PictureFile *file, GError **error)
{
    if (MIN(file->width, file->height) < 1) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("the picture has no pixels"));
        return FALSE;
    }
    if (MAX(file->width, file->height) <= MAX_SIDE &&
        (int64_t)file->width * file->height <= file->kind->max_megapixels * INT64_C(1000000))
        return TRUE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("the picture is %d×%d, and the limit for its format is %d megapixels and %d "
                  "pixels a side"),
                file->width, file->height, file->kind->max_megapixels, MAX_SIDE);
    return FALSE;
}

gboolean picture_file_open(PictureFile *file, GBytes *bytes, GError **error)
{
    const PictureKind *kind = kind_by_signature(bytes);
    if (!kind && !scr_file_is_known(bytes)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("this is not a PNG, JPEG, GIF, BMP or TIFF picture"));
        return FALSE;
    }
    *file = (PictureFile){bytes, kind ? kind : &spectrum_screen, .lossy = kind && kind->lossy};
    return file->kind->measure(file, error);
}

Picture *picture_file_read(const PictureFile *file, int factor, GError **error)
{
    return file->kind->decode(file, factor, error);
}

int picture_file_factor_within(const PictureFile *file, int pixels)
{
    int factor = 1;
    while ((int64_t)(file->width / factor) * (file->height / factor) > pixels)
        factor *= 2;
    return factor;
}

bool picture_file_is_readable(GBytes *bytes)
{
    PictureFile file;
    return picture_file_has_signature(bytes) && picture_file_open(&file, bytes, NULL);
}
