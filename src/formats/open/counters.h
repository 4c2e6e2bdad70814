/* Messages print the panel's counters, at the original's places. Where a game has moved, coloured
 * or hidden a counter, the engine plays an altered copy of each such message. */
#pragma once

#include "game/look/layout.h"
#include "game/message/bank.h"

/* The altered copy, or NULL if the message needs none. */
GByteArray *counters_follow_layout(const Game *game, MessageBody body);
