#include "game/message_edit/composer.h"

#include "game/message/flow.h"
#include "game/message_edit/walk.h"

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

/* What the letters from `first` up to `end` leave for the next typed, if they are all of a phrase:
 * its {at}, which is centred if they lie in the middle of the view. */
static bool find_emptied_phrase(const GArray *tokens, const GArray *places, guint first, guint end,
                                MessageToken *head)
{
    const int at = walk_last(tokens, TOKEN_AT, 0, first);
    const guint last = walk_after_printed(places, message_phrase_end(tokens, first)) - 1;
    if (at < 0 || walk_next_printed(places, at) < first || last >= end)
        return false;
    *head = *message_token_at(tokens, at);
    const TokenPlace *tail = place_at(places, last);
    const int left = head->column, right = PRINT_COLUMNS - tail->column - tail->width;
    if (!head->flow && last > first && tail->row == head->row && ABS(left - right) <= 1 &&
        message_cell_is_in_view(head->row, left))
        head->flow = FLOW_CENTRE;
    return true;
}

/* The caret stays where the first letter removed was, ready to type in its colours. */
static void remove_selected_letters(Composer *composer)
{
    g_autoptr(GArray) places = message_layout(composer->tokens);
    const guint first = walk_next_printed(places, composer_start(composer));
    const guint end = composer_end(composer);
    if (first >= end) {
        composer->anchor = composer->caret;
        return;
    }
    MessageToken head;
    const bool empties = find_emptied_phrase(composer->tokens, places, first, end, &head);
    const bool flows = walk_flowing_at(composer->tokens, first) >= 0;
    for (guint i = end; i-- > first;)
        if (place_at(places, i)->width)
            composer_remove(composer, i);
    composer_select(composer, first, first);
    remove_idle_codes(composer);

    const TokenPlace *was = place_at(places, first);
    const TextCell now = composer_caret_cell(composer);
    composer->next_pen = was->pen;
    if (empties && head.flow) {
        composer->adrift = true;
        composer->cell = (TextCell){head.row, head.column};
        composer_set_centred(composer, head.flow == FLOW_CENTRE);
        composer->next_flow = head.flow;
    } else if (!flows) {
        composer->cell = (TextCell){was->row, was->column};
        composer->adrift = now.row != was->row || now.column != was->column;
    }
}

static void start_phrase(Composer *composer)
{
    MessageToken at = message_token_place(
        composer->cell.row, composer->next_flow == FLOW_CENTRE ? 0 : composer->cell.column);
    at.flow = composer->next_flow;
    composer_insert(composer, composer->caret, at);
}

static void wrap_if_too_wide(Composer *composer)
{
    const GArray *tokens = composer->tokens;
    const int at = walk_last(tokens, TOKEN_AT, 0, composer->caret);
    MessageToken *head = at < 0 ? NULL : message_token_at(tokens, at);
    if (!head || head->flow || composer->over_medal ||
        !message_cell_is_in_view(head->row, head->column))
        return;
    int column = head->column;
    for (guint i = at, end = message_phrase_end(tokens, at); i < end; i++)
        column += message_token_cells(message_token_at(tokens, i));
    if (column > VIEW_LAST_COLUMN + 1)
        head->flow = FLOW_WRAP;
}

void composer_type(Composer *composer, MessageToken token)
{
    remove_selected_letters(composer);
    const MessagePen pen = composer->next_pen;
    if (composer->adrift)
        start_phrase(composer);
    composer_insert(composer, composer->caret, token);
    wrap_if_too_wide(composer);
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
    if (!composer->adrift && walk_flowing_at(tokens, composer->caret) >= 0) {
        composer_type(composer, (MessageToken){TOKEN_LINE});
        return;
    }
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
        composer_insert(composer, composer->caret, message_token_place(cell.row, cell.column));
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
