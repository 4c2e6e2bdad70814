#include "formats/open/panel.h"

#include "formats/open/features.h"
#include "game/colours.h"
#include "game/look/backdrop.h"
#include "spectrum/screen.h"

enum { MOST_MARKS = 11 };

/* Six letters fit a box only when they are set close. */
static void add_box_label(Screen screen, ItemId place, int down, WordingKey key)
{
    const Cells cells = item_cells(screen.game, place);
    const int overlap = length_of(screen, key) >= BOX_COLUMNS;
    const int spare = BOX_COLUMNS * CELL_PIXELS - (CELL_PIXELS - overlap) * length_of(screen, key);
    steps_add(screen.steps, STEP_AT, cells.column * CELL_PIXELS + spare / 2,
              cells.row * CELL_PIXELS + down);
    if (overlap)
        steps_set(screen.steps, PEN_OVERLAP, overlap);
    add_word(screen, ink_of(screen, place), key);
}

/* Its box, and the place for its counter. */
static void add_gauge(Screen screen, Gauge gauge)
{
    enum { WIDTH = 44, HEIGHT = 25 };
    const ItemId box = ITEM_FIRST_BOX + gauge, counter = ITEM_FIRST_COUNTER + gauge;
    if (is_shown(screen, box)) {
        colour_cells(screen, item_cells(screen.game, box), ink_of(screen, box));
        steps_add(screen.steps, STEP_MOVE, 2, 4);
        steps_box(screen.steps, WIDTH, HEIGHT);
    }
    if (!is_shown(screen, counter))
        return;
    colour_cells(screen, item_cells(screen.game, counter), ink_of(screen, counter));
    if (is_shown(screen, box)) {
        steps_set(screen.steps, PEN_TALL, CELL_PIXELS);
        steps_add(screen.steps, STEP_PIXELS, 0xFF, COUNTER_COLUMNS);
    }
}

static void label_gauge(Screen screen, Gauge gauge, WordingKey key)
{
    enum { DOWN_IN_BOX = 6 };
    const ItemId box = ITEM_FIRST_BOX + gauge, label = ITEM_FIRST_LABEL + gauge;
    if (!is_shown(screen, label))
        return;
    if (is_shown(screen, box)) {
        add_box_label(screen, box, DOWN_IN_BOX, key);
    } else {
        centre_in_item(screen, label, length_of(screen, key));
        add_word(screen, ink_of(screen, label), key);
    }
}

static void add_named_gauge(Screen screen, Gauge gauge, WordingKey key)
{
    add_gauge(screen, gauge);
    label_gauge(screen, gauge, key);
}

/* `boys` when the boy plays, and otherwise `girls`. */
static void label_person(Screen screen, Gauge gauge, WordingKey boys, WordingKey girls)
{
    for (int girl = 0; girl <= 1; girl++) {
        const guint label = steps_if(screen.steps, STEP_IF_PLAYER, girl);
        label_gauge(screen, gauge, girl ? girls : boys);
        steps_end_if(screen.steps, label);
    }
}

/* With no friend it has the treasure that is left, or else the chasers, or is not there. */
static void add_friends_gauge(Screen screen)
{
    const Traits shown = TRAIT_FRIEND | TRAIT_COLLECT | TRAIT_CLEAR;
    const guint needed = any_rescue_is(&screen.game->levels, 0, shown)
                             ? steps_if(screen.steps, STEP_IF_LEVEL, shown)
                             : 0;
    add_gauge(screen, GAUGE_FRIEND);
    if (needed)
        steps_end_if(screen.steps, needed);
    FOR_RESCUES (screen, TRAIT_FRIEND, 0)
        label_person(screen, GAUGE_FRIEND, WORDING_GIRL, WORDING_BOY);
    FOR_RESCUES (screen, TRAIT_COLLECT, TRAIT_FRIEND)
        label_gauge(screen, GAUGE_FRIEND, WORDING_TREASURE);
    FOR_RESCUES (screen, TRAIT_CLEAR, TRAIT_FRIEND | TRAIT_COLLECT)
        label_gauge(screen, GAUGE_FRIEND, WORDING_CHASERS);
}

/* The last so many of an item's cells. */
static Cells end_of(Screen screen, ItemId id, int columns)
{
    const Cells cells = item_cells(screen.game, id);
    return (Cells){cells.row, cells.column + cells.columns - columns, 1, columns};
}

static Cells cell_of_key(Screen screen, int key)
{
    const Cells from_key = end_of(screen, ITEM_KEYS, LINK_COUNT - key);
    return (Cells){from_key.row, from_key.column, 1, 1};
}

/* Until it is held, a key is a dash: grey on black, and elsewhere like its label. */
static void add_keys(Screen screen)
{
    if (!is_shown(screen, ITEM_KEYS) || !item_is_used(screen.game, ITEM_KEYS))
        return;
    const uint8_t ink = ink_of(screen, ITEM_KEYS);
    const guint has_keys =
        steps_if(screen.steps, STEP_IF_LEVEL, TRAIT_FIRST_KEY * ((1 << LINK_COUNT) - 1));
    add_line_item(screen, ITEM_KEYS, WORDING_KEYS);
    steps_end_if(screen.steps, has_keys);
    for (int key = 0; key < LINK_COUNT; key++)
        FOR_RESCUES (screen, TRAIT_FIRST_KEY << key, 0) {
            const Cells cell = cell_of_key(screen, key);
            steps_at(screen.steps, cell.row, cell.column);
            steps_text(screen.steps, zx_paper(ink) == ZX_BLACK ? ZX_WHITE : ink, "-");
        }
}

static void label_counts(Screen screen)
{
    FOR_RESCUES (screen, TRAIT_COLLECT | TRAIT_FRIEND, 0)
        add_line_item(screen, ITEM_TREASURE, WORDING_TREASURE);
    FOR_RESCUES (screen, TRAIT_CLEAR | TRAIT_FRIEND, 0)
        add_line_item(screen, ITEM_CHASERS, WORDING_CHASERS);
    FOR_RESCUES (screen, TRAIT_CLEAR | TRAIT_COLLECT, TRAIT_FRIEND)
        add_line_item(screen, ITEM_CHASERS, WORDING_CHASERS);
}

/* A lamp of rings, or whatever the picture has there, which the scanner's attributes light. */
static void add_scanner(Screen screen)
{
    const Game *game = screen.game;
    if (is_shown(screen, ITEM_SCANNER_LABEL)) {
        colour_cells(screen, item_cells(game, ITEM_SCANNER_LABEL),
                     ink_of(screen, ITEM_SCANNER_LABEL));
        add_box_label(screen, ITEM_SCANNER_LABEL, 0, WORDING_SCANNER);
    }
    if (backdrop_has_ink(&game->look.pictures[LOOK_PANEL], item_cells(game, ITEM_SCANNER)) ||
        !go_to_item(screen, ITEM_SCANNER))
        return;
    for (int inset = 0; inset < 6; inset += 2) {
        steps_box(screen.steps, 32 - 2 * inset, 21 - 2 * inset);
        steps_add(screen.steps, STEP_MOVE, 2, 2);
    }
}

/* A mark for each rescue, which is tall once it is done. */
static void add_marks(Screen screen)
{
    enum { MARK = 0x78, SPACING = 5, GROWTH = 5 };
    const int count = screen.game->levels.rescue_count;
    const Cells cells = item_cells(screen.game, ITEM_PROGRESS);
    colour_cells(screen, cells, ink_of(screen, ITEM_PROGRESS));
    steps_add(screen.steps, STEP_MOVE, cells.columns * CELL_PIXELS - count * SPACING, 1 + GROWTH);
    for (int rescue = 1; rescue <= count; rescue++) {
        const guint done = steps_if(screen.steps, STEP_IF_DONE, rescue);
        steps_add(screen.steps, STEP_MOVE, 0, -GROWTH);
        steps_set(screen.steps, PEN_TALL, GROWTH);
        steps_add(screen.steps, STEP_PIXELS, MARK, 1);
        steps_add(screen.steps, STEP_MOVE, -CELL_PIXELS, GROWTH);
        steps_set(screen.steps, PEN_TALL, 1);
        steps_end_if(screen.steps, done);
        steps_add(screen.steps, STEP_PIXELS, MARK, 1);
        steps_add(screen.steps, STEP_MOVE, SPACING - CELL_PIXELS, 0);
    }
}

/* "12/32", where the marks would not fit. */
static void add_fraction(Screen screen)
{
    g_autofree char *total = g_strdup_printf("/%d", screen.game->levels.rescue_count);
    const Cells cells = end_of(screen, ITEM_PROGRESS, 2 * COUNT_DIGITS + 1);
    steps_at(screen.steps, cells.row, cells.column);
    steps_set(screen.steps, PEN_INK, ink_of(screen, ITEM_PROGRESS));
    steps_add(screen.steps, STEP_NUMBER, TALLY_RESCUE, COUNT_DIGITS);
    steps_letters(screen.steps, total);
}

static void add_score(Screen screen)
{
    if (!is_shown(screen, ITEM_SCORE))
        return;
    add_line_item(screen, ITEM_SCORE, WORDING_SCORE);
    add_gap(screen);
    steps_set(screen.steps, PEN_INK, second_ink_of(screen, ITEM_SCORE));
    steps_add(screen.steps, STEP_NUMBER, TALLY_SCORE, 0);
}

/* Of its first cell's attribute, or 0 if it is hidden. */
static unsigned address_of(Screen screen, ItemId id)
{
    const Cells cells = item_cells(screen.game, id);
    return is_shown(screen, id)
               ? SCREEN_ADDRESS + screen_attribute_offset(cells.column, cells.row * CELL_PIXELS)
               : 0;
}

static void set_address(Screen screen, PenSetting setting, unsigned address)
{
    steps_set(screen.steps, setting, address & 0xFF);
    steps_set(screen.steps, setting + 1, address >> 8);
}

/* The code itself keeps the clock and the scanner up to date. */
static void direct_code(Screen screen)
{
    const ItemId clock = ITEM_FIRST_COUNTER + GAUGE_TIME;
    const Cells cells = item_cells(screen.game, clock);
    const unsigned pixels =
        SCREEN_ADDRESS + screen_bitmap_offset(cells.column, cells.row * CELL_PIXELS);
    set_address(screen, PEN_SCANNER, address_of(screen, ITEM_SCANNER));
    set_address(screen, PEN_CLOCK, is_shown(screen, clock) ? pixels : 0);
    steps_set(screen.steps, PEN_CLOCK_INK, ink_of(screen, clock));
    steps_set(screen.steps, PEN_CLOCK_INK_HIGH, address_of(screen, clock) >> 8);
}

void compose_panel(Screen screen)
{
    add_backdrop(screen, LOOK_PANEL);
    if (features_of(screen.game) & FEATURE_SCREENS)
        direct_code(screen);
    add_empty_view(screen);
    add_score(screen);
    if (is_shown(screen, ITEM_PROGRESS))
        (screen.game->levels.rescue_count <= MOST_MARKS ? add_marks : add_fraction)(screen);
    add_named_gauge(screen, GAUGE_AMMO, WORDING_AMMO);
    add_gauge(screen, GAUGE_PLAYER);
    label_person(screen, GAUGE_PLAYER, WORDING_BOY, WORDING_GIRL);
    add_friends_gauge(screen);
    add_named_gauge(screen, GAUGE_TIME, WORDING_TIME);
    add_keys(screen);
    label_counts(screen);
    add_scanner(screen);
}

/* At the end of the item. */
static void add_count(Screen screen, ItemId id, Tally tally, int columns)
{
    if (!is_shown(screen, id))
        return;
    const Cells cells = end_of(screen, id, columns);
    const bool has_label = item_kind(id)->choices & ITEM_HAS_SECOND_INK;
    wipe_cells(screen, cells.row, cells.column, columns);
    steps_set(screen.steps, PEN_INK, has_label ? second_ink_of(screen, id) : ink_of(screen, id));
    steps_add(screen.steps, STEP_NUMBER, tally, tally == TALLY_SCORE_SO_FAR ? 0 : columns);
}

void compose_progress(Screen screen)
{
    const ItemId gauge = ITEM_FIRST_COUNTER + GAUGE_FRIEND;
    const Levels *levels = &screen.game->levels;
    if (any_rescue_has_thing(levels, THING_TREASURE))
        add_count(screen, ITEM_SCORE, TALLY_SCORE_SO_FAR, SCORE_COLUMNS);
    FOR_RESCUES (screen, TRAIT_COLLECT, TRAIT_FRIEND)
        add_count(screen, gauge, TALLY_TREASURES_LEFT, COUNTER_COLUMNS);
    FOR_RESCUES (screen, TRAIT_CLEAR, TRAIT_FRIEND | TRAIT_COLLECT)
        add_count(screen, gauge, TALLY_CHASERS_LEFT, COUNTER_COLUMNS);
    FOR_RESCUES (screen, TRAIT_COLLECT | TRAIT_FRIEND, 0)
        add_count(screen, ITEM_TREASURE, TALLY_TREASURES_LEFT, COUNT_DIGITS);
    FOR_RESCUES (screen, TRAIT_CLEAR | TRAIT_FRIEND, 0)
        add_count(screen, ITEM_CHASERS, TALLY_CHASERS_LEFT, COUNT_DIGITS);
    FOR_RESCUES (screen, TRAIT_CLEAR | TRAIT_COLLECT, TRAIT_FRIEND)
        add_count(screen, ITEM_CHASERS, TALLY_CHASERS_LEFT, COUNT_DIGITS);
    for (int key = 0; key < LINK_COUNT; key++) {
        if (!is_shown(screen, ITEM_KEYS) || !any_rescue_is(levels, TRAIT_FIRST_KEY << key, 0))
            continue;
        const guint held = steps_if(screen.steps, STEP_IF_HELD, 1 << key);
        const Cells cell = cell_of_key(screen, key);
        wipe_cells(screen, cell.row, cell.column, 1);
        steps_text(screen.steps, ink_inverted(second_ink_of(screen, ITEM_KEYS)),
                   (char[]){'1' + key, 0});
        steps_end_if(screen.steps, held);
    }
}
