#include "formats/audio/wav.h"

#include "formats/audio/sound_file.h"
#include "formats/disk.h"
#include "formats/tape/pulses.h"
#include "spectrum/spectrum.h"
#include <glib/gi18n.h>

enum {
    SAMPLE_RATE = 44100,
    BATCH = 1 << 14,
    HEADER_ROOM = 256,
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
    SoundFile *file;
    uint64_t time; /* in T-states, so that rounding to samples does not add up */
    size_t count;  /* of the samples so far, of which the last are still in `batch` */
    uint8_t batch[BATCH];
} Track;

static bool hold(Track *track, uint8_t level, uint32_t tstates)
{
    track->time += tstates;
    const uint64_t end = (track->time * SAMPLE_RATE + SPECTRUM_HZ / 2) / SPECTRUM_HZ;
    if (end >= TAPE_SIZE_LIMIT)
        return false;
    while (track->count < end) {
        const size_t filled = track->count % BATCH, count = MIN(end - track->count, BATCH - filled);
        memset(track->batch + filled, level, count);
        track->count += count;
        if (filled + count == BATCH)
            sound_file_write(track->file, track->batch, BATCH);
    }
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
static bool play(Track *track, PulseSource *pulses)
{
    Pulse pulse = {0};
    bool high = false; /* the last pulse that had any length */
    hold(track, LEVEL_SILENT, LEAD_TSTATES);
    for (int count = 0; pulses->next(pulses, &pulse); count++) {
        if (count > TAPE_SIZE_LIMIT / 2 || !add_pulse(track, pulse.high, pulse.length))
            return false;
        high = pulse.length ? pulse.high : high;
    }
    return add_pulse(track, !high, LEAD_TSTATES);
}

/* Memory that is not written to costs nothing, and a stream that grows would clear it. */
static GOutputStream *stream_with_room(size_t size)
{
    return g_memory_output_stream_new(g_malloc(size), size, g_realloc, g_free);
}

GBytes *wav_from_samples(const GArray *samples, int rate, GError **error)
{
    g_autoptr(GOutputStream) stream =
        stream_with_room(HEADER_ROOM + samples->len * sizeof(int16_t));
    GMemoryOutputStream *out = G_MEMORY_OUTPUT_STREAM(stream);
    SoundFile *file = sound_file_create_wav(out, rate, SAMPLES_SIGNED_16, error);
    if (!file)
        return NULL;
    sound_file_write_16(file, (const int16_t *)samples->data, samples->len);
    sound_file_close(file);
    g_output_stream_close(stream, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(out);
}

GBytes *wav_from_tape(const Tape *tape, GError **error)
{
    g_autoptr(PulseSource) pulses = tape_pulses_from_block(tape, 1);
    g_autoptr(GOutputStream) stream = stream_with_room(TAPE_SIZE_LIMIT);
    GMemoryOutputStream *out = G_MEMORY_OUTPUT_STREAM(stream);
    Track track = {sound_file_create_wav(out, SAMPLE_RATE, SAMPLES_UNSIGNED_8, error)};
    if (!track.file)
        return NULL;
    const bool fits = play(&track, pulses);
    sound_file_write(track.file, track.batch, track.count % BATCH);
    sound_file_close(track.file);
    g_output_stream_close(stream, NULL, NULL);
    if (fits)
        return g_memory_output_stream_steal_as_bytes(out);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                _("as sound, the tape would be larger than the limit of %d MiB"),
                TAPE_SIZE_LIMIT_MIB);
    return NULL;
}
