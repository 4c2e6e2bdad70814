/* Centring and word wrap. Neither engine has them, so a phrase that flows is stored with an AT
 * before each of its lines. ATs that the next one overrides say how it was laid out:
 *
 *   AT row,0       before a centred phrase     AT 0,31  before the rest of a word that was cut
 *   AT row,column  before a wrapped one        AT 1,31  before a line that {line} began
 *
 * Any other line of the phrase began at a space, which is left out. */
#pragma once

#include "game/message/tokens.h"

/* The cells that the game paints again. The view's picture begins half way down row 1, so the tops
 * of that row's letters would stay. */
enum { VIEW_FIRST_ROW = 2, VIEW_LAST_ROW = 15, VIEW_FIRST_COLUMN = 1, VIEW_LAST_COLUMN = 30 };

static inline bool message_cell_is_in_view(int row, int column)
{
    return row >= VIEW_FIRST_ROW && row <= VIEW_LAST_ROW && column >= VIEW_FIRST_COLUMN &&
           column <= VIEW_LAST_COLUMN;
}

/* Where a centred line of `cells` begins. */
static inline int message_centred_column(int cells)
{
    return (VIEW_FIRST_COLUMN + VIEW_LAST_COLUMN + 1 - cells) / 2;
}

/* The tokens that the game is given: none flows. Each has its `source` and that token's span. */
GArray *message_flow_lay_out(const GArray *tokens);

/* The reverse, in place, for each phrase that would be laid out just as it is. */
void message_flow_recover(GArray *tokens);
