/* What a message leaves on the screen after it has played. The game repaints only the view's pixels
 * and its own counters; all else stays until the screen is next cleared. */
#pragma once

#include "game/message/tokens.h"
#include <stdbool.h>

/* Why the first thing that message `number` would leave behind stays, with its row and column
 * (translated, in lower case); or NULL. `where` is set to its text. */
char *message_find_leftover(const GArray *tokens, int number, TextSpan *where);

/* Whether any letter leaves its colours in the view, for want of a {view} after it. */
bool message_leaves_colours(const GArray *tokens);

/* The first leftover of a stored message, as a sentence that names it. */
char *message_bank_describe_leftover(const MessageBank *bank, int number);
