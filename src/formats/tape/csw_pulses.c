/* CSW: the samples from each edge to the next. libspectrum knows it only as a whole file, unpacks
 * that with no limit, and reads past the end of one with a header extension. */
#include "formats/tape/block_pulses.h"

#include "formats/little_endian.h"
#include "formats/signature.h"
#include "spectrum/spectrum.h"

typedef enum { PACKING_NONE = 1, PACKING_ZLIB = 2 } Packing;

typedef struct {
    PulseSource source;
    GSeekable *stored;
    GBufferedInputStream *runs;
    size_t size;
    uint32_t rate;
    bool sets_level, high; /* of the first pulse */
} CswPulses;

/* A byte, or a zero and then four. */
static bool next_pulse(PulseSource *source, Pulse *pulse)
{
    CswPulses *self = (CswPulses *)source;
    int64_t samples = g_buffered_input_stream_read_byte(self->runs, NULL, NULL);
    if (samples == 0) {
        uint8_t bytes[4];
        size_t count;
        g_input_stream_read_all(G_INPUT_STREAM(self->runs), bytes, sizeof bytes, &count, NULL,
                                NULL);
        samples = count == sizeof bytes ? (int64_t)little_endian_get(bytes, sizeof bytes) : -1;
    }
    if (samples < 0)
        return false;
    *pulse = (Pulse){MIN((samples * SPECTRUM_HZ + self->rate / 2) / self->rate, G_MAXUINT32),
                     self->sets_level ? self->high : !pulse->high};
    self->sets_level = false;
    return true;
}

static double progress(const PulseSource *source)
{
    const CswPulses *self = (const CswPulses *)source;
    return (double)g_seekable_tell(self->stored) / self->size;
}

static void free_source(PulseSource *source)
{
    g_object_unref(((CswPulses *)source)->runs);
    g_free(source);
}

static CswPulses *pulses_new(GBytes *bytes, size_t start, uint32_t rate, Packing packing)
{
    const size_t size = g_bytes_get_size(bytes);
    if (start >= size || rate == 0 || (packing != PACKING_NONE && packing != PACKING_ZLIB))
        return NULL;
    g_autoptr(GBytes) body = g_bytes_new_from_bytes(bytes, start, size - start);
    g_autoptr(GInputStream) stored = g_memory_input_stream_new_from_bytes(body);
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
    g_autoptr(GInputStream) runs = packing == PACKING_ZLIB
                                       ? g_converter_input_stream_new(stored, G_CONVERTER(zlib))
                                       : g_object_ref(stored);
    CswPulses *self = g_new(CswPulses, 1);
    *self = (CswPulses){{next_pulse, progress, free_source},
                        G_SEEKABLE(stored),
                        G_BUFFERED_INPUT_STREAM(g_buffered_input_stream_new(runs)),
                        size - start,
                        rate};
    return self;
}

PulseSource *csw_pulses_new_block(const uint8_t *bytes, size_t size)
{
    enum { PACKING = 3, HEADER_SIZE = 8 };
    if (size <= HEADER_SIZE)
        return NULL;
    g_autoptr(GBytes) block = g_bytes_new_static(bytes, size);
    return (PulseSource *)pulses_new(block, HEADER_SIZE, little_endian_get(bytes, 3),
                                     bytes[PACKING]);
}

bool csw_has_signature(GBytes *file)
{
    return bytes_start_with(file, "Compressed Square Wave\x1A");
}

PulseSource *csw_pulses_new_file(GBytes *file)
{
    enum { VERSION = 0x17, RATE = 0x19, EXTENSION_SIZE = 0x23, STARTS_HIGH = 1 };
    static const struct {
        uint8_t rate_size, packing, flags, size;
    } headers[] = {{2, 0x1B, 0x1C, 0x20}, {4, 0x21, 0x22, 0x34}};
    const uint8_t *bytes = g_bytes_get_region(file, 1, 0, headers[0].size);
    const bool is_second = bytes && bytes[VERSION] >= 2;
    if (g_bytes_get_size(file) < headers[is_second].size || !bytes)
        return NULL;
    CswPulses *self =
        pulses_new(file, headers[is_second].size + (is_second ? bytes[EXTENSION_SIZE] : 0),
                   little_endian_get(bytes + RATE, headers[is_second].rate_size),
                   bytes[headers[is_second].packing]);
    if (!self)
        return NULL;
    self->sets_level = true;
    self->high = bytes[headers[is_second].flags] & STARTS_HIGH;
    return &self->source;
}
