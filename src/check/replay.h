/* Takes keys that win by the host's rules to the machine code. They are a GArray of HeldKeys, one
 * for each tick. */
#pragma once

#include "check/verdict.h"
#include "playtest/playtest.h"
#include "rules/simulation.h"

/* Adds the view's keys that the machine, or someone who watches, needs. They change no outcome. */
void proof_make_playable(const World *world, const State *start, int pace, GArray *keys);

/* Plays keys with which the rules of `world` win, from `opening`, on the machine code. */
Verdict proof_replay(const Playtest *opening, const World *world, const GArray *keys,
                     GCancellable *cancellable);

/* The machine's KeySets, for a proof's keys. */
GArray *proof_key_sets(const GArray *keys);
