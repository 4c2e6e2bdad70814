/* What a tape's loader does to the game between loading and starting it. */
#pragma once

#include "formats/game_tape/layout.h"
#include "formats/game_tape/trial_load.h"

typedef enum {
    LOADER_IS_PLAIN,   /* its BASIC shows that it changes nothing */
    LOADER_HAS_RUN,    /* its POKEs, if any, are now in the layout and its memory */
    LOADER_DOES_MORE,  /* than POKE, so the tape's own bytes are not the game */
    LOADER_DID_NOT_RUN /* as far as the game */
} LoaderFinding;

/* Tries the loader out, unless it is plain. Sets `loaded` for LOADER_DOES_MORE. */
LoaderFinding tape_find_pokes(TapeLayout *layout, const Game *game, GCancellable *cancellable,
                              LoadedGame **loaded);
