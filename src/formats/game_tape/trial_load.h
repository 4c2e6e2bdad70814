/* Loading a tape into the built-in Spectrum, to see what its loader makes of it. */
#pragma once

#include "formats/engine_ops.h"
#include "formats/tape/files.h"
#include "spectrum/pulses.h"

typedef struct {
    /* How often LOAD "" may be typed, for the programs on a tape in turn. It counts down. */
    int loads_left;
    GCancellable *cancellable;
    const Memory *flipped; /* bits in which the tape's game is known to be wrong, or NULL */
    bool used_only_rom;    /* set by a trial in which no other loader listened to the tape */
} Trial;

typedef struct {
    Memory memory; /* as the game's own code is about to run, with no ant half moved */
    const EngineOps *engine;
    LoadingScreen screen;
    char name[TAPE_NAME_LENGTH + 1];
    bool is_garbled; /* the ROM found a block bad, and the loader went on */
} LoadedGame;

/* Takes `tape`. NULL if the game does not start, or there is no ROM. Questions get N for an answer.
 */
LoadedGame *trial_load(PulseSource *tape, Trial *trial);
