/* A tune through the speaker. */
#pragma once

#include "game/music.h"

/* Plays a copy of the module over and over, until speaker_stop_clip() or the next clip. */
void tune_sound_start(Module module);
