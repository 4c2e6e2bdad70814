/* SPDX-License-Identifier: 0BSD
 * The tunes that the beeper plays outside play. Each is one of the last messages. */
#pragma once

typedef enum { MESSAGE_TITLE_TUNE = 61, MESSAGE_FANFARE, MESSAGE_LAMENT } BeeperTune;

/* They come first in the messages' index, which can then end with the last message that a game has.
 * A message's entry is its number plus the shift, and the mask. */
enum { MESSAGE_INDEX_SHIFT = 3, MESSAGE_INDEX_MASK = 63 };
