/* Playing games of any size from end to end, here and in Fuse. */
#pragma once

#include "game/game.h"
#include "spectrum/spectrum.h"
#include "support/fuse.h"

/* From a story, whatever the pace. */
void reach_first_tick(Spectrum *spectrum);

/* From the title round to it again. Each rescue must begin as it does on the host. */
void play_every_rescue(Spectrum *spectrum, const Game *game);

/* All but the loading screen. */
void assert_snapshot_holds(const Spectrum *spectrum, const Game *game);

/* Thirty ticks of the third rescue, which must not go by turns, end there as they do here. */
void assert_plays_in_fuse(FuseMachine machine, bool has_own_roms, GBytes *tape);
