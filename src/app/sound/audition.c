#include "app/sound/audition.h"

#include "app/settings.h"
#include "app/sound/speaker.h"
#include <stdbool.h>

enum { CLIP_CHUNK = SOUND_RATE / 100 };

typedef struct {
    double volume;
    AuditionSource *make;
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
    SoundQueue *queue = speaker_queue(speaker);
    sound_queue_set_volume(queue, stream->volume);
    bool has_more = speaker_wait(speaker);
    while (has_more && !g_cancellable_is_cancelled(cancellable)) {
        if (sound_queue_length(queue) < (size_t)2 * SOUND_QUEUE_TARGET) {
            int16_t samples[CLIP_CHUNK];
            const size_t count = stream->make(stream->source, samples, CLIP_CHUNK);
            sound_queue_write(queue, samples, count);
            has_more = count > 0;
        } else {
            g_usleep(chunk_time);
        }
    }
    if (has_more)
        sound_queue_set_volume(queue, 0);
    g_usleep(SPEAKER_DRAIN_TIME);
    speaker_free(speaker);
    g_task_return_boolean(task, TRUE);
}

void audition_stream(AuditionSource *make, gpointer source, GDestroyNotify free_source)
{
    audition_stop();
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

void audition_samples(const int16_t *samples, size_t count)
{
    audition_stop();
    if (count == 0)
        return;
    /* Silence is added, because the queue holds back anything shorter than its target. */
    const size_t padded = count + SOUND_QUEUE_TARGET;
    Clip *clip = g_malloc0(sizeof *clip + padded * sizeof *samples);
    clip->count = padded;
    memcpy(clip->samples, samples, count * sizeof *samples);
    audition_stream(read_clip, clip, g_free);
}

void audition_stop(void)
{
    g_cancellable_cancel(playing_clip);
    g_clear_object(&playing_clip);
}
