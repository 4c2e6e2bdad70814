#include "app/sound/speaker.h"

#include "app/sound/sdl.h"
#include <stdbool.h>

enum { DEVICE_SAMPLES = 512 };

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

gboolean speaker_wait(Speaker *speaker)
{
    g_clear_pointer(&speaker->opener, g_thread_join);
    return speaker->device != 0;
}

void speaker_free(Speaker *speaker)
{
    if (speaker_wait(speaker)) {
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
