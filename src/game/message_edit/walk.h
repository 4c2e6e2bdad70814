/* Finding the way among a message's tokens. `places` comes from message_layout(). */
#pragma once

#include "game/message/printer.h"
#include <stdbool.h>

static inline const TokenPlace *place_at(const GArray *places, guint index)
{
    return &g_array_index(places, TokenPlace, index);
}

/* The first token from `index` on that prints; the number of tokens when none does. */
guint walk_next_printed(const GArray *places, guint index);

/* One past the last token before `index` that prints; 0 when none does. */
guint walk_after_printed(const GArray *places, guint index);

/* The first or last token of `kind` from `start` up to `end`, or -1. */
int walk_first(const GArray *tokens, TokenKind kind, guint start, guint end);
int walk_last(const GArray *tokens, TokenKind kind, guint start, guint end);

/* The {at} of the phrase that goes on at `index`, if that is centred or wrapped; or -1. */
int walk_flowing_at(const GArray *tokens, guint index);
