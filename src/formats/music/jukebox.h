/* Plays one tune with the game's own player, on a 128K that does nothing else. */
#pragma once

#include "game/music.h"
#include "spectrum/spectrum.h"

/* In T-states a frame: the most that the music may cost a game, and the part of that which the
 * engine's interrupt spends on calling the player. */
enum { MUSIC_MOST_TSTATES = 6000, MUSIC_CALL_TSTATES = 164 };

/* The module must have passed pt3_check(). The next frame is its first. */
Spectrum *jukebox_new(Module module);

/* Returns what the frame would have cost a game. `beeper` may be NULL. */
unsigned jukebox_play_frame(Spectrum *jukebox, Beeper *beeper);
