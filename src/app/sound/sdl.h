/* SDL's subsystems, started and stopped from any thread. */
#pragma once

#include <SDL.h>
#include <glib.h>

/* Calls nest, as SDL's own do. */
gboolean sdl_start(Uint32 subsystem);
void sdl_stop(Uint32 subsystem);
