#include "formats/inflate.h"

GBytes *inflate_exactly(GZlibCompressorFormat format, const uint8_t *bytes, size_t size,
                        size_t wanted)
{
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(format);
    g_autofree uint8_t *out = g_malloc(wanted + 1);
    gsize read, written;
    if (g_converter_convert(G_CONVERTER(zlib), bytes, size, out, wanted + 1,
                            G_CONVERTER_INPUT_AT_END, &read, &written,
                            NULL) != G_CONVERTER_FINISHED ||
        written != wanted)
        return NULL;
    return g_bytes_new_take(g_steal_pointer(&out), wanted);
}
