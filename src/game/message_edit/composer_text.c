#include "game/message_edit/composer.h"

#include "game/message_edit/walk.h"

static MessageToken at_token(int row, int column)
{
    return (MessageToken){TOKEN_AT, .row = row, .column = column};
}

/* Removes the codes round the caret that no letter obeys any more. Raw bytes might, so they stop
 * it. */
static void remove_idle_codes(Composer *composer)
{
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    const guint start = walk_after_printed(places, composer->caret);
    const guint end = walk_next_printed(places, composer->caret);
    if (walk_first(tokens, TOKEN_BYTE, start, end) >= 0)
        return;
    unsigned overridden = end == tokens->len ? ~0U : 0;
    for (guint i = end; i-- > start;) {
        const TokenKind kind = message_token_at(tokens, i)->kind;
        if (kind <= TOKEN_AT && overridden & 1U << kind)
            composer_remove(composer, i);
        overridden |= 1U << kind;
    }
}

/* The caret stays in the cell of the first letter removed, ready to type in its colours. */
static void remove_selected_letters(Composer *composer)
{
    g_autoptr(GArray) places = message_layout(composer->tokens);
    const guint first = walk_next_printed(places, composer_start(composer));
    const guint end = composer_end(composer);
    if (first >= end) {
        composer->anchor = composer->caret;
        return;
    }
    for (guint i = end; i-- > first;)
        if (place_at(places, i)->width)
            composer_remove(composer, i);
    composer_select(composer, first, first);
    remove_idle_codes(composer);

    const TokenPlace *was = place_at(places, first);
    const TextCell now = composer_caret_cell(composer);
    composer->cell = (TextCell){was->row, was->column};
    composer->adrift = now.row != was->row || now.column != was->column;
    composer->next_pen = was->pen;
}

void composer_type(Composer *composer, MessageToken token)
{
    remove_selected_letters(composer);
    const MessagePen pen = composer->next_pen;
    if (composer->adrift)
        composer_insert(composer, composer->caret,
                        at_token(composer->cell.row, composer->cell.column));
    composer_insert(composer, composer->caret, token);
    composer_select(composer, composer->caret - 1, composer->caret);
    for (int i = 0; i < PEN_SETTINGS; i++)
        if (pen.settings[i] != PEN_UNSET)
            composer_set_pen(composer, TOKEN_INK + i, pen.settings[i]);
    composer_select(composer, composer->caret, composer->caret);
}

void composer_new_line(Composer *composer)
{
    remove_selected_letters(composer);
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    TextCell cell = composer_caret_cell(composer);
    const int at = walk_last(tokens, TOKEN_AT, 0, composer->caret);
    if (at >= 0 && !composer->adrift)
        cell.column = message_token_at(tokens, at)->column;
    if (++cell.row >= PRINT_ROWS)
        return;
    const guint next = walk_next_printed(places, composer->caret);
    composer->cell = cell;
    composer->adrift |=
        next == tokens->len || walk_first(tokens, TOKEN_AT, composer->caret, next) >= 0;
    if (!composer->adrift) {
        composer_insert(composer, composer->caret, at_token(cell.row, cell.column));
        remove_idle_codes(composer);
    }
}

void composer_erase(Composer *composer, bool forward)
{
    if (composer->adrift)
        return;
    if (composer->anchor == composer->caret) {
        g_autoptr(GArray) places = message_layout(composer->tokens);
        const guint caret = composer->caret;
        const guint edge =
            forward ? walk_next_printed(places, caret) : walk_after_printed(places, caret);
        if (edge == (forward ? composer->tokens->len : 0) ||
            walk_first(composer->tokens, TOKEN_AT, MIN(edge, caret), MAX(edge, caret)) >= 0)
            return;
        composer->anchor = forward ? edge + 1 : edge - 1;
    }
    remove_selected_letters(composer);
}

/* Gives the printed token at `index` an {at} of its own, if it has none. */
static void pin(Composer *composer, const GArray *places, guint index)
{
    const TokenPlace *place = place_at(places, index);
    if (walk_last(composer->tokens, TOKEN_AT, walk_after_printed(places, index), index) < 0)
        composer_insert(composer, index, at_token(place->row, place->column));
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

void composer_move(Composer *composer, int rows, int columns)
{
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    const guint first = walk_next_printed(places, composer_start(composer));
    const guint end = walk_after_printed(places, composer_end(composer));
    keep_on_screen(places, first, end, &rows, &columns);
    if (first >= end || (rows == 0 && columns == 0))
        return;
    composer_select(composer, first, end);
    const guint next = walk_next_printed(places, end);
    if (next < tokens->len)
        pin(composer, places, next);
    pin(composer, places, first);
    for (guint i = walk_last(tokens, TOKEN_AT, 0, composer->anchor); i < composer->caret; i++) {
        MessageToken *token = message_token_at(tokens, i);
        if (token->kind == TOKEN_AT)
            *token = at_token(CLAMP(token->row + rows, 0, PRINT_ROWS - 1),
                              CLAMP(token->column + columns, 0, PRINT_COLUMNS - 1));
    }
}
