/* Plays a tape of the original through its BASIC program, cutting each attempt short. */
#pragma once

#include "formats/samples.h"
#include "support/machine.h"

/* Goes through a game over, then every rescue with a retry at the first and the last, the ending
 * and a new game. Asserts that each story and attempt is as `levels` says. False if BASIC stops
 * with an error on the way. */
bool campaign_play(TestRom rom, GBytes *tape, const Levels *levels);
