#include "app/sound/sdl.h"

G_LOCK_DEFINE_STATIC(subsystems);

gboolean sdl_start(Uint32 subsystem)
{
    G_LOCK(subsystems);
    /* SDL would otherwise turn Ctrl+C and kill into events that nobody reads. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_APP_NAME, g_get_application_name());
    const gboolean started = SDL_InitSubSystem(subsystem) == 0;
    G_UNLOCK(subsystems);
    return started;
}

void sdl_stop(Uint32 subsystem)
{
    G_LOCK(subsystems);
    SDL_QuitSubSystem(subsystem);
    G_UNLOCK(subsystems);
}
