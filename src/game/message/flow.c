#include "game/message/flow.h"

#include "game/message/printer.h"

enum { MARK_COLUMN = 31, MARK_ROW_OF_CUT = 0, MARK_ROW_OF_LINE = 1 };

typedef struct {
    guint token; /* the {at}, space or {line} before it, or its first letter if a word is cut */
    int cells;
} Line;

static bool is_space(const MessageToken *token)
{
    return (token->kind == TOKEN_LETTER || token->kind == TOKEN_BYTE) && token->value == ' ';
}

/* A wrapped phrase moves left rather than cut a word. */
static int left_edge(const GArray *tokens, guint at, guint end)
{
    int left = message_token_at(tokens, at)->column, word = 0;
    for (guint i = at; i < end; i++) {
        const MessageToken *token = message_token_at(tokens, i);
        word = is_space(token) || token->kind == TOKEN_LINE ? 0 : word + message_token_cells(token);
        left = MIN(left, VIEW_LAST_COLUMN + 1 - word);
    }
    return MAX(left, VIEW_FIRST_COLUMN);
}

static GArray *break_lines(const GArray *tokens, guint at, guint end, int width)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
    Line line = {at};
    guint space = at; /* the last one, with `before_space` cells of its line before it */
    int before_space = -1;
    for (guint i = at + 1; i < end; i++) {
        const MessageToken *token = message_token_at(tokens, i);
        const int cells = message_token_cells(token);
        if (is_space(token)) {
            space = i;
            before_space = line.cells;
        }
        line.cells += cells;
        if (line.cells > width && before_space >= 0) {
            g_array_append_val(lines, ((Line){line.token, before_space}));
            line = (Line){space, line.cells - before_space - 1};
            before_space = -1;
        }
        if (line.cells > width || token->kind == TOKEN_LINE) {
            g_array_append_val(lines, ((Line){line.token, line.cells - cells}));
            line = (Line){i, cells};
            before_space = -1;
        }
    }
    g_array_append_val(lines, line);
    return lines;
}

static void append(GArray *laid, const GArray *tokens, guint source, MessageToken token)
{
    token.source = source;
    token.span = message_token_at(tokens, source)->span;
    g_array_append_val(laid, token);
}

static void lay_out_phrase(GArray *laid, const GArray *tokens, guint at, guint end)
{
    const MessageToken *head = message_token_at(tokens, at);
    const int left = left_edge(tokens, at, end);
    g_autoptr(GArray) lines = break_lines(tokens, at, end, VIEW_LAST_COLUMN + 1 - left);
    int row = head->row;
    if (message_cell_is_in_view(row, left))
        row = MAX(MIN(row, VIEW_LAST_ROW + 1 - (int)lines->len), VIEW_FIRST_ROW);
    for (guint n = 0; n < lines->len; n++, row++) {
        const Line *line = &g_array_index(lines, Line, n);
        const MessageToken *first = message_token_at(tokens, line->token);
        const bool cuts = message_token_cells(first) && !is_space(first);
        if (first == head)
            append(laid, tokens, at, message_token_place(head->row, head->column));
        else if (!is_space(first))
            append(laid, tokens, line->token,
                   message_token_place(cuts ? MARK_ROW_OF_CUT : MARK_ROW_OF_LINE, MARK_COLUMN));
        const int column = head->flow == FLOW_CENTRE ? message_centred_column(line->cells) : left;
        append(laid, tokens, line->token, message_token_place(MIN(row, PRINT_ROWS), column));
        for (guint i = line->token + !cuts; i < (n + 1 < lines->len ? line[1].token : end); i++)
            append(laid, tokens, i, *message_token_at(tokens, i));
    }
}

GArray *message_flow_lay_out(const GArray *tokens)
{
    GArray *laid = message_tokens_new();
    for (guint i = 0, end; i < tokens->len; i = end) {
        const MessageToken *token = message_token_at(tokens, i);
        end = token->flow ? message_phrase_end(tokens, i) : i + 1;
        if (token->flow)
            lay_out_phrase(laid, tokens, i, end);
        else
            append(laid, tokens, i, *token);
    }
    return laid;
}

static bool is_plain_at(const GArray *tokens, guint index)
{
    return index < tokens->len && message_token_at(tokens, index)->kind == TOKEN_AT &&
           !message_token_at(tokens, index)->flow;
}

/* Whether `phrase` is laid out as the tokens from `start` up to `end`. */
static bool gives(const GArray *phrase, const GArray *tokens, guint start, guint end)
{
    g_autoptr(GArray) laid = message_flow_lay_out(phrase);
    bool same = laid->len == end - start;
    for (guint i = 0; same && i < laid->len; i++) {
        const MessageToken *a = message_token_at(laid, i), *b = message_token_at(tokens, start + i);
        same = a->kind == b->kind && a->value == b->value && a->column == b->column;
    }
    return same;
}

/* Adds what the ATs at `index` stand for. Returns the last of them, or 0 unless it is on `row`. */
static guint take_line_break(GArray *phrase, const GArray *tokens, guint index, int row)
{
    if (!is_plain_at(tokens, index))
        return 0;
    const MessageToken *mark = message_token_at(tokens, index);
    if (mark->column != MARK_COLUMN)
        g_array_append_val(phrase, ((MessageToken){TOKEN_LETTER, .value = ' '}));
    else if (mark->row == MARK_ROW_OF_LINE)
        g_array_append_val(phrase, ((MessageToken){TOKEN_LINE}));
    index += mark->column == MARK_COLUMN;
    return is_plain_at(tokens, index) && message_token_at(tokens, index)->row == row ? index : 0;
}

/* The phrase is the most lines that would be laid out as they are. */
static void recover_phrase(GArray *tokens, guint start)
{
    g_autoptr(GArray) phrase = message_tokens_new();
    MessageToken head = *message_token_at(tokens, start);
    head.flow = head.column ? FLOW_WRAP : FLOW_CENTRE;
    g_array_append_val(phrase, head);
    guint length = 0, replaced = 0;
    for (guint at = start + 1; at;) {
        const guint end = message_phrase_end(tokens, at);
        g_array_append_vals(phrase, message_token_at(tokens, at + 1), end - at - 1);
        if (gives(phrase, tokens, start, end)) {
            length = phrase->len;
            replaced = end - start;
        }
        at = take_line_break(phrase, tokens, end, message_token_at(tokens, at)->row + 1);
    }
    g_array_remove_range(tokens, start, replaced);
    g_array_insert_vals(tokens, start, phrase->data, length);
}

void message_flow_recover(GArray *tokens)
{
    /* Backwards, or a phrase could take the next one's mark for a line of its own. */
    for (guint i = tokens->len; i-- > 0;)
        if (is_plain_at(tokens, i) && is_plain_at(tokens, i + 1) &&
            message_token_at(tokens, i)->column != MARK_COLUMN)
            recover_phrase(tokens, i);
}
