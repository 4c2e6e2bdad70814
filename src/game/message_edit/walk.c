#include "game/message_edit/walk.h"

guint walk_next_printed(const GArray *places, guint index)
{
    while (index < places->len - 1 && !place_at(places, index)->width)
        index++;
    return index;
}

guint walk_after_printed(const GArray *places, guint index)
{
    while (index > 0 && !place_at(places, index - 1)->width)
        index--;
    return index;
}

int walk_first(const GArray *tokens, TokenKind kind, guint start, guint end)
{
    for (guint i = start; i < end; i++)
        if (message_token_at(tokens, i)->kind == kind)
            return i;
    return -1;
}

int walk_last(const GArray *tokens, TokenKind kind, guint start, guint end)
{
    for (guint i = end; i > start; i--)
        if (message_token_at(tokens, i - 1)->kind == kind)
            return i - 1;
    return -1;
}

int walk_flowing_at(const GArray *tokens, guint index)
{
    const int at = walk_last(tokens, TOKEN_AT, 0, index);
    return at >= 0 && message_token_at(tokens, at)->flow ? at : -1;
}
