/* Everything in a message that would crash or hang the game, on Sinclair's ROM or on OpenSE. */
#pragma once

#include "game/message/tokens.h"

typedef struct {
    gboolean fatal;     /* otherwise it is only a warning */
    guint token;        /* an index into the tokens */
    const char *reason; /* translated; not to be freed */
} MessageProblem;

/* The MessageProblems, in order, that `tokens` would have as message `number` of `bank`, which may
 * grow by `room` bytes. */
GArray *message_problems(const MessageBank *bank, int number, const GArray *tokens, size_t room);

/* Fails on the first fatal problem, with `where` (optional) set to its token's span. */
gboolean message_check(const MessageBank *bank, int number, const GArray *tokens, TextSpan *where,
                       GError **error);

/* These check and then replace. On failure the bank is as it was. */
gboolean message_bank_store(MessageBank *bank, int number, const GArray *tokens, TextSpan *where,
                            GError **error);
gboolean message_bank_store_text(MessageBank *bank, int number, const char *text, TextSpan *where,
                                 GError **error);

/* Checks one message, or all, as stored. The error says which message, and where in its text. */
gboolean message_bank_check_one(const MessageBank *bank, int number, GError **error);
gboolean message_bank_check(const MessageBank *bank, GError **error);

/* Checks the messages that differ from `old`. One that the game came with stays, whatever is
 * thought of it. */
gboolean message_bank_check_changes(const MessageBank *old, const MessageBank *bank,
                                    GError **error);
