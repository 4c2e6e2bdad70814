/* A plain breadth-first search of every way to play a game's first spot. It shares nothing with
 * src/check, so that it can judge both the checker and the prover. */
#pragma once

#include "game/attempt.h"

typedef struct {
    bool complete; /* it ran out of states, not of room for them */
    int quickest;  /* the ticks of the quickest win, or 0 if it found none */
    bool trapped;  /* some state can no longer be won; known only if `visit` saw them all */
} EveryState;

typedef void (*StateFunc)(const State *state, gpointer data);

/* With no `visit`, it stops at the first win. Otherwise that is given each state, won ones too. */
EveryState every_state(const Game *game, guint most_states, StateFunc visit, gpointer data);
