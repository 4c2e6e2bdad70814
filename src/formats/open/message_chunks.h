/* The messages, in the original's form. After the 17th, one that is our default and that the game
 * never plays is only its FF, or is left off the end. */
#pragma once

#include "game/game.h"

GBytes *message_chunks_write(const Game *game);

/* From that: where each body begins, and then the altered copies of counters.h. This chunk follows
 * the messages, so the code comes to a copy by reading on past their end. */
GBytes *message_chunks_index(const Game *game, GBytes *messages);

/* Takes any bytes at all. False, leaving empty messages, if they are not in that form. */
bool message_chunks_read(GBytes *messages, MessageBank *bank);
