#include "formats/web/page_element.h"

#include "formats/inflate.h"

char *page_element_write(const PageGame *game)
{
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
    const size_t room = 2 * sizeof *game;
    g_autofree uint8_t *packed = g_malloc(room);
    gsize read, written = 0;
    g_converter_convert(G_CONVERTER(gzip), game, sizeof *game, packed, room,
                        G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
    g_autofree char *text = g_base64_encode(packed, written);
    return g_strconcat(PAGE_FILE_OPENING_TAG, text, "</script>", NULL);
}

/* A browser that saves the page, or a site that serves it, may add anything round the element. */
static char *find_text(GBytes *bytes)
{
    size_t size;
    const char *page = g_bytes_get_data(bytes, &size);
    const char *tag = size ? g_strstr_len(page, size, PAGE_FILE_OPENING_TAG) : NULL;
    if (!tag)
        return NULL;
    const char *text = tag + strlen(PAGE_FILE_OPENING_TAG),
               *end = memchr(text, '<', page + size - text);
    return g_strndup(text, (end ? end : page + size) - text);
}

bool page_element_is_in(GBytes *bytes)
{
    g_autofree char *text = find_text(bytes);
    return text != NULL;
}

GBytes *page_element_read(GBytes *page)
{
    g_autofree char *text = find_text(page);
    gsize size;
    g_autofree uint8_t *packed = g_base64_decode(text, &size);
    return inflate_exactly(G_ZLIB_COMPRESSOR_FORMAT_GZIP, packed, size, sizeof(PageGame));
}
