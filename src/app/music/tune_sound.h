/* A tune through the speaker. */
#pragma once

#include "game/music.h"

/* Plays a copy of the module over and over, until audition_stop() or the next clip. */
void tune_sound_start(Module module);
