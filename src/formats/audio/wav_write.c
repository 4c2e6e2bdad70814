#include "formats/audio/wav.h"

#include "formats/disk.h"
#include "formats/little_endian.h"
#include "formats/snapshots/library.h"
#include "spectrum/spectrum.h"
#include <glib/gi18n.h>

enum {
    SAMPLE_RATE = 44100,
    HEADER_SIZE = 44,
    LONGEST_TAPE = 512 << 10, /* at the ROM's speed, even less would pass the size limit */
    /* Short of full scale, so that a player's filters do not clip. */
    LEVEL_LOW = 0x18,
    LEVEL_HIGH = 0xE8,
    LEVEL_SILENT = 0x80,
    LEAD_TSTATES = SPECTRUM_HZ / 2,
    PAUSE_TSTATES = SPECTRUM_HZ / 50,
    /* The ROM needs an edge to end a block's last pulse. */
    CLOSING_TSTATES = SPECTRUM_HZ / 1000
};

typedef struct {
    GByteArray *out;
    size_t filled; /* `out` is longer, to save growing it for each pulse */
    uint64_t time; /* in T-states, so that rounding to samples does not add up */
} Track;

static bool hold(Track *track, uint8_t level, uint32_t tstates)
{
    track->time += tstates;
    uint64_t end = HEADER_SIZE + (track->time * SAMPLE_RATE + SPECTRUM_HZ / 2) / SPECTRUM_HZ;
    if (end >= FILE_SIZE_LIMIT)
        return false;
    if (end > track->out->len)
        g_byte_array_set_size(track->out, end + SAMPLE_RATE);
    memset(track->out->data + track->filled, level, end - track->filled);
    track->filled = end;
    return true;
}

static bool add_pulse(Track *track, bool high, uint32_t tstates)
{
    uint8_t level = high ? LEVEL_HIGH : LEVEL_LOW;
    return tstates <= PAUSE_TSTATES ? hold(track, level, tstates)
                                    : hold(track, level, CLOSING_TSTATES) &&
                                          hold(track, LEVEL_SILENT, tstates - CLOSING_TSTATES);
}

/* False past the size limit, which also ends a tape that loops for ever. */
static bool play(Track *track, libspectrum_tape *tape)
{
    bool high = false;
    int flags = 0;
    libspectrum_dword tstates;
    hold(track, LEVEL_SILENT, LEAD_TSTATES);
    for (int edges = 0; !(flags & LIBSPECTRUM_TAPE_FLAGS_TAPE) &&
                        !libspectrum_tape_get_next_edge(&tstates, &flags, tape);) {
        if (++edges > FILE_SIZE_LIMIT / 2 || !add_pulse(track, high, tstates))
            return false;
        if (flags & (LIBSPECTRUM_TAPE_FLAGS_LEVEL_LOW | LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH) &&
            tstates <= PAUSE_TSTATES)
            high = flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH;
        else if (!(flags & LIBSPECTRUM_TAPE_FLAGS_NO_EDGE) && tstates > 0)
            high = !high;
    }
    return add_pulse(track, high, LEAD_TSTATES);
}

static void write_header(GByteArray *out)
{
    enum { FORMAT_SIZE = 16, PCM = 1, CHANNELS = 1, BITS = 8 };
    size_t samples = out->len - HEADER_SIZE;
    if (samples % 2)
        little_endian_append(out, 1, 0);
    g_autoptr(GByteArray) header = g_byte_array_new();
    g_byte_array_append(header, (const uint8_t *)"RIFF", 4);
    little_endian_append(header, 4, out->len - 8);
    g_byte_array_append(header, (const uint8_t *)"WAVEfmt ", 8);
    little_endian_append(header, 4, FORMAT_SIZE);
    little_endian_append(header, 2, PCM);
    little_endian_append(header, 2, CHANNELS);
    little_endian_append(header, 4, SAMPLE_RATE);
    little_endian_append(header, 4, SAMPLE_RATE * CHANNELS * BITS / 8);
    little_endian_append(header, 2, CHANNELS * BITS / 8);
    little_endian_append(header, 2, BITS);
    g_byte_array_append(header, (const uint8_t *)"data", 4);
    little_endian_append(header, 4, samples);
    memcpy(out->data, header->data, HEADER_SIZE);
}

static GBytes *fail_too_long(GError **error)
{
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                _("as sound, the tape would be larger than the limit of %d MiB"),
                FILE_SIZE_LIMIT_MIB);
    return NULL;
}

static bool has_all_data(libspectrum_tape *signal, const Tape *tape)
{
    int missing = 0;
    TapeReader reader = tape_reader_new(tape);
    for (TapeBlock block; tape_reader_next(&reader, &block);)
        missing++;
    libspectrum_tape_iterator iterator;
    for (libspectrum_tape_block *block = libspectrum_tape_iterator_init(&iterator, signal); block;
         block = libspectrum_tape_iterator_next(&iterator)) {
        libspectrum_tape_type type = libspectrum_tape_block_type(block);
        missing -= type == LIBSPECTRUM_TAPE_BLOCK_ROM || type == LIBSPECTRUM_TAPE_BLOCK_TURBO ||
                   type == LIBSPECTRUM_TAPE_BLOCK_PURE_DATA;
    }
    return missing <= 0;
}

/* libspectrum stops reading at a TZX block that it does not know. The data blocks are then played
 * by themselves, at the ROM's speed. */
static libspectrum_tape *read_signal(const Tape *tape, GError **error)
{
    g_autoptr(libspectrum_tape) signal = library_read_tape(tape->bytes, NULL);
    if (signal && has_all_data(signal, tape))
        return g_steal_pointer(&signal);
    g_autoptr(GBytes) tap = tape_convert(tape, TAPE_TAP, error);
    g_autoptr(GBytes) plain = tap ? tape_convert(&(Tape){tap, TAPE_TAP}, TAPE_TZX, error) : NULL;
    return plain ? library_read_tape(plain, error) : NULL;
}

GBytes *wav_from_tape(const Tape *tape, GError **error)
{
    if (g_bytes_get_size(tape->bytes) > LONGEST_TAPE)
        return fail_too_long(error);
    g_autoptr(libspectrum_tape) signal = read_signal(tape, error);
    if (!signal)
        return NULL;
    g_autoptr(GByteArray) out = g_byte_array_set_size(g_byte_array_new(), HEADER_SIZE);
    Track track = {out, HEADER_SIZE};
    if (!play(&track, signal))
        return fail_too_long(error);
    write_header(g_byte_array_set_size(out, track.filled));
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}
