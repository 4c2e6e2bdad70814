#include "game/message_edit/composer.h"

#include "game/message_edit/walk.h"

/* Where a message with no text gets its caret: low in the view, clear of the player. */
static const TextCell first_cell = {14, 0};

void composer_clear(Composer *composer)
{
    g_clear_pointer(&composer->tokens, g_array_unref);
}

void composer_copy(Composer *to, const Composer *from)
{
    composer_clear(to);
    *to = *from;
    to->tokens = g_array_copy(from->tokens);
}

void composer_select(Composer *composer, guint anchor, guint caret)
{
    composer->anchor = anchor;
    composer->caret = caret;
    composer->adrift = composer->fresh = false;
    composer->next_flow = FLOW_NONE;
    memset(&composer->next_pen, PEN_UNSET, sizeof composer->next_pen);
}

/* New text follows the old, and a view colour would wipe its own, but it comes before the tune. */
static void set_adrift(Composer *composer, const GArray *places, TextCell cell)
{
    const GArray *tokens = composer->tokens;
    guint index = walk_after_printed(places, tokens->len);
    if (index == 0 && tokens->len > 1 && message_token_at(tokens, 0)->kind == TOKEN_VIEW)
        index = 1;
    composer_select(composer, index, index);
    composer->adrift = true;
    composer->cell = cell;
}

void composer_load(Composer *composer, GArray *tokens)
{
    composer_clear(composer);
    composer->tokens = tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    set_adrift(composer, places, first_cell);
    composer->adrift = walk_next_printed(places, 0) == tokens->len;
    if (composer->adrift)
        composer_set_centred(composer, true);
    composer->fresh = true;
}

void composer_insert(Composer *composer, guint index, MessageToken token)
{
    const guint start = composer_start(composer), end = composer_end(composer);
    g_array_insert_val(composer->tokens, index, token);
    const bool inside = index < end || (index == end && start == end);
    composer->anchor += composer->anchor == end ? inside : index <= start;
    composer->caret += composer->caret == end ? inside : index <= start;
}

void composer_remove(Composer *composer, guint index)
{
    g_array_remove_index(composer->tokens, index);
    composer->anchor -= index < composer->anchor;
    composer->caret -= index < composer->caret;
}

static int token_in(const GArray *places, int row, int column)
{
    for (int i = places->len - 1; i >= 0; i--) {
        const TokenPlace *place = place_at(places, i);
        const int along = (row - place->row) * PRINT_COLUMNS + column - place->column;
        if (along >= 0 && along < place->width)
            return i;
    }
    return -1;
}

int composer_token_in(const Composer *composer, TextCell cell)
{
    g_autoptr(GArray) places = message_layout(composer->tokens);
    return token_in(places, cell.row, cell.column);
}

void composer_select_phrase(Composer *composer, guint token)
{
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    const int next = walk_first(tokens, TOKEN_AT, token, tokens->len);
    composer_select(composer, walk_next_printed(places, walk_last(tokens, TOKEN_AT, 0, token) + 1),
                    walk_after_printed(places, next < 0 ? tokens->len : (guint)next));
}

void composer_place_caret(Composer *composer, TextCell cell)
{
    cell = (TextCell){CLAMP(cell.row, 0, PRINT_ROWS - 1), CLAMP(cell.column, 0, PRINT_COLUMNS - 1)};
    g_autoptr(GArray) places = message_layout(composer->tokens);
    const int here = token_in(places, cell.row, cell.column);
    const int before = cell.column > 0 ? token_in(places, cell.row, cell.column - 1) : -1;
    if (here >= 0 && here != before)
        composer_select(composer, here, here);
    else if (before >= 0)
        composer_select(composer, before + 1, before + 1);
    else
        set_adrift(composer, places, cell);
}

void composer_extend_to(Composer *composer, TextCell cell)
{
    const int token = composer_token_in(composer, cell);
    if (token >= 0 && !composer->adrift)
        composer_select(composer, composer->anchor, token + ((guint)token >= composer->anchor));
}

void composer_extend_by_letter(Composer *composer, bool forward)
{
    g_autoptr(GArray) places = message_layout(composer->tokens);
    const guint caret = forward ? walk_next_printed(places, composer->caret) + 1
                                : walk_after_printed(places, composer->caret) - 1;
    if (caret <= composer->tokens->len && !composer->adrift)
        composer_select(composer, composer->anchor, caret);
}

void composer_step(Composer *composer, int rows, int columns)
{
    const TextCell from = composer_caret_cell(composer);
    for (int reach = 1; reach <= COUNTER_WIDTH; reach++) {
        composer_place_caret(composer, (TextCell){from.row + rows, from.column + reach * columns});
        if (composer_caret_cell(composer).column != from.column)
            return;
    }
}

TextCell composer_caret_cell(const Composer *composer)
{
    if (composer->adrift)
        return composer->cell;
    g_autoptr(GArray) places = message_layout(composer->tokens);
    const TokenPlace *place = place_at(places, composer->caret);
    return (TextCell){place->row, place->column};
}

guint composer_still_length(const Composer *composer)
{
    const GArray *tokens = composer->tokens;
    g_autoptr(GArray) places = message_layout(tokens);
    guint most = tokens->len;
    while (most > 1 && message_token_at(tokens, most - 1)->kind == TOKEN_VIEW)
        most--;
    const guint length = MAX(walk_after_printed(places, tokens->len), composer_end(composer));
    return MIN(MAX(length, 1), most);
}
