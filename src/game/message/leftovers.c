#include "game/message/leftovers.h"

#include "game/message/events.h"
#include "game/message/flow.h"
#include "game/message/printer.h"
#include "rules/rules.h"
#include "zx/colour.h"
#include <glib/gi18n.h>

enum { PANEL_FIRST_ROW = 17 };

typedef enum { LEFT_NOTHING, LEFT_LETTERS, LEFT_COLOURS } Leftover;

/* These draw the panel, so what they print there is meant to stay. */
static bool is_gauge(int number)
{
    return number == SAY_AMMO || number == SAY_PLAYER_ENERGY || number == SAY_FRIEND_ENERGY;
}

/* Whether it prints in other than the view's black on white. 8 keeps the cell's own colour, and ink
 * that contrasts with white, 9, is black. */
static bool is_coloured(MessagePen pen)
{
    return (pen.ink > 0 && pen.ink <= ZX_WHITE) || (pen.paper >= 0 && pen.paper < ZX_WHITE) ||
           pen.flash == 1 || pen.bright == 1;
}

static bool is_followed_by_view(const GArray *tokens, guint token)
{
    while (++token < tokens->len)
        if (message_token_at(tokens, token)->kind == TOKEN_VIEW)
            return true;
    return false;
}

static Leftover left_in_cell(const GArray *tokens, guint token, const TokenPlace *place, int cell,
                             int number)
{
    const int row = cell / PRINT_COLUMNS;
    if (message_cell_is_in_view(row, cell % PRINT_COLUMNS))
        return is_coloured(place->pen) && !is_followed_by_view(tokens, token) ? LEFT_COLOURS
                                                                              : LEFT_NOTHING;
    const bool is_panel_text =
        is_gauge(number) || message_token_at(tokens, token)->kind == TOKEN_COUNTER;
    return row >= PANEL_FIRST_ROW && is_panel_text ? LEFT_NOTHING : LEFT_LETTERS;
}

/* The first cell with such a leftover, or -1. `where` covers the run of tokens that leave it. */
static int find_cell(const GArray *written, int number, Leftover kind, TextSpan *where)
{
    g_autoptr(GArray) tokens = message_flow_lay_out(written);
    g_autoptr(GArray) places = message_layout(tokens);
    int found = -1;
    for (guint i = 0; i < tokens->len; i++) {
        const TokenPlace *place = &g_array_index(places, TokenPlace, i);
        int cell = place->row * PRINT_COLUMNS + place->column;
        const int end = cell + place->width;
        while (cell < end && left_in_cell(tokens, i, place, cell, number) != kind)
            cell++;
        if (cell == end && found >= 0)
            break;
        if (cell == end)
            continue;
        if (found < 0) {
            found = cell;
            where->start = message_token_at(tokens, i)->span.start;
        }
        where->end = message_token_at(tokens, i)->span.end;
    }
    return found;
}

char *message_find_leftover(const GArray *tokens, int number, TextSpan *where)
{
    if (number == MESSAGE_MEDAL)
        return NULL;
    int cell = find_cell(tokens, number, LEFT_LETTERS, where);
    if (cell >= 0)
        return g_strdup_printf(_("what is printed at row %d, column %d stays on the screen: only "
                                 "rows 2 to 15, columns 1 to 30, are painted again"),
                               cell / PRINT_COLUMNS, cell % PRINT_COLUMNS);
    cell = find_cell(tokens, number, LEFT_COLOURS, where);
    if (cell >= 0)
        return g_strdup_printf(_("the colours at row %d, column %d stay in the view: end the "
                                 "message with {view black on white}"),
                               cell / PRINT_COLUMNS, cell % PRINT_COLUMNS);
    return NULL;
}

bool message_leaves_colours(const GArray *tokens)
{
    return find_cell(tokens, 0, LEFT_COLOURS, &(TextSpan){0}) >= 0;
}

char *message_bank_describe_leftover(const MessageBank *bank, int number)
{
    g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
    g_autofree char *reason = message_find_leftover(tokens, number, &(TextSpan){0});
    g_autofree char *key = message_key(number);
    return reason
               ? g_strdup_printf(_("In message %s (%s), %s"), key, message_occasion(number), reason)
               : NULL;
}
