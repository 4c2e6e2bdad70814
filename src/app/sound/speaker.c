#include "app/sound/speaker.h"

#include "app/settings.h"
#include "app/sound/sdl.h"
#include <stdbool.h>

enum { DEVICE_SAMPLES = 512, CLIP_CHUNK = SOUND_RATE / 100 };

struct Speaker {
    SoundQueue *queue;
    GThread *opener;
    SDL_AudioDeviceID device; /* the opener's, until it is joined */
};

/* SDL's list of open devices has no lock of its own. */
G_LOCK_DEFINE_STATIC(devices);

static void fill(void *queue, Uint8 *stream, int size)
{
    sound_queue_read(queue, (int16_t *)stream, size / sizeof(int16_t));
}

static gpointer open_device(gpointer data)
{
    Speaker *speaker = data;
    const SDL_AudioSpec wanted = {.freq = SOUND_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = DEVICE_SAMPLES,
                                  .callback = fill,
                                  .userdata = speaker->queue};
    G_LOCK(devices);
    if (sdl_start(SDL_INIT_AUDIO)) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
        if (speaker->device)
            SDL_PauseAudioDevice(speaker->device, 0);
        else
            sdl_stop(SDL_INIT_AUDIO);
    }
    G_UNLOCK(devices);
    return NULL;
}

Speaker *speaker_new(void)
{
    Speaker *speaker = g_new0(Speaker, 1);
    speaker->queue = sound_queue_new();
    speaker->opener = g_thread_new("speaker", open_device, speaker);
    return speaker;
}

static gboolean wait_for_device(Speaker *speaker)
{
    g_clear_pointer(&speaker->opener, g_thread_join);
    return speaker->device != 0;
}

void speaker_free(Speaker *speaker)
{
    if (wait_for_device(speaker)) {
        G_LOCK(devices);
        SDL_CloseAudioDevice(speaker->device);
        sdl_stop(SDL_INIT_AUDIO);
        G_UNLOCK(devices);
    }
    sound_queue_free(speaker->queue);
    g_free(speaker);
}

SoundQueue *speaker_queue(Speaker *speaker)
{
    return speaker->queue;
}

typedef struct {
    double volume;
    SpeakerSource *make;
    gpointer source;
    GDestroyNotify free_source;
} Stream;

static GCancellable *playing_clip;

static void free_stream(gpointer data)
{
    Stream *stream = data;
    stream->free_source(stream->source);
    g_free(stream);
}

static void feed_stream(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Stream *stream = data;
    const gulong chunk_time = G_USEC_PER_SEC * CLIP_CHUNK / SOUND_RATE;
    Speaker *speaker = speaker_new();
    sound_queue_set_volume(speaker->queue, stream->volume);
    bool has_more = wait_for_device(speaker);
    while (has_more && !g_cancellable_is_cancelled(cancellable)) {
        if (sound_queue_length(speaker->queue) < (size_t)2 * SOUND_QUEUE_TARGET) {
            int16_t samples[CLIP_CHUNK];
            const size_t count = stream->make(stream->source, samples, CLIP_CHUNK);
            sound_queue_write(speaker->queue, samples, count);
            has_more = count > 0;
        } else {
            g_usleep(chunk_time);
        }
    }
    if (has_more)
        sound_queue_set_volume(speaker->queue, 0);
    g_usleep(SPEAKER_DRAIN_TIME);
    speaker_free(speaker);
    g_task_return_boolean(task, TRUE);
}

void speaker_play_stream(SpeakerSource *make, gpointer source, GDestroyNotify free_source)
{
    speaker_stop_clip();
    Stream *stream = g_new(Stream, 1);
    *stream = (Stream){g_settings_get_double(fm_settings(), "volume"), make, source, free_source};
    playing_clip = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, playing_clip, NULL, NULL);
    g_task_set_task_data(task, stream, free_stream);
    g_task_run_in_thread(task, feed_stream);
}

typedef struct {
    size_t count, done;
    int16_t samples[];
} Clip;

static size_t read_clip(gpointer source, int16_t *samples, size_t count)
{
    Clip *clip = source;
    count = MIN(count, clip->count - clip->done);
    memcpy(samples, clip->samples + clip->done, count * sizeof *samples);
    clip->done += count;
    return count;
}

void speaker_play_clip(const int16_t *samples, size_t count)
{
    speaker_stop_clip();
    if (count == 0)
        return;
    /* Silence is added, because the queue holds back anything shorter than its target. */
    const size_t padded = count + SOUND_QUEUE_TARGET;
    Clip *clip = g_malloc0(sizeof *clip + padded * sizeof *samples);
    clip->count = padded;
    memcpy(clip->samples, samples, count * sizeof *samples);
    speaker_play_stream(read_clip, clip, g_free);
}

void speaker_stop_clip(void)
{
    g_cancellable_cancel(playing_clip);
    g_clear_object(&playing_clip);
}
