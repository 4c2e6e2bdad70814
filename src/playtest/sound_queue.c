#include "playtest/sound_queue.h"

#include <stdbool.h>

enum { CAPACITY = 4 * SOUND_QUEUE_TARGET };

#define MOST_LEAN 0.01
#define LENGTH_SMOOTHING 0.05 /* for each write: the device reads in bursts */
#define FADE_STEP 0.005F      /* for each sample */

struct SoundQueue {
    GMutex mutex;
    int16_t samples[CAPACITY];
    size_t first, length;
    double usual_length;
    bool flowing; /* false until there is enough to go on with */
    float volume, gain;
    int16_t last;
};

SoundQueue *sound_queue_new(void)
{
    SoundQueue *queue = g_new0(SoundQueue, 1);
    g_mutex_init(&queue->mutex);
    queue->usual_length = SOUND_QUEUE_TARGET;
    return queue;
}

void sound_queue_free(SoundQueue *queue)
{
    g_mutex_clear(&queue->mutex);
    g_free(queue);
}

static void drop(SoundQueue *queue, size_t count)
{
    queue->first = (queue->first + count) % CAPACITY;
    queue->length -= count;
}

void sound_queue_write(SoundQueue *queue, const int16_t *samples, size_t count)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->mutex);
    if (queue->flowing)
        queue->usual_length += LENGTH_SMOOTHING * ((double)queue->length - queue->usual_length);
    for (size_t i = 0; i < count; i++) {
        if (queue->length == CAPACITY)
            drop(queue, CAPACITY - SOUND_QUEUE_TARGET);
        queue->samples[(queue->first + queue->length++) % CAPACITY] = samples[i];
    }
}

size_t sound_queue_length(SoundQueue *queue)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->mutex);
    return queue->length;
}

double sound_queue_rate(SoundQueue *queue)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->mutex);
    const double shortfall = 2 * (1 - queue->usual_length / SOUND_QUEUE_TARGET);
    return SOUND_RATE * (1 + MOST_LEAN * CLAMP(shortfall, -1, 1));
}

void sound_queue_set_volume(SoundQueue *queue, double volume)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->mutex);
    queue->volume = volume * volume;
}

size_t sound_queue_read(SoundQueue *queue, int16_t *samples, size_t count)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&queue->mutex);
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
        queue->flowing = queue->length >= (queue->flowing ? 1 : SOUND_QUEUE_TARGET);
        if (queue->flowing) {
            queue->last = queue->samples[queue->first];
            drop(queue, 1);
            taken++;
        }
        const float wanted = queue->flowing ? queue->volume : 0;
        queue->gain += CLAMP(wanted - queue->gain, -FADE_STEP, FADE_STEP);
        samples[i] = queue->last * queue->gain;
    }
    return taken;
}
