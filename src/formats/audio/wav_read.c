#include "formats/audio/wav.h"

#include "formats/audio/listener.h"
#include "formats/little_endian.h"
#include "spectrum/spectrum.h"
#include <glib/gi18n.h>
#include <math.h>

enum {
    ENCODING_PCM = 1,
    ENCODING_FLOAT = 3,
    ENCODING_EXTENSIBLE = 0xFFFE,
    RIFF_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
    FORMAT_SIZE = 16,
    EXTENSIBLE_ENCODING = 24,
    LOWEST_RATE = 8000,
    BATCH = 1 << 12,
    /* Crossings of zero are what takes time. Hearing the game once has about a million. */
    CROSSING_BUDGET = 6000000
};

typedef struct {
    const uint8_t *samples;
    size_t frame_count;
    unsigned encoding, channels, sample_size;
    uint32_t rate;
} Sound;

static void read_format(Sound *sound, const uint8_t *chunk, size_t size)
{
    sound->encoding = little_endian_get(chunk, 2);
    sound->channels = little_endian_get(chunk + 2, 2);
    sound->rate = little_endian_get(chunk + 4, 4);
    sound->sample_size = (little_endian_get(chunk + 14, 2) + 7) / 8;
    if (sound->encoding == ENCODING_EXTENSIBLE && size >= EXTENSIBLE_ENCODING + 2)
        sound->encoding = little_endian_get(chunk + EXTENSIBLE_ENCODING, 2);
}

/* NULL, or what is wrong. A recorder that was stopped leaves the length at zero or too large. */
static const char *find_sound(GBytes *wav, Sound *sound)
{
    size_t size, at = RIFF_HEADER_SIZE, sound_size = 0;
    const uint8_t *bytes = g_bytes_get_data(wav, &size);
    while (at + CHUNK_HEADER_SIZE <= size && !(sound->samples && sound->channels)) {
        const uint8_t *name = bytes + at, *chunk = name + CHUNK_HEADER_SIZE;
        size_t rest = size - at - CHUNK_HEADER_SIZE;
        size_t length = MIN(little_endian_get(name + 4, 4), rest);
        if (memcmp(name, "fmt ", 4) == 0 && length >= FORMAT_SIZE)
            read_format(sound, chunk, length);
        if (memcmp(name, "data", 4) == 0) {
            sound->samples = chunk;
            sound_size = length ? length : rest;
        }
        at += CHUNK_HEADER_SIZE + length + length % 2;
    }
    if (!sound->samples || !sound->channels)
        return _("the WAV file ends before its sound begins");
    if (!(sound->encoding == ENCODING_PCM && sound->sample_size >= 1 && sound->sample_size <= 4) &&
        !(sound->encoding == ENCODING_FLOAT &&
          (sound->sample_size == 4 || sound->sample_size == 8)))
        return _("the WAV file is compressed; save it as PCM");
    if (sound->rate < LOWEST_RATE)
        return _("the recording has fewer than 8,000 samples a second, too few for a tape’s tones");
    sound->frame_count = sound_size / sound->channels / sound->sample_size;
    return NULL;
}

static float float_sample(const uint8_t *bytes, size_t size)
{
    const float limit = 1 << 24;
    union {
        uint32_t bits;
        float value;
    } narrow = {little_endian_get(bytes, 4)};
    union {
        uint64_t bits;
        double value;
    } wide = {(uint64_t)little_endian_get(bytes + size - 4, 4) << 32 | narrow.bits};
    double value = size == sizeof(float) ? narrow.value : wide.value;
    return fabs(value) < limit ? (float)value : 0;
}

/* Only the top 16 bits of a whole number are of use. */
static void add_channel(const Sound *sound, unsigned channel, size_t first, size_t count,
                        float *levels)
{
    const size_t size = sound->sample_size, stride = size * sound->channels;
    const uint8_t *bytes = sound->samples + first * stride + channel * size;
    if (sound->encoding == ENCODING_FLOAT)
        for (size_t i = 0; i < count; i++, bytes += stride)
            levels[i] += float_sample(bytes, size);
    else if (size == 1)
        for (size_t i = 0; i < count; i++, bytes += stride)
            levels[i] += (bytes[0] - 128) / 128.0f;
    else
        for (size_t i = 0; i < count; i++, bytes += stride)
            levels[i] += (int16_t)(bytes[size - 2] | bytes[size - 1] << 8) / 32768.0f;
}

/* One way to listen. Each is tried until one hears a flawless tape. */
typedef struct {
    unsigned first_channel, last_channel; /* these are added up */
    float hum_hertz, hysteresis;
} Ear;

static const Ear ears[] = {
    {0, 1, 250, 0.3f},   {0, 1, 40, 0.7f}, /* little bass, which leaves a spike for each edge */
    {0, 1, 3000, 0.15f},                   /* little treble, which leaves the zeros faint */
    {0, 0, 250, 0.3f}, /* channels that are out of step, or of which one is poor */
    {1, 1, 250, 0.3f},
};

/* Finds the edges in a wave: filters out hiss and hum, then takes each crossing of zero that goes
 * on to reach a good share of the recent loudness. */
typedef struct {
    float smoothing, settling, fading; /* the filters' shares of each sample */
    float smooth, smoother, middle, loudness, previous;
    float sign;            /* of the present pulse */
    double crossing, edge; /* in samples: the last crossing, and the last that counted */
    float sample_tstates, hysteresis;
    size_t crossing_count;
} EdgeFinder;

static float filter_share(float hertz, uint32_t rate)
{
    return 1 - expf(-2 * (float)G_PI * hertz / (float)rate);
}

static EdgeFinder edge_finder_new(const Ear *ear, uint32_t rate)
{
    enum { HISS_HERTZ = 3600, LOUDNESS_HERTZ = 10 };
    return (EdgeFinder){
        filter_share(HISS_HERTZ, rate),     filter_share(ear->hum_hertz, rate),
        filter_share(LOUDNESS_HERTZ, rate), .sign = 1,
        .hysteresis = ear->hysteresis,      .sample_tstates = (float)SPECTRUM_HZ / (float)rate};
}

static void find_edges(EdgeFinder *finder, const float *levels, size_t first, size_t count,
                       Listener *listener)
{
    /* The offset keeps silence from decaying into denormal numbers, which are slow. */
    const float offset = 1e-6f;
    EdgeFinder f = *finder;
    for (size_t i = 0; i < count; i++) {
        f.smooth += (levels[i] + offset - f.smooth) * f.smoothing;
        f.smoother += (f.smooth - f.smoother) * f.smoothing;
        f.middle += (f.smoother - f.middle) * f.settling;
        float level = f.smoother - f.middle;
        f.loudness += (fabsf(level) + offset - f.loudness) * f.fading;
        float ahead = level * f.sign, before = f.previous * f.sign;
        f.previous = level;
        if (ahead >= 0)
            continue;
        if (before >= 0) {
            f.crossing = (double)(first + i) + before / (before - ahead);
            f.crossing_count++;
        }
        if (-ahead > f.hysteresis * f.loudness) {
            listener_hear(listener, (float)(f.crossing - f.edge) * f.sample_tstates);
            f.edge = f.crossing;
            f.sign = -f.sign;
        }
    }
    *finder = f;
}

static Listener *listen_to(const Sound *sound, const Ear *ear, size_t *crossings,
                           GCancellable *cancellable)
{
    Listener *listener = listener_new();
    EdgeFinder finder = edge_finder_new(ear, sound->rate);
    for (size_t first = 0; first < sound->frame_count && !g_cancellable_is_cancelled(cancellable);
         first += BATCH) {
        float levels[BATCH] = {0};
        size_t count = MIN(BATCH, sound->frame_count - first);
        for (unsigned channel = ear->first_channel;
             channel <= MIN(ear->last_channel, sound->channels - 1); channel++)
            add_channel(sound, channel, first, count, levels);
        find_edges(&finder, levels, first, count, listener);
    }
    *crossings += finder.crossing_count;
    listener_finish(listener);
    return listener;
}

GBytes *wav_to_tape(GBytes *wav, int *fault_second, GCancellable *cancellable, GError **error)
{
    Sound sound = {0};
    const char *problem = find_sound(wav, &sound);
    if (problem) {
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED, problem);
        return NULL;
    }
    size_t crossings = 0;
    g_autoptr(Listener) best = listen_to(&sound, ears, &crossings, cancellable);
    for (const Ear *ear = ears + 1; ear < ears + G_N_ELEMENTS(ears); ear++) {
        bool is_flawless = best->fault_time < 0 && best->sound_bytes > 0;
        if (is_flawless || crossings > CROSSING_BUDGET ||
            (sound.channels == 1 && ear->first_channel == ear->last_channel))
            break;
        g_autoptr(Listener) other = listen_to(&sound, ear, &crossings, cancellable);
        if (other->sound_bytes > best->sound_bytes) {
            listener_free(best);
            best = g_steal_pointer(&other);
        }
    }
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (best->tape->len == 0) {
        g_set_error_literal(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NOT_THE_GAME,
                            _("it is a sound file in which no Spectrum tape can be heard"));
        return NULL;
    }
    *fault_second = best->fault_time < 0 ? -1 : (int)(best->fault_time / SPECTRUM_HZ);
    return g_bytes_new(best->tape->data, best->tape->len);
}
