#include "formats/open/screen_parts.h"

#include "formats/open/features.h"
#include "formats/open/look_chunk.h"
#include "game/look/backdrop.h"
#include "zx/screen_memory.h"

int length_of(Screen screen, WordingKey key)
{
    return strlen(screen.game->wording.text[key]);
}

void add_word(Screen screen, uint8_t ink, WordingKey key)
{
    steps_set(screen.steps, PEN_INK, ink);
    steps_add(screen.steps, STEP_WORD, key, 0);
}

void add_gap(Screen screen)
{
    steps_add(screen.steps, STEP_MOVE, CELL_PIXELS, 0);
}

void add_frame(Screen screen, FrameBase base, Pose pose, Facing facing)
{
    steps_add(screen.steps, STEP_FRAME, base + FACING_COUNT * pose + facing, 0);
}

guint if_scheme(Screen screen, int scheme)
{
    return steps_if(screen.steps, STEP_IF_SCHEME, 1 << scheme);
}

uint8_t ink_of(Screen screen, ItemId id)
{
    return item_attributes(screen.game, id).main;
}

uint8_t second_ink_of(Screen screen, ItemId id)
{
    return item_attributes(screen.game, id).second;
}

uint8_t ink_inverted(uint8_t ink)
{
    return zx_attribute(zx_paper(ink), zx_ink(ink), ink & ATTRIBUTE_BRIGHT);
}

bool is_shown(Screen screen, ItemId id)
{
    return layout_get(&screen.game->look.layout, id).is_shown;
}

static void go_along_item(Screen screen, ItemId id, int pixels)
{
    steps_add(screen.steps, STEP_AT, item_x(screen.game, id) + pixels,
              item_cells(screen.game, id).row * CELL_PIXELS);
}

bool go_to_item(Screen screen, ItemId id)
{
    if (is_shown(screen, id))
        go_along_item(screen, id, 0);
    return is_shown(screen, id);
}

void centre_in_item(Screen screen, ItemId id, int letters)
{
    go_along_item(screen, id, (item_width(screen.game, id) - letters * CELL_PIXELS) / 2);
}

void colour_cells(Screen screen, Cells cells, uint8_t ink)
{
    if (cells.columns == 0)
        return;
    steps_at(screen.steps, cells.row, cells.column);
    steps_colour(screen.steps, ink, cells.rows, cells.columns);
}

void wipe_cells(Screen screen, int row, int column, int columns)
{
    steps_at(screen.steps, row, column);
    steps_add(screen.steps, STEP_WIPE, columns, (row * LAYOUT_COLUMNS + column) & 0xFF);
}

/* The pen flips pixels, so the picture's must go first. Returns whether there were any. */
static bool wipe_picture(Screen screen, LookScreen which, Cells cells)
{
    bool has_wiped = false;
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        if (backdrop_has_ink(&screen.game->look.pictures[which],
                             (Cells){row, cells.column, 1, cells.columns})) {
            wipe_cells(screen, row, cells.column, cells.columns);
            has_wiped = true;
        }
    return has_wiped;
}

static void make_place(Screen screen, ItemId id)
{
    const Game *game = screen.game;
    /* The picture may have a lamp of its own, and a box makes the place for what it holds. */
    if (!is_shown(screen, id) || !item_is_used(game, id) || id == ITEM_SCANNER ||
        layout_holder(&game->look.layout, id) != id)
        return;
    const Cells cells = item_cells(game, id);
    if (id == ITEM_TITLE_VIEW) {
        wipe_picture(screen, LOOK_TITLE, (Cells){cells.row, cells.column, 1, cells.columns});
        return;
    }
    const ItemAttributes attributes = item_attributes(game, id);
    const bool comes_and_goes = id == ITEM_READY || id == ITEM_ENDING_PROMPT;
    const bool has_paper = layout_get(&game->look.layout, id).paper != PAPER_BEHIND;
    if (wipe_picture(screen, item_screen(id), cells) || (has_paper && !comes_and_goes))
        colour_cells(screen, cells, comes_and_goes ? attributes.behind : attributes.main);
}

void add_backdrop(Screen screen, LookScreen which)
{
    const int slice = look_chunk_slice_of(screen.game, which);
    const uint8_t background = item_attributes(screen.game, ITEM_CARD_TEXT).behind;
    steps_add(screen.steps, STEP_CLEAR, slice, 0);
    if (!slice && which >= LOOK_ENDING && background)
        colour_cells(screen, (Cells){0, 0, LAYOUT_ROWS, LAYOUT_COLUMNS}, background);
    if (which != LOOK_CARDS)
        for (ItemId id = look_first_item(which); id < look_first_item(which + 1); id++)
            make_place(screen, id);
}

/* The view starts half way down its first row of attributes. */
void add_empty_view(Screen screen)
{
    steps_at(screen.steps, 1, 1);
    steps_set(screen.steps, PEN_TALL, CELL_PIXELS / 2);
    steps_add(screen.steps, STEP_PIXELS, 0xFF, VIEW_COLUMNS);
    colour_cells(screen, VIEW_CELLS, BLACK_ON_WHITE);
}

void add_heading_item(Screen screen, ItemId id, WordingKey key)
{
    if (!go_to_item(screen, id))
        return;
    steps_scale(screen.steps, heading_scale(length_of(screen, key)), 2);
    add_word(screen, ink_of(screen, id), key);
}

void add_line_item(Screen screen, ItemId id, WordingKey key)
{
    if (go_to_item(screen, id))
        add_word(screen, ink_of(screen, id), key);
}

RescueTest rescue_test_begin(Screen screen, Traits with, Traits without)
{
    const Levels *levels = &screen.game->levels;
    RescueTest test = {screen.steps, .is_open = any_rescue_is(levels, with, without)};
    for (size_t bit = 0; test.is_open && bit < G_N_ELEMENTS(test.tests); bit++) {
        const Traits trait = 1 << bit;
        if (with & trait && any_rescue_is(levels, 0, trait))
            test.tests[bit] = steps_if(screen.steps, STEP_IF_LEVEL, trait);
        else if (without & trait && any_rescue_is(levels, trait, 0))
            test.tests[bit] = steps_if(screen.steps, STEP_UNLESS_LEVEL, trait);
    }
    return test;
}

void rescue_test_end(RescueTest *test)
{
    for (size_t i = 0; i < G_N_ELEMENTS(test->tests); i++)
        if (test->tests[i])
            steps_end_if(test->steps, test->tests[i]);
    test->is_open = false;
}

void centre_in_row(Screen screen, int row, int columns)
{
    steps_add(screen.steps, STEP_AT, (SCREEN_WIDTH - columns * CELL_PIXELS) / 2, row * CELL_PIXELS);
}

void start_heading(Screen screen, int row, int length)
{
    const int wide = heading_scale(length);
    centre_in_row(screen, row, wide * length);
    steps_scale(screen.steps, wide, 2);
}

void add_heading(Screen screen, int row, WordingKey key)
{
    start_heading(screen, row, length_of(screen, key));
    add_word(screen, ink_of(screen, ITEM_CARD_HEADING), key);
}

void add_rule(Screen screen, int row)
{
    steps_at(screen.steps, row, 0);
    steps_colour(screen.steps, ink_of(screen, ITEM_CARD_RULE), 1, SCREEN_COLUMNS);
    steps_add(screen.steps, STEP_MOVE, 0, 3);
    steps_add(screen.steps, STEP_PIXELS, 0xEE, SCREEN_COLUMNS);
}
