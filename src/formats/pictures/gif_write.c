#include "formats/pictures/gif_file.h"

#include <gif_lib.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

enum {
    SHORTEST_DELAY = 2,
    LONGEST_DELAY = 60000, /* of the 65,535 that the field can hold */
    SHORTEST_KEPT = 16,    /* pixels; gives the smallest files of play */
    MOST_COLOURS = 256,
    MOST_BYTES = 1 << 30
};

struct GifWriter {
    GifFileType *gif;
    GByteArray *bytes;
    bool too_large;
    Area area;
    int scale;
    Colour palette[MOST_COLOURS];
    int colour_count; /* and the index of "as it was" */

    /* The latest picture waits here, since its delay comes before it in the file. */
    Picture *latest;
    Area changed; /* empty before the first picture */
    uint8_t *indices;
    double seconds; /* of all the pictures */
    gint64 written; /* the sum of the delays */
};

static int on_write(GifFileType *gif, const GifByteType *data, int size)
{
    GifWriter *writer = gif->UserData;
    writer->too_large |= writer->bytes->len > MOST_BYTES;
    if (!writer->too_large)
        g_byte_array_append(writer->bytes, data, size);
    return size;
}

/* Writing never fails, so only a lack of memory can fail giflib. */
static void require(bool succeeded)
{
    if (!succeeded)
        g_error("giflib failed");
}

static void write_header(GifWriter *writer)
{
    GifColorType colours[MOST_COLOURS] = {0};
    for (int i = 0; i < writer->colour_count; i++)
        colours[i] =
            (GifColorType){writer->palette[i] >> 16, writer->palette[i] >> 8, writer->palette[i]};
    const int bits = GifBitSize(writer->colour_count + 1);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    EGifSetGifVersion(writer->gif, true);
    require(EGifPutScreenDesc(writer->gif, writer->area.width * writer->scale,
                              writer->area.height * writer->scale, 8, 0, &map));

    static const char looping[] = "NETSCAPE2.0";
    static const uint8_t for_ever[] = {1, 0, 0};
    require(EGifPutExtensionLeader(writer->gif, APPLICATION_EXT_FUNC_CODE) &&
            EGifPutExtensionBlock(writer->gif, strlen(looping), looping) &&
            EGifPutExtensionBlock(writer->gif, sizeof for_ever, for_ever) &&
            EGifPutExtensionTrailer(writer->gif));
}

static int palette_index(const GifWriter *writer, Colour colour)
{
    int index = 0;
    while (index < writer->colour_count && writer->palette[index] != colour)
        index++;
    return index;
}

GifWriter *gif_writer_new(Area area, int scale, const Colour *palette, int colour_count)
{
    GifWriter *writer = g_new(GifWriter, 1);
    *writer = (GifWriter){.gif = EGifOpen(writer, on_write, NULL),
                          .bytes = g_byte_array_new(),
                          .area = area,
                          .scale = scale,
                          .latest = picture_new(area.width, area.height),
                          .indices = g_malloc((size_t)area.width * area.height)};
    require(writer->gif);
    for (int i = 0; i < colour_count; i++)
        if (palette_index(writer, palette[i]) == writer->colour_count)
            writer->palette[writer->colour_count++] = palette[i];
    write_header(writer);
    return writer;
}

void gif_writer_free(GifWriter *writer)
{
    if (writer->gif)
        EGifCloseFile(writer->gif, NULL);
    g_clear_pointer(&writer->bytes, g_byte_array_unref);
    picture_free(writer->latest);
    g_free(writer->indices);
    g_free(writer);
}

static gint64 delay_due(const GifWriter *writer)
{
    return llround(writer->seconds * 100) - writer->written;
}

static void write_latest(GifWriter *writer)
{
    const GraphicsControlBlock control = {
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = MAX(delay_due(writer), SHORTEST_DELAY),
        .TransparentColor = writer->written ? writer->colour_count : NO_TRANSPARENT_COLOR};
    writer->written += control.DelayTime;
    GifByteType block[4];
    const int size = EGifGCBToExtension(&control, block);
    const Area changed = writer->changed;
    const int scale = writer->scale;
    require(EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE, size, block) &&
            EGifPutImageDesc(writer->gif, changed.x * scale, changed.y * scale,
                             changed.width * scale, changed.height * scale, false, NULL));

    g_autofree GifPixelType *line = g_malloc((size_t)changed.width * scale);
    const uint8_t *indices = writer->indices;
    for (int y = 0; y < changed.height; y++, indices += changed.width) {
        for (int copy = 0; copy < scale; copy++)
            for (int x = 0; x < changed.width; x++)
                line[x * scale + copy] = indices[x];
        for (int copy = 0; copy < scale; copy++)
            require(EGifPutLine(writer->gif, line, changed.width * scale));
    }
}

static const Colour *shown_row(const GifWriter *writer, const Picture *picture, int y)
{
    return picture_row(picture, writer->area.y + y) + writer->area.x;
}

static Area find_change(const GifWriter *writer, const Picture *picture)
{
    const int width = writer->area.width;
    Area changed = {0};
    for (int y = 0; y < writer->area.height; y++) {
        const Colour *old = picture_row(writer->latest, y), *new = shown_row(writer, picture, y);
        if (memcmp(old, new, width * sizeof *old) == 0)
            continue;
        int left = 0, right = width;
        while (old[left] == new[left])
            left++;
        while (old[right - 1] == new[right - 1])
            right--;
        changed = area_union(changed, (Area){left, y, right - left, 1});
    }
    return changed;
}

/* Long stretches that have not changed pack best as transparent. Short ones would only break up
 * the patterns of the picture. */
static void index_row(const GifWriter *writer, const Colour *old, const Colour *new, int width,
                      uint8_t *indices)
{
    for (int x = 0; x < width;) {
        int end = x;
        bool is_plain = true;
        for (; end < width && old[end] == new[end]; end++)
            is_plain &= new[end] == new[x];
        if (end - x == width || (end - x >= SHORTEST_KEPT && !is_plain)) {
            memset(indices + x, writer->colour_count, end - x);
            x = end;
        }
        for (; x < MIN(end + 1, width); x++)
            indices[x] = palette_index(writer, new[x]);
    }
}

void gif_writer_add(GifWriter *writer, const Picture *picture, double seconds)
{
    Area changed = find_change(writer, picture);
    if (area_is_empty(changed) && delay_due(writer) >= LONGEST_DELAY)
        changed = (Area){0, 0, 1, 1};
    if (!area_is_empty(changed)) {
        if (!area_is_empty(writer->changed))
            write_latest(writer);
        writer->changed = changed;
        for (int y = 0; y < changed.height; y++) {
            Colour *old = picture_row(writer->latest, changed.y + y) + changed.x;
            const Colour *new = shown_row(writer, picture, changed.y + y) + changed.x;
            index_row(writer, old, new, changed.width, writer->indices + y * changed.width);
            memcpy(old, new, changed.width * sizeof *old);
        }
    }
    writer->seconds += seconds;
}

GBytes *gif_writer_finish(GifWriter *writer, GError **error)
{
    write_latest(writer);
    require(EGifCloseFile(g_steal_pointer(&writer->gif), NULL));
    if (!writer->too_large)
        return g_byte_array_free_to_bytes(g_steal_pointer(&writer->bytes));
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                        _("the GIF would take more than a gigabyte"));
    return NULL;
}
