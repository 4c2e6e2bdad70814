#include "game/look/layout.h"

#include "game/colours.h"
#include <glib/gi18n.h>

enum {
    LAST_COUNTER_ROW = 21, /* messages print the counters, and reach no lower */
    COUNTER_ROW_IN_BOX = 2
};

static ScreenItem flipped_standard(ItemId id, ScreenItem flips)
{
    for (size_t i = 0; i < sizeof flips; i++)
        ((uint8_t *)&flips)[i] ^= ((const uint8_t *)&item_kind(id)->standard)[i];
    return flips;
}

ScreenItem layout_get(const Layout *layout, ItemId id)
{
    return flipped_standard(id, layout->changes[id]);
}

void layout_put(Layout *layout, ItemId id, ScreenItem item)
{
    layout->changes[id] = flipped_standard(id, item);
}

bool layout_is_standard(const Layout *layout, ItemId id)
{
    return memcmp(&layout->changes[id], &(ScreenItem){0}, sizeof(ScreenItem)) == 0;
}

bool layout_is_default(const Layout *layout)
{
    static const Layout unchanged;
    return memcmp(layout, &unchanged, sizeof *layout) == 0;
}

bool cells_overlap(Cells a, Cells b)
{
    return MAX(a.row, b.row) < MIN(a.row + a.rows, b.row + b.rows) &&
           MAX(a.column, b.column) < MIN(a.column + a.columns, b.column + b.columns);
}

static bool is_among(ItemId id, ItemId first, int count)
{
    return id >= first && id < first + count;
}

/* 0 if it depends on the game's words. */
static int fixed_columns(ItemId id)
{
    if (is_among(id, ITEM_FIRST_BOX, GAUGE_COUNT) || id == ITEM_SCANNER_LABEL)
        return BOX_COLUMNS;
    if (is_among(id, ITEM_FIRST_COUNTER, GAUGE_COUNT) || id == ITEM_SCANNER)
        return COUNTER_COLUMNS;
    if (is_among(id, ITEM_FIRST_MENU_ENTRY, MENU_ENTRY_COUNT)) {
        const char *name = menu_entry_name((int)id - ITEM_FIRST_MENU_ENTRY);
        return name ? 2 + (int)strlen(name) : 0;
    }
    switch (id) {
    case ITEM_TITLE_VIEW: return VIEW_COLUMNS;
    case ITEM_PROGRESS: return 7;
    case ITEM_ENDING_PLAYER:
    case ITEM_ENDING_CUP:
    case ITEM_ENDING_FRIEND: return 10;
    case ITEM_ENDING_SCORE:
    case ITEM_ENDING_BEST: return TALLY_LABEL_COLUMNS + SCORE_COLUMNS;
    default: return 0;
    }
}

static const char *row_fault(const Layout *layout, ItemId id, int row)
{
    const LookScreen screen = item_screen(id);
    const bool has_view = screen == LOOK_PANEL ||
                          (screen == LOOK_TITLE && layout_get(layout, ITEM_TITLE_VIEW).is_shown);
    if (row < 0 || row + item_kind(id)->rows > LAYOUT_ROWS)
        return _("it would go off the bottom of the screen");
    if (has_view && cells_overlap((Cells){row, 1, item_kind(id)->rows, 1}, VIEW_CELLS))
        return _("it would cover the view, which has rows 1 to 15");
    if ((is_among(id, ITEM_FIRST_COUNTER, GAUGE_COUNT) && row > LAST_COUNTER_ROW) ||
        (is_among(id, ITEM_FIRST_BOX, GAUGE_COUNT) && row + COUNTER_ROW_IN_BOX > LAST_COUNTER_ROW))
        return _("a counter cannot go below row 21");
    return NULL;
}

/* It may have come from a file, so even a bool may be any byte. */
static bool has_only_its_choices(const Layout *layout, ItemId id)
{
    const ItemChoices can = item_kind(id)->choices;
    const uint8_t most[sizeof(ScreenItem)] = {
        [offsetof(ScreenItem, row)] = can & ITEM_MOVES ? UINT8_MAX : 0,
        [offsetof(ScreenItem, column)] = can & ITEM_MOVES ? UINT8_MAX : 0,
        [offsetof(ScreenItem, ink)] = can & ITEM_HAS_INK ? ZX_WHITE : 0,
        [offsetof(ScreenItem, second_ink)] = can & ITEM_HAS_SECOND_INK ? ZX_WHITE : 0,
        [offsetof(ScreenItem, paper)] = can & ITEM_HAS_PAPER ? UINT8_MAX : 0,
        [offsetof(ScreenItem, is_bright)] = (can & ITEM_HAS_PAPER) != 0,
        [offsetof(ScreenItem, is_shown)] = (can & ITEM_HIDES) != 0,
    };
    for (size_t i = 0; i < sizeof(ScreenItem); i++)
        if (((const uint8_t *)&layout->changes[id])[i] > most[i])
            return false;
    return layout_get(layout, id).paper <= (id == ITEM_CARD_BACKGROUND ? ZX_WHITE : PAPER_BEHIND);
}

const char *layout_fault(const Layout *layout, ItemId id)
{
    if (!has_only_its_choices(layout, id))
        return _("it cannot be set in that way");
    if (!(item_kind(id)->choices & ITEM_MOVES))
        return NULL;
    const ScreenItem item = layout_get(layout, id);
    if (item.column + MAX(fixed_columns(id), 1) > LAYOUT_COLUMNS)
        return _("it would go off the right of the screen");
    return row_fault(layout, id, item.row);
}

/* They stay where they are when it is hidden, and have no places of their own when it is not. */
static void settle_contents_of_box(Layout *layout, ItemId box, bool is_shown)
{
    const ScreenItem now = layout_get(layout, box), standard = item_kind(box)->standard;
    for (ItemId id = box + GAUGE_COUNT; id < ITEM_SCANNER_LABEL; id += GAUGE_COUNT) {
        ScreenItem item = layout_get(layout, id);
        item.row = item_kind(id)->standard.row + (is_shown ? 0 : now.row - standard.row);
        item.column =
            item_kind(id)->standard.column + (is_shown ? 0 : now.column - standard.column);
        layout_put(layout, id, item);
    }
}

void layout_show(Layout *layout, ItemId id, bool is_shown)
{
    if (is_among(id, ITEM_FIRST_BOX, GAUGE_COUNT) && is_shown != layout_get(layout, id).is_shown)
        settle_contents_of_box(layout, id, is_shown);
    layout->changes[id].is_shown = !is_shown;
    for (ItemId other = ITEM_TITLE; id == ITEM_TITLE_VIEW && other < ITEM_SCORE; other++)
        if (layout_fault(layout, other))
            layout->changes[other].row = layout->changes[other].column = 0;
}

void layout_reset(Layout *layout, ItemId id)
{
    layout_show(layout, id, true);
    layout->changes[id] = (ScreenItem){0};
}

ItemId layout_holder(const Layout *layout, ItemId id)
{
    if (!is_among(id, ITEM_FIRST_LABEL, 2 * GAUGE_COUNT))
        return id;
    const ItemId box = ITEM_FIRST_BOX + (id - ITEM_FIRST_LABEL) % GAUGE_COUNT;
    return layout_get(layout, box).is_shown ? box : id;
}

ItemChoices layout_choices(const Layout *layout, ItemId id)
{
    const bool is_cut_from_box =
        is_among(id, ITEM_FIRST_LABEL, GAUGE_COUNT) && layout_holder(layout, id) != id;
    return is_cut_from_box ? ITEM_MOVES | ITEM_HIDES : item_kind(id)->choices;
}

static int nearest_row(const Layout *layout, ItemId id, int from, int wanted, bool leaps)
{
    int best = from;
    for (int row = 0; row < LAYOUT_ROWS; row++) {
        const bool is_onward = (row - from) * (wanted - from) > 0;
        if (!row_fault(layout, id, row) && is_onward &&
            (ABS(row - wanted) < ABS(best - wanted) || (leaps && best == from)))
            best = row;
    }
    return best;
}

static int anchor_offset(ItemId id, int width)
{
    const Anchor anchor = item_kind(id)->anchor;
    return anchor == ANCHOR_LEFT ? 0 : anchor == ANCHOR_MIDDLE ? width / 2 : width - CELL_PIXELS;
}

void layout_move(Game *game, ItemId id, int rows, int columns, bool leaps)
{
    Layout *layout = &game->look.layout;
    id = layout_holder(layout, id);
    if (!(item_kind(id)->choices & ITEM_MOVES))
        return;
    ScreenItem item = layout_get(layout, id);
    const int width = MAX(item_width(game, id), CELL_PIXELS), before = anchor_offset(id, width);
    const int least = (before + CELL_PIXELS - 1) / CELL_PIXELS;
    const int most = MAX(LAYOUT_COLUMNS - (width - before + CELL_PIXELS - 1) / CELL_PIXELS, least);
    item.row = nearest_row(layout, id, item.row, item.row + rows, leaps);
    if (columns)
        item.column = CLAMP(CLAMP(item.column, least, most) + columns, least, most);
    layout_put(layout, id, item);
}

const char *menu_entry_name(int entry)
{
    static const char *const names[MENU_ENTRY_COUNT] = {"QAOP", "KEMPSTON", "SINCLAIR"};
    return names[entry];
}

WordingKey menu_entry_word(int entry)
{
    return entry == MENU_ENTRY_COUNT - 1 ? WORDING_REDEFINE : WORDING_ORIGINAL_KEYS;
}

#define LENGTH(key) ((int)strlen(game->wording.text[key]))

int heading_scale(int letters)
{
    return 2 * letters <= LAYOUT_COLUMNS ? 2 : 1;
}

static int heading_columns(int letters)
{
    return heading_scale(letters) * letters;
}

static int author_columns(const Game *game)
{
    const int alone = LENGTH(WORDING_AUTHOR), with_by = LENGTH(WORDING_BY) + 1 + alone;
    return alone > 0 && with_by <= LAYOUT_COLUMNS ? with_by : alone;
}

static int label_columns(const Game *game, Gauge gauge)
{
    const int person = MAX(LENGTH(WORDING_BOY), LENGTH(WORDING_GIRL));
    const int goal = MAX(LENGTH(WORDING_TREASURE), LENGTH(WORDING_CHASERS));
    const int columns[GAUGE_COUNT] = {LENGTH(WORDING_AMMO), person, MAX(person, goal),
                                      LENGTH(WORDING_TIME)};
    return columns[gauge];
}

static int worded_columns(const Game *game, ItemId id)
{
    if (is_among(id, ITEM_FIRST_LABEL, GAUGE_COUNT))
        return label_columns(game, id - ITEM_FIRST_LABEL);
    if (is_among(id, ITEM_FIRST_MENU_ENTRY, MENU_ENTRY_COUNT))
        return 2 + LENGTH(menu_entry_word((int)id - ITEM_FIRST_MENU_ENTRY));
    switch (id) {
    case ITEM_TITLE: return heading_columns(LENGTH(WORDING_TITLE));
    case ITEM_AUTHOR: return author_columns(game);
    case ITEM_CHOOSE: return LENGTH(WORDING_CHOOSE);
    case ITEM_SCORE: return LENGTH(WORDING_SCORE) + 1 + SCORE_COLUMNS;
    case ITEM_READY:
        return MAX(MAX(LENGTH(WORDING_READY), LENGTH(WORDING_RETRY)), LENGTH(WORDING_PAUSED));
    case ITEM_KEYS: return LENGTH(WORDING_KEYS) + 1 + LINK_COUNT;
    case ITEM_TREASURE: return LENGTH(WORDING_TREASURE) + 1 + COUNT_DIGITS;
    case ITEM_CHASERS: return LENGTH(WORDING_CHASERS) + 1 + COUNT_DIGITS;
    case ITEM_ENDING_HEADING: return heading_columns(LENGTH(WORDING_ENDING));
    case ITEM_ENDING_LINE_1: return LENGTH(WORDING_ENDING_1);
    case ITEM_ENDING_LINE_2: return LENGTH(WORDING_ENDING_2);
    case ITEM_ENDING_PROMPT: return LENGTH(WORDING_ANY_KEY);
    default: return 0;
    }
}

int item_width(const Game *game, ItemId id)
{
    if (id == ITEM_BOY || id == ITEM_GIRL)
        return CAPTION_INSET +
               CELL_PIXELS * MAX(LENGTH(id == ITEM_BOY ? WORDING_BOY : WORDING_GIRL), 1);
    return CELL_PIXELS * (fixed_columns(id) ? fixed_columns(id) : worded_columns(game, id));
}

int item_x(const Game *game, ItemId id)
{
    const Layout *layout = &game->look.layout;
    const ItemId holder = layout_holder(layout, id);
    const int width = item_width(game, id);
    const int column = layout_get(layout, holder).column + item_kind(id)->standard.column -
                       item_kind(holder)->standard.column;
    return CLAMP(column * CELL_PIXELS - anchor_offset(id, width), 0,
                 LAYOUT_COLUMNS * CELL_PIXELS - width);
}

Cells item_cells(const Game *game, ItemId id)
{
    const Layout *layout = &game->look.layout;
    const ItemId holder = layout_holder(layout, id);
    const int x = item_x(game, id), end = x + item_width(game, id);
    return (Cells){layout_get(layout, holder).row + item_kind(id)->standard.row -
                       item_kind(holder)->standard.row,
                   x / CELL_PIXELS, item_kind(id)->rows,
                   (end + CELL_PIXELS - 1) / CELL_PIXELS - x / CELL_PIXELS};
}

ItemId item_overlapped(const Game *game, ItemId id)
{
    const Layout *layout = &game->look.layout;
    const LookScreen screen = item_screen(id);
    id = layout_holder(layout, id);
    for (ItemId other = look_first_item(screen); other < look_first_item(screen + 1); other++)
        if (layout_holder(layout, other) != id && layout_get(layout, id).is_shown &&
            layout_get(layout, other).is_shown &&
            cells_overlap(item_cells(game, id), item_cells(game, other)))
            return other;
    return ITEM_COUNT;
}
