/* Preloaded into Fuse, which empties SDL's event queue once a frame, to end it after
 * FRAMES_TO_RUN of them. A breakpoint would do the same, but slows Fuse by a third. */
#include <stdlib.h>
#include <unistd.h>

int SDL_PollEvent(void *event);

int SDL_PollEvent(void *event)
{
    static long left;
    if (!left)
        left = strtol(getenv("FRAMES_TO_RUN"), NULL, 10);
    if (--left == 0)
        _exit(EXIT_SUCCESS);
    return 0;
}
