/* Proves that rescues can be won. For each spot it starts the real machine code, searches from that
 * state with the host's rules, and then replays the keys on the machine. Only that replay counts.
 *
 * A proof's attempt is the boy's, with the ants where the tape has them and full time. */
#pragma once

#include "check/replay.h"

typedef struct {
    int index;
    Verdict verdict;
    GArray *keys;            /* of HeldKeys, one for each tick; NULL if the spot was not proved */
    const Playtest *opening; /* with keys: the machine before their first tick */
} Proof;

/* Called once for each spot, from one thread at a time. It borrows the proof. */
typedef void (*ProofFunc)(const Proof *proof, gpointer data);

typedef struct {
    GameFile *file;
    const Game *game;
    const char *rom_path;             /* NULL for the default ROM */
    const Spots *spots;               /* of `game` */
    GArray *old_keys[SPOT_MAX_COUNT]; /* to try before searching; any may be NULL */
    Verdicts known;                   /* spots that have one are neither tried nor reported */
    ProofFunc on_proof;
    gpointer data;
} Proving;

/* Works on all cores, and returns when every spot has been reported. Fails if it is cancelled or
 * the game cannot be started. */
gboolean prover_run(const Proving *proving, GCancellable *cancellable, GError **error);
