#include "formats/open/counters.h"

#include "game/colours.h"
#include "game/message/tokens.h"

enum { KEEP_COLOUR = 8 };

/* The counter that belongs at this {at}, if the game has changed it; or else ITEM_COUNT. */
static ItemId changed_counter_at(const Game *game, const MessageToken *at)
{
    for (ItemId id = ITEM_FIRST_COUNTER; id < ITEM_FIRST_COUNTER + GAUGE_COUNT; id++) {
        const ScreenItem standard = item_kind(id)->standard;
        if (at->row != standard.row || at->column != standard.column)
            continue;
        const Cells cells = item_cells(game, id);
        const bool is_standard = cells.row == standard.row && cells.column == standard.column &&
                                 layout_is_standard(&game->look.layout, id);
        return is_standard ? ITEM_COUNT : id;
    }
    return ITEM_COUNT;
}

/* The counter that follows the {at} with nothing printed between, or 0. */
static guint counter_after(const GArray *tokens, guint at)
{
    for (guint i = at + 1; i < message_phrase_end(tokens, at); i++)
        if (message_token_cells(message_token_at(tokens, i)) > 0)
            return message_token_at(tokens, i)->kind == TOKEN_COUNTER ? i : 0;
    return 0;
}

/* It takes the colours that the panel gave its cells, and the message's own then hold again. */
static void keep_panel_colours(GArray *tokens, guint counter)
{
    MessageToken own[] = {{TOKEN_INK, .value = ZX_BLACK},
                          {TOKEN_PAPER, .value = ZX_WHITE},
                          {TOKEN_BRIGHT, .value = 0}};
    for (size_t which = 0; which < G_N_ELEMENTS(own); which++)
        for (guint i = 0; i < counter; i++)
            if (message_token_at(tokens, i)->kind == own[which].kind)
                own[which] = *message_token_at(tokens, i);
    g_array_insert_vals(tokens, counter + 1, own, G_N_ELEMENTS(own));
    for (size_t which = 0; which < G_N_ELEMENTS(own); which++)
        own[which].value = KEEP_COLOUR;
    g_array_insert_vals(tokens, counter, own, G_N_ELEMENTS(own));
}

GByteArray *counters_follow_layout(const Game *game, MessageBody body)
{
    if (layout_is_default(&game->look.layout))
        return NULL;
    g_autoptr(GArray) tokens = message_tokens_decode(body);
    bool is_altered = false;
    for (guint i = 0; i < tokens->len; i++) {
        MessageToken *at = message_token_at(tokens, i);
        const ItemId id = at->kind == TOKEN_AT ? changed_counter_at(game, at) : ITEM_COUNT;
        const guint counter = id == ITEM_COUNT ? 0 : counter_after(tokens, i);
        if (!counter)
            continue;
        is_altered = true;
        const Cells cells = item_cells(game, id);
        *at = message_token_place(cells.row, cells.column);
        if (layout_get(&game->look.layout, id).is_shown)
            keep_panel_colours(tokens, counter);
        else
            g_array_remove_index(tokens, counter);
    }
    return is_altered ? message_tokens_encode(tokens) : NULL;
}
