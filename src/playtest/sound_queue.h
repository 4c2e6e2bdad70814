/* Samples on their way from the emulator to a sound device, each on its own thread and its own
 * clock. The writer makes samples at sound_queue_rate(), which leans by up to a hundredth to keep
 * the queue at a steady length, so it neither runs dry nor lags more and more. When it does run
 * dry, the sound fades out and in instead of clicking. */
#pragma once

#include <glib.h>
#include <stdint.h>

enum {
    SOUND_RATE = 48000,
    SOUND_QUEUE_TARGET = SOUND_RATE / 25 /* the length to find it at before a write */
};

typedef struct SoundQueue SoundQueue;

SoundQueue *sound_queue_new(void);
void sound_queue_free(SoundQueue *queue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SoundQueue, sound_queue_free)

/* With no reader, the oldest samples are dropped. */
void sound_queue_write(SoundQueue *queue, const int16_t *samples, size_t count);
size_t sound_queue_length(SoundQueue *queue);
double sound_queue_rate(SoundQueue *queue);

/* From 0 to 1, as the ear hears it. */
void sound_queue_set_volume(SoundQueue *queue, double volume);

/* Always fills `samples`. Returns how many of them came from the queue. */
size_t sound_queue_read(SoundQueue *queue, int16_t *samples, size_t count);
