#include "game/message_edit/composer.h"

#include "game/message/flow.h"
#include "game/message_edit/walk.h"

/* The {at} that places the first selected letter, or else the caret; or -1. */
static int first_phrase(const Composer *composer, const GArray *places)
{
    const guint first = walk_next_printed(places, composer_start(composer));
    return walk_last(composer->tokens, TOKEN_AT, 0, MIN(first, composer_end(composer)));
}

/* The cell at the top left of what the {at} at `at` places. */
static TextCell corner_of(const GArray *tokens, const GArray *places, guint at)
{
    const guint end = message_phrase_end(tokens, at);
    const TokenPlace *first = place_at(places, at + 1);
    TextCell corner = {first->row, first->column};
    for (guint i = at + 1; i < end; i++)
        corner.column = MIN(corner.column, place_at(places, i)->column);
    return corner;
}

static MessageToken flowing(PhraseFlow flow, int row, int column)
{
    column = flow == FLOW_CENTRE ? 0 : CLAMP(column, VIEW_FIRST_COLUMN, VIEW_LAST_COLUMN);
    return (MessageToken){TOKEN_AT, .row = row, .column = column, .flow = flow};
}

PhraseFlow composer_flow(const Composer *composer)
{
    if (composer->adrift)
        return composer->next_flow;
    g_autoptr(GArray) places = message_layout(composer->tokens);
    const int at = first_phrase(composer, places);
    return at < 0 ? FLOW_NONE : message_token_at(composer->tokens, at)->flow;
}

void composer_set_centred(Composer *composer, bool centred)
{
    if (composer->adrift) {
        composer->next_flow = centred ? FLOW_CENTRE : FLOW_NONE;
        composer->cell.column = centred ? message_centred_column(0) : composer->cell.column;
        return;
    }
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    const int first = first_phrase(composer, places);
    const int end = MAX(first + 1, (int)walk_after_printed(places, composer_end(composer)));
    for (int i = MAX(first, 0); i < end; i++) {
        MessageToken *token = message_token_at(tokens, i);
        if (token->kind != TOKEN_AT || (token->flow == FLOW_CENTRE) == centred)
            continue;
        *token = flowing(centred ? FLOW_CENTRE : FLOW_WRAP, token->row,
                         corner_of(tokens, places, i).column);
    }
}

/* Gives the printed token at `index` an {at} of its own, if it has none. */
static void pin(Composer *composer, const GArray *places, guint index)
{
    const TokenPlace *place = place_at(places, index);
    if (walk_last(composer->tokens, TOKEN_AT, walk_after_printed(places, index), index) < 0)
        composer_insert(composer, index, message_token_place(place->row, place->column));
}

static void keep_on_screen(const GArray *places, guint first, guint end, int *rows, int *columns)
{
    for (guint i = first; i < end; i++) {
        const TokenPlace *place = place_at(places, i);
        if (!place->width)
            continue;
        *rows = CLAMP(*rows, -place->row, PRINT_ROWS - 1 - place->row);
        *columns =
            CLAMP(*columns, -place->column, MAX(PRINT_COLUMNS - place->width - place->column, 0));
    }
}

static MessageToken moved(const Composer *composer, const GArray *places, guint at, int rows,
                          int columns)
{
    const MessageToken *token = message_token_at(composer->tokens, at);
    if (!token->flow)
        return message_token_place(CLAMP(token->row + rows, 0, PRINT_ROWS - 1),
                                   CLAMP(token->column + columns, 0, PRINT_COLUMNS - 1));
    const TextCell corner = corner_of(composer->tokens, places, at);
    const int row = composer->over_medal ? CLAMP(corner.row + rows, 0, PRINT_ROWS - 1)
                                         : CLAMP(corner.row + rows, VIEW_FIRST_ROW, VIEW_LAST_ROW);
    return flowing(columns ? FLOW_WRAP : token->flow, row, corner.column + columns);
}

void composer_move(Composer *composer, int rows, int columns)
{
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    guint first = walk_next_printed(places, composer_start(composer));
    guint end = walk_after_printed(places, composer_end(composer));
    if (first >= end)
        return;
    const int first_at = walk_flowing_at(tokens, first), last_at = walk_flowing_at(tokens, end);
    if (first_at >= 0)
        first = walk_next_printed(places, first_at);
    if (last_at >= 0)
        end = walk_after_printed(places, message_phrase_end(tokens, last_at));
    if (first_at < 0 || first_at != last_at)
        keep_on_screen(places, first, end, &rows, &columns);
    if (rows == 0 && columns == 0)
        return;
    composer_select(composer, first, end);
    const guint next = walk_next_printed(places, end);
    if (next < tokens->len)
        pin(composer, places, next);
    pin(composer, places, first);
    g_autoptr(GArray) pinned = message_layout(tokens);
    for (guint i = walk_last(tokens, TOKEN_AT, 0, composer->anchor); i < composer->caret; i++)
        if (message_token_at(tokens, i)->kind == TOKEN_AT)
            *message_token_at(tokens, i) = moved(composer, pinned, i, rows, columns);
}
