/* libspectrum gets one block at a time. Given a whole tape, it throws all away at a block that it
 * does not know or at stray bytes, and takes a hundred bytes for each of the smallest blocks. */
#include "formats/tape/block_pulses.h"

#include "formats/little_endian.h"
#include "formats/spectrum_library.h"
#include "formats/tape/blocks.h"

typedef struct {
    PulseSource source;
    libspectrum_tape *tape;
    libspectrum_tape_block *block;
    RecordKind kind;
    uint64_t played;
    bool ended;
} LibraryPulses;

/* The flags say what happens to the level at the start of the pulse. In a PZX, every change of
 * level is flagged. */
static bool next_pulse(PulseSource *source, Pulse *pulse)
{
    LibraryPulses *self = (LibraryPulses *)source;
    int flags;
    if (self->ended || libspectrum_tape_get_next_edge(&pulse->length, &flags, self->tape))
        return false;
    pulse->stops = flags & (LIBSPECTRUM_TAPE_FLAGS_STOP | LIBSPECTRUM_TAPE_FLAGS_STOP48);
    if (flags & (LIBSPECTRUM_TAPE_FLAGS_LEVEL_LOW | LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH))
        pulse->high = flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH;
    else if (!(flags & LIBSPECTRUM_TAPE_FLAGS_NO_EDGE) && !pulse->stops && self->kind != RECORD_PZX)
        pulse->high = !pulse->high;
    self->ended = flags & LIBSPECTRUM_TAPE_FLAGS_BLOCK;
    self->played += pulse->length;
    return true;
}

static double progress(const PulseSource *source)
{
    const LibraryPulses *self = (const LibraryPulses *)source;
    const uint64_t length = libspectrum_tape_block_length(self->block);
    return self->played >= length ? 1 : (double)self->played / length;
}

static void free_source(PulseSource *source)
{
    libspectrum_tape_free(((LibraryPulses *)source)->tape);
    g_free(source);
}

/* The library trusts that there is a pulse to play, and that a last byte has from 1 to 8 bits. */
static bool tzx_record_is_playable(const uint8_t *record, size_t size)
{
    enum { STANDARD_SIZE = 3, DATA_BITS = 5, RECORDING_BITS = 5, TONE_COUNT = 3, LEVEL_SIZE = 6 };
    switch (record[0]) {
    case TZX_STANDARD: return little_endian_get(record + STANDARD_SIZE, 2) > 0;
    case TZX_PAUSE:
    case TZX_STOP_48K: return true;
    case TZX_TURBO: return record[TZX_TURBO_LAST_BITS] <= 8;
    case TZX_PURE_DATA: return record[DATA_BITS] <= 8;
    case TZX_RECORDING: return record[RECORDING_BITS] >= 1 && record[RECORDING_BITS] <= 8;
    case TZX_TONE: return little_endian_get(record + TONE_COUNT, 2) > 0;
    case TZX_PULSES: return record[1] > 0;
    case TZX_LEVEL: return size == LEVEL_SIZE;
    default: return false;
    }
}

static bool pzx_record_is_playable(const uint8_t *record, size_t size)
{
    enum { EMPTY_SIZE = 8, ZERO_PULSES = 14, ONE_PULSES = 15 };
    if (memcmp(record, "DATA", 4) == 0)
        return size > ONE_PULSES && record[ZERO_PULSES] && record[ONE_PULSES];
    return size > EMPTY_SIZE && (memcmp(record, "PULS", 4) == 0 || memcmp(record, "PAUS", 4) == 0);
}

#define APPEND(array, text) g_byte_array_append(array, (const uint8_t *)(text), sizeof(text) - 1)

/* The library changes the level at a tape's two ends (at its start only from version 1.6), so the
 * record goes between a pulse and a stop that are never played. */
static GByteArray *wrap_record(RecordKind kind, const uint8_t *record, size_t size)
{
    GByteArray *file = kind == RECORD_PZX ? g_byte_array_new() : tape_begin(TAPE_TZX);
    if (kind == RECORD_PZX) {
        APPEND(file, "PZXT\2\0\0\0\1\0PULS\2\0\0\0\1\0");
        return APPEND(g_byte_array_append(file, record, size), "STOP\2\0\0\0\0\0");
    }
    APPEND(file, "\x13\1\1\0");
    if (kind == RECORD_TAP)
        tape_append_raw(file, TAPE_TZX, record, size);
    else
        g_byte_array_append(file, record, size);
    return APPEND(file, "\x20\0\0");
}

PulseSource *library_pulses_new(RecordKind kind, const uint8_t *record, size_t size)
{
    /* Version 1.5 gives a PZX's stop a length from uninitialised memory. */
    static const uint8_t stop[] = {TZX_PAUSE, 0, 0};
    if (kind == RECORD_PZX && memcmp(record, "STOP", 4) == 0) {
        kind = RECORD_TZX;
        record = stop;
        size = sizeof stop;
    }
    if (size == 0 || (kind == RECORD_TZX && !tzx_record_is_playable(record, size)) ||
        (kind == RECORD_PZX && !pzx_record_is_playable(record, size)))
        return NULL;
    library_init();
    g_autoptr(GByteArray) file = wrap_record(kind, record, size);
    g_autoptr(libspectrum_tape) tape = libspectrum_tape_alloc();
    libspectrum_dword length;
    int flags;
    if (libspectrum_tape_read(
            tape, file->data, file->len,
            kind == RECORD_PZX ? LIBSPECTRUM_ID_TAPE_PZX : LIBSPECTRUM_ID_TAPE_TZX, NULL) ||
        libspectrum_tape_get_next_edge(&length, &flags, tape))
        return NULL;
    LibraryPulses *self = g_new(LibraryPulses, 1);
    *self = (LibraryPulses){
        {next_pulse, progress, free_source}, tape, libspectrum_tape_current_block(tape), kind};
    g_steal_pointer(&tape);
    return &self->source;
}
