/* The messages, in the original's form. After the 17th, one that is our default and that the game
 * never plays is only its FF, or is left off the end. */
#pragma once

#include "game/game.h"

GBytes *message_chunks_write(const Game *game);

/* From that: where each body begins. */
GBytes *message_chunks_index(GBytes *messages);

/* Takes any bytes at all. False, leaving empty messages, if they are not in that form. */
bool message_chunks_read(GBytes *messages, MessageBank *bank);
