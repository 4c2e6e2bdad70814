#include "formats/audio/cassette.h"

#include "formats/audio/sound_file.h"
#include "spectrum/spectrum.h"
#include <glib/gi18n.h>
#include <math.h>

enum { LOWEST_RATE = 8000, BATCH = 1 << 12, HISS_HERTZ = 3600, TURBO_HISS_HERTZ = 9000 };

/* One way to listen. */
typedef struct {
    int first_channel, last_channel; /* these are added up */
    float hum_hertz, hysteresis;
} Ear;

static const Ear ears[] = {
    {0, 1, 250, 0.3f},   {0, 1, 40, 0.7f}, /* little bass, which leaves a spike for each edge */
    {0, 1, 3000, 0.15f},                   /* little treble, which leaves the zeros faint */
    {0, 0, 250, 0.3f}, /* channels that are out of step, or of which one is poor */
    {1, 1, 250, 0.3f},
};

struct Cassette {
    GInputStream *stream;
    GCancellable *cancellable;
    SoundShape shape;
    const Ear *next_ear, *best_ear;
    Listener *best;
};

/* Finds the edges in a wave: filters out hiss and hum, then takes each crossing of zero that goes
 * on to reach a good share of the recent loudness. */
typedef struct {
    float smoothing, settling, fading; /* the filters' shares of each sample */
    float smooth, smoother, middle, loudness, previous;
    float sign;            /* of the present pulse */
    double crossing, edge; /* in samples: the last crossing, and the last that counted */
    float sample_tstates, hysteresis;
} EdgeFinder;

typedef struct {
    PulseSource source;
    const Cassette *cassette;
    const Ear *ear;
    SoundFile *file;
    EdgeFinder finder;
    int64_t position; /* in frames */
    uint32_t lengths[BATCH];
    size_t found, given; /* of `lengths` */
    float frames[];
} SoundPulses;

static float filter_share(float hertz, int rate)
{
    return 1 - expf(-2 * (float)G_PI * hertz / (float)rate);
}

static EdgeFinder edge_finder_new(const Ear *ear, float hiss_hertz, int rate)
{
    enum { LOUDNESS_HERTZ = 10 };
    return (EdgeFinder){
        filter_share(hiss_hertz, rate),     filter_share(ear->hum_hertz, rate),
        filter_share(LOUDNESS_HERTZ, rate), .sign = 1,
        .hysteresis = ear->hysteresis,      .sample_tstates = (float)SPECTRUM_HZ / (float)rate};
}

static void find_edges(SoundPulses *self, size_t count)
{
    /* The offset keeps silence from decaying into denormal numbers, which are slow. */
    const float offset = 1e-6f, loudest = 1 << 24;
    const int channels = self->cassette->shape.channels;
    const float *first = self->frames + self->ear->first_channel;
    const float *second = self->frames + MIN(self->ear->last_channel, channels - 1);
    EdgeFinder f = self->finder;
    self->found = self->given = 0;
    for (size_t i = 0; i < count; i++) {
        const float sample = first[i * channels] + second[i * channels];
        f.smooth += ((fabsf(sample) < loudest ? sample : 0) + offset - f.smooth) * f.smoothing;
        f.smoother += (f.smooth - f.smoother) * f.smoothing;
        f.middle += (f.smoother - f.middle) * f.settling;
        float level = f.smoother - f.middle;
        f.loudness += (fabsf(level) + offset - f.loudness) * f.fading;
        float ahead = level * f.sign, before = f.previous * f.sign;
        f.previous = level;
        if (ahead >= 0)
            continue;
        if (before >= 0)
            f.crossing = (double)(self->position + (int64_t)i) + before / (before - ahead);
        if (-ahead > f.hysteresis * f.loudness) {
            self->lengths[self->found++] =
                MIN((f.crossing - f.edge) * f.sample_tstates, G_MAXUINT32);
            f.edge = f.crossing;
            f.sign = -f.sign;
        }
    }
    self->finder = f;
    self->position += count;
}

static bool is_too_long(const SoundShape *shape, int64_t frames)
{
    return frames > (int64_t)LONGEST_RECORDING_MINUTES * 60 * shape->rate;
}

static bool next_pulse(PulseSource *source, Pulse *pulse)
{
    SoundPulses *self = (SoundPulses *)source;
    while (self->given == self->found) {
        const size_t count = sound_file_read(self->file, self->frames, BATCH);
        if (count == 0 || is_too_long(&self->cassette->shape, self->position) ||
            g_cancellable_is_cancelled(self->cassette->cancellable))
            return false;
        find_edges(self, count);
    }
    *pulse = (Pulse){self->lengths[self->given++], !pulse->high};
    return true;
}

static double progress(const PulseSource *source)
{
    const SoundPulses *self = (const SoundPulses *)source;
    return (double)self->position / (double)MAX(self->cassette->shape.frames, self->position + 1);
}

static void free_source(PulseSource *source)
{
    sound_file_close(((SoundPulses *)source)->file);
    g_free(source);
}

static PulseSource *pulses_new(const Cassette *cassette, const Ear *ear, float hiss_hertz)
{
    SoundShape shape;
    g_autoptr(SoundFile) file = sound_file_open(cassette->stream, &shape, NULL);
    if (!file || shape.channels != cassette->shape.channels)
        return NULL;
    SoundPulses *self = g_malloc(sizeof *self + sizeof(float) * BATCH * shape.channels);
    *self = (SoundPulses){{next_pulse, progress, free_source},
                          cassette,
                          ear,
                          g_steal_pointer(&file),
                          edge_finder_new(ear, hiss_hertz, shape.rate)};
    return &self->source;
}

PulseSource *cassette_pulses(Cassette *cassette, Tones tones)
{
    const Ear *best = cassette->best_ear;
    if (tones == TONES_BEST_HEARD)
        return pulses_new(cassette, best, HISS_HERTZ);
    return pulses_new(cassette, best->first_channel == best->last_channel ? best : ears,
                      TURBO_HISS_HERTZ);
}

/* A block with no header can be missed without a fault, so it takes two ears to be sure. */
static bool is_worth_listening(const Cassette *cassette)
{
    const Ear *ear = cassette->next_ear;
    const Listener *best = cassette->best;
    return ear < ears + G_N_ELEMENTS(ears) &&
           (cassette->shape.channels > 1 || ear->first_channel != ear->last_channel) &&
           !(best && best->fault_time < 0 && best->sound_bytes > 0 && ear > cassette->best_ear + 1);
}

const Listener *cassette_listen_better(Cassette *cassette)
{
    while (is_worth_listening(cassette)) {
        const Ear *ear = cassette->next_ear++;
        g_autoptr(PulseSource) pulses = pulses_new(cassette, ear, HISS_HERTZ);
        g_autoptr(Listener) heard = pulses ? listener_hear(pulses, cassette->cancellable) : NULL;
        if (heard && (!cassette->best || heard->sound_bytes > cassette->best->sound_bytes)) {
            g_clear_pointer(&cassette->best, listener_free);
            cassette->best_ear = ear;
            return cassette->best = g_steal_pointer(&heard);
        }
    }
    return NULL;
}

Cassette *cassette_new(GInputStream *stream, GCancellable *cancellable, GError **error)
{
    SoundShape shape;
    g_autoptr(SoundFile) file = sound_file_open(stream, &shape, error);
    if (!file)
        return NULL;
    if (shape.rate < LOWEST_RATE) {
        g_set_error_literal(
            error, GAME_FILE_ERROR, GAME_FILE_ERROR_DAMAGED,
            _("the recording has fewer than 8,000 samples a second, too few for a tape’s tones"));
        return NULL;
    }
    if (is_too_long(&shape, shape.frames)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                    _("the recording is longer than the limit of %d minutes"),
                    LONGEST_RECORDING_MINUTES);
        return NULL;
    }
    Cassette *cassette = g_new(Cassette, 1);
    *cassette = (Cassette){g_object_ref(stream), cancellable, shape, ears, ears};
    return cassette;
}

void cassette_free(Cassette *cassette)
{
    g_clear_pointer(&cassette->best, listener_free);
    g_object_unref(cassette->stream);
    g_free(cassette);
}
