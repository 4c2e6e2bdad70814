/* What the tests share that hold the host's rules to a machine's. */
#pragma once

#include "playtest/playtest.h"

/* Every byte of the state, and the city with all that is flipped into it. */
void assert_in_step(const Playtest *test, const State *state, const City *city, int tick);

/* Those up to `last`. It saves time, and varies their calls of random. */
void shorten_messages(Game *game, int last, GRand *random);

HeldKeys random_keys(GRand *random);
