#include "game/message_edit/composer.h"

#include "game/message/leftovers.h"
#include "game/message_edit/walk.h"

enum { COLOUR_KEPT = 8 };

/* What the game prints with until a code says otherwise. */
static const MessagePen view_pen = {.ink = 0, .paper = 7};
static const MessagePen medal_pen = {.ink = COLOUR_KEPT, .paper = COLOUR_KEPT};

static const MessageToken plain_view = {TOKEN_VIEW, .value = VIEW_PLAIN};

static int setting(const Composer *composer, MessagePen pen, TokenKind kind)
{
    const int i = kind - TOKEN_INK;
    const MessagePen *plain = composer->over_medal ? &medal_pen : &view_pen;
    return pen.settings[i] == PEN_UNSET ? plain->settings[i] : pen.settings[i];
}

int composer_pen(const Composer *composer, TokenKind kind)
{
    if (composer->next_pen.settings[kind - TOKEN_INK] != PEN_UNSET)
        return setting(composer, composer->next_pen, kind);
    g_autoptr(GArray) places = message_layout(composer->tokens);
    const guint first = walk_next_printed(places, composer_start(composer));
    return setting(composer, place_at(places, MIN(first, composer_end(composer)))->pen, kind);
}

void composer_set_pen(Composer *composer, TokenKind kind, int value)
{
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    const guint first = walk_next_printed(places, composer_start(composer));
    const guint end = walk_after_printed(places, composer_end(composer));
    if (first >= end) {
        composer->next_pen.settings[kind - TOKEN_INK] = value;
        return;
    }
    const guint before = walk_after_printed(places, first), next = walk_next_printed(places, end);
    const int following = setting(composer, place_at(places, next)->pen, kind);
    composer_select(composer, first, end);
    if (next < tokens->len && following != value)
        composer_insert(composer, next, (MessageToken){kind, .value = following});
    for (guint i = next; i-- > before;)
        if (message_token_at(tokens, i)->kind == kind)
            composer_remove(composer, i);
    if (setting(composer, place_at(places, before)->pen, kind) != value)
        composer_insert(composer, composer->anchor, (MessageToken){kind, .value = value});
    if (!composer->over_medal && message_leaves_colours(tokens))
        g_array_append_val(composer->tokens, plain_view);
}

static bool is_view(const GArray *tokens, guint index)
{
    return index < tokens->len && message_token_at(tokens, index)->kind == TOKEN_VIEW;
}

int composer_view(const Composer *composer)
{
    return is_view(composer->tokens, 0) ? message_token_at(composer->tokens, 0)->value : VIEW_PLAIN;
}

void composer_set_view(Composer *composer, uint8_t attribute)
{
    GArray *tokens = composer->tokens;
    if (composer_view(composer) != VIEW_PLAIN)
        composer_remove(composer, 0);
    if (attribute == VIEW_PLAIN)
        return;
    composer_insert(composer, 0, (MessageToken){TOKEN_VIEW, .value = attribute});
    if (!composer->over_medal && walk_last(tokens, TOKEN_VIEW, 0, tokens->len) == 0)
        g_array_append_val(tokens, plain_view);
}
