/* Preloaded into Fuse, which empties SDL's event queue once a frame, to end it after
 * FRAMES_TO_RUN of them. A breakpoint would do the same, but slows Fuse by a third. It also stands
 * in for the sound device, and takes each frame's sound at once, so that Fuse need not wait. */
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

/* SDL 1.2's. */
typedef struct {
    int rate;
    uint16_t format;
    uint8_t channels, silence;
    uint16_t samples, padding;
    uint32_t size;
    void (*fill)(void *data, uint8_t *stream, int length);
    void *data;
} AudioSpec;

int SDL_OpenAudio(const AudioSpec *wanted, AudioSpec *obtained);
int SDL_PollEvent(void *event);

static AudioSpec audio;

int SDL_OpenAudio(const AudioSpec *wanted, AudioSpec *obtained)
{
    audio = *wanted;
    if (obtained)
        *obtained = audio;
    return 0;
}

int SDL_PollEvent(void *event)
{
    static long left;
    static uint8_t sound[8192];
    if (!left)
        left = strtol(getenv("FRAMES_TO_RUN"), NULL, 10);
    if (audio.fill)
        audio.fill(audio.data, sound, sizeof sound);
    if (--left == 0)
        _exit(EXIT_SUCCESS);
    return 0;
}
