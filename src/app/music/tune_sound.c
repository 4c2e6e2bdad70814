#include "app/music/tune_sound.h"

#include "app/sound/audition.h"
#include "formats/music/jukebox.h"
#include "playtest/sound_queue.h"
#include "spectrum/beeper.h"

typedef struct {
    Spectrum *jukebox;
    Beeper *beeper;
} TuneSound;

static size_t make_samples(gpointer source, int16_t *samples, size_t count)
{
    const TuneSound *sound = source;
    while (beeper_available(sound->beeper) < count)
        jukebox_play_frame(sound->jukebox, sound->beeper);
    return beeper_read(sound->beeper, samples, count);
}

static void free_sound(gpointer source)
{
    TuneSound *sound = source;
    g_free(sound->jukebox);
    beeper_free(sound->beeper);
    g_free(sound);
}

void tune_sound_start(Module module)
{
    TuneSound *sound = g_new(TuneSound, 1);
    *sound = (TuneSound){jukebox_new(module), beeper_new(SOUND_RATE)};
    audition_stream(make_samples, sound, free_sound);
}
