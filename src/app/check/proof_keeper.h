/* A document's proofs, and the low-priority threads that make them. It belongs to the window's
 * thread. */
#pragma once

#include "check/findings.h"
#include "check/prover.h"

typedef struct {
    /* Called when anything below has changed. */
    void (*changed)(gpointer data);
    gpointer data;

    bool wanted;                  /* the user has asked for proofs, and not cancelled */
    Verdicts verdicts;            /* for the game as it now is */
    GArray *keys[SPOT_MAX_COUNT]; /* of HeldKeys; kept after an edit, to be tried again */
    char *failure;                /* why the game could not be started, or NULL */
    GCancellable *running;        /* NULL at rest */
} ProofKeeper;

/* Starts on the spots that have no verdict. `spots` are those of `game`. */
void proof_keeper_start(ProofKeeper *keeper, GameFile *file, const Game *game, Spots *spots);

/* Returns at once; nothing more is heard from the threads. */
void proof_keeper_stop(ProofKeeper *keeper);

/* After an edit: stops, and takes back every verdict. */
void proof_keeper_doubt(ProofKeeper *keeper);

/* Also drops the keys, and the wish for proofs. */
void proof_keeper_clear(ProofKeeper *keeper);
