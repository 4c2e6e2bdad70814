/* Coded text, such as "{at 15,10}{ink 2}MIND THE GAP{note 7 x2}". Codes may be in either letter
 * case and have spaces inside; every space outside a code is printed. */
#pragma once

#include "game/message/codes.h"

/* These set each token's span. The second gives numbers, as files have. */
char *message_tokens_spell(GArray *tokens, CodeStyle style);
char *message_tokens_to_text(GArray *tokens);

/* Reads valid UTF-8. NULL for what cannot be spelled in bytes, with `where` (optional) set to the
 * letters at fault. Whether the game would survive the result is for check.h. */
GArray *message_tokens_from_text(const char *text, TextSpan *where, GError **error);

char *message_bank_text(const MessageBank *bank, int number);
