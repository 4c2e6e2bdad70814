/* The first frame of a GIF, a row at a time. */
#include "formats/pictures/decoders.h"

#include <gif_lib.h>
#include <gio/gio.h>
#include <string.h>

enum { PALETTE_SIZE = 256, GRAPHICS_CONTROL_SIZE = 4 };

typedef struct {
    GBytes *bytes;
    size_t at;
    bool cut_off;
    GifFileType *gif;
} Reader;

static void reader_clear(Reader *reader)
{
    if (reader->gif)
        DGifCloseFile(reader->gif, NULL);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reader, reader_clear)

static int on_read(GifFileType *gif, GifByteType *to, int count)
{
    Reader *reader = gif->UserData;
    const uint8_t *from = g_bytes_get_region(reader->bytes, 1, reader->at, count);
    if (!from) {
        reader->cut_off = true;
        return 0;
    }
    memcpy(to, from, count);
    reader->at += count;
    return count;
}

static gboolean fail(const Reader *reader, int cause, GError **error)
{
    return reader->cut_off ? picture_file_fail_cut_off(error)
                           : picture_file_fail_damaged(GifErrorString(cause), error);
}

static gboolean reader_open(Reader *reader, GError **error)
{
    int cause;
    reader->gif = DGifOpen(reader, on_read, &cause);
    return reader->gif || fail(reader, cause, error);
}

static bool read_extension(GifFileType *gif, GraphicsControlBlock *control)
{
    int code;
    GifByteType *block;
    if (!DGifGetExtension(gif, &code, &block))
        return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block)
        DGifExtensionToGCB(MIN(block[0], GRAPHICS_CONTROL_SIZE), block + 1, control);
    while (block)
        if (!DGifGetExtensionNext(gif, &block))
            return false;
    return true;
}

/* Reads up to the frame's pixels. */
static gboolean find_frame(Reader *reader, Colour palette[PALETTE_SIZE], GError **error)
{
    GifFileType *gif = reader->gif;
    GraphicsControlBlock control = {.TransparentColor = NO_TRANSPARENT_COLOR};
    GifRecordType record;
    do {
        if (!DGifGetRecordType(gif, &record) ||
            (record == EXTENSION_RECORD_TYPE && !read_extension(gif, &control)))
            return fail(reader, gif->Error, error);
    } while (record == EXTENSION_RECORD_TYPE);
    if (record != IMAGE_DESC_RECORD_TYPE)
        return fail(reader, D_GIF_ERR_NO_IMAG_DSCR, error);
    gif->Error = D_GIF_ERR_IMAGE_DEFECT; /* it names no cause for some faults */
    if (!DGifGetImageDesc(gif))
        return fail(reader, gif->Error, error);

    /* With no palette at all, the format suggests black and white. */
    for (int i = 0; i < PALETTE_SIZE; i++)
        palette[i] = i == 1 ? COLOUR_PAPER : COLOUR_INK;
    const ColorMapObject *map = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    for (int i = 0; map && i < map->ColorCount; i++)
        palette[i] =
            COLOUR_INK | map->Colors[i].Red << 16 | map->Colors[i].Green << 8 | map->Colors[i].Blue;
    if (control.TransparentColor != NO_TRANSPARENT_COLOR)
        palette[control.TransparentColor] = COLOUR_CLEAR;
    return TRUE;
}

/* A frame need not fill its picture, nor keep inside it. */
static gboolean read_rows(Reader *reader, const Colour palette[PALETTE_SIZE], Reducer *reducer,
                          GError **error)
{
    typedef struct {
        int first, step;
    } Pass;
    static const Pass in_order[] = {{0, 1}, {0}},
                      interlaced[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0}};
    GifFileType *gif = reader->gif;
    const GifImageDesc *frame = &gif->Image;
    g_autofree GifPixelType *indices = g_new(GifPixelType, frame->Width);
    g_autofree Colour *clear = g_new(Colour, gif->SWidth);
    for (int x = 0; x < gif->SWidth; x++)
        clear[x] = COLOUR_CLEAR;
    g_autofree Colour *row = g_memdup2(clear, gif->SWidth * sizeof *clear);

    for (int y = 0; y < MIN(frame->Top, gif->SHeight); y++)
        reducer_add_row(reducer, clear, y, 0, 1);
    for (const Pass *pass = frame->Interlace ? interlaced : in_order; pass->step; pass++)
        for (int y = pass->first; y < frame->Height; y += pass->step) {
            if (g_cancellable_set_error_if_cancelled(g_cancellable_get_current(), error))
                return FALSE;
            if (!DGifGetLine(gif, indices, frame->Width))
                return fail(reader, gif->Error, error);
            for (int x = 0; x < MIN(frame->Width, gif->SWidth - frame->Left); x++)
                row[frame->Left + x] = palette[indices[x]];
            if (frame->Top + y < gif->SHeight)
                reducer_add_row(reducer, row, frame->Top + y, 0, 1);
        }
    for (int y = frame->Top + frame->Height; y < gif->SHeight; y++)
        reducer_add_row(reducer, clear, y, 0, 1);
    return TRUE;
}

gboolean gif_measure(PictureFile *file, GError **error)
{
    g_auto(Reader) reader = {file->bytes};
    if (!reader_open(&reader, error))
        return FALSE;
    file->width = reader.gif->SWidth;
    file->height = reader.gif->SHeight;
    return picture_file_check_size(file, error);
}

Picture *gif_decode(const PictureFile *file, int factor, GError **error)
{
    g_auto(Reader) reader = {file->bytes};
    Colour palette[PALETTE_SIZE];
    if (!reader_open(&reader, error) || !find_frame(&reader, palette, error))
        return NULL;
    const GifImageDesc *frame = &reader.gif->Image;
    if (!picture_file_check_size(&(PictureFile){NULL, file->kind, frame->Width, frame->Height},
                                 error))
        return NULL;
    g_autoptr(Reducer) reducer = reducer_new(file->width, file->height, factor,
                                             frame->Interlace ? ROWS_INTERLACED : ROWS_IN_ORDER);
    return read_rows(&reader, palette, reducer, error) ? reducer_finish(reducer) : NULL;
}
