#include "formats/open/panel.h"

#include "formats/open/features.h"
#include "spectrum/screen.h"

enum { GAUGE_ROW = 17, GAUGE_COLUMNS = 6, COUNTER_COLUMNS = 4, MOST_MARKS = 11 };
enum { FRIEND_COLUMN = 1 + 2 * GAUGE_COLUMNS, SCORE_COLUMNS = 7 };

/* The bottom row is out of the messages' reach. Each of its entries has a label and then these. */
enum {
    LIST_ROW = 23,
    KEYS_COLUMN = 7,
    TREASURE_COLUMN = 19,
    CHASERS_COLUMN = 29,
    COUNT_DIGITS = 2
};

/* Set close, so that six letters fit a gauge. */
static void add_label(Screen screen, int column, int y, WordingKey key)
{
    const int width = (CELL_PIXELS - 1) * length_of(screen, key);
    steps_add(screen.steps, STEP_AT,
              column * CELL_PIXELS + (GAUGE_COLUMNS * CELL_PIXELS - width) / 2, y);
    steps_set(screen.steps, PEN_OVERLAP, 1);
    steps_add(screen.steps, STEP_WORD, key, 0);
}

static void add_gauge(Screen screen, int column, Ink ink)
{
    enum { WIDTH = 44, HEIGHT = 25 };
    steps_at(screen.steps, GAUGE_ROW, column);
    steps_colour(screen.steps, ink, 4, GAUGE_COLUMNS);
    steps_add(screen.steps, STEP_MOVE, 2, 4);
    steps_box(screen.steps, WIDTH, HEIGHT);
    steps_at(screen.steps, GAUGE_ROW + 2, column + 1);
    steps_colour(screen.steps, BLACK_ON_WHITE, 1, COUNTER_COLUMNS);
    steps_set(screen.steps, PEN_TALL, CELL_PIXELS);
    steps_add(screen.steps, STEP_PIXELS, 0xFF, COUNTER_COLUMNS);
}

static void label_gauge(Screen screen, int column, Ink ink, WordingKey key)
{
    steps_set(screen.steps, PEN_INK, ink);
    add_label(screen, column, GAUGE_ROW * CELL_PIXELS + 6, key);
}

static void add_named_gauge(Screen screen, int column, Ink ink, WordingKey key)
{
    add_gauge(screen, column, ink);
    label_gauge(screen, column, ink, key);
}

/* `boys` when the boy plays, and otherwise `girls`. */
static void label_person(Screen screen, int column, Ink ink, WordingKey boys, WordingKey girls)
{
    for (int girl = 0; girl <= 1; girl++) {
        const guint label = steps_if(screen.steps, STEP_IF_PLAYER, girl);
        label_gauge(screen, column, ink, girl ? girls : boys);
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
    add_gauge(screen, FRIEND_COLUMN, INK_MAGENTA);
    if (needed)
        steps_end_if(screen.steps, needed);
    FOR_RESCUES (screen, TRAIT_FRIEND, 0)
        label_person(screen, FRIEND_COLUMN, INK_MAGENTA, WORDING_GIRL, WORDING_BOY);
    FOR_RESCUES (screen, TRAIT_COLLECT, TRAIT_FRIEND)
        label_gauge(screen, FRIEND_COLUMN, INK_MAGENTA, WORDING_TREASURE);
    FOR_RESCUES (screen, TRAIT_CLEAR, TRAIT_FRIEND | TRAIT_COLLECT)
        label_gauge(screen, FRIEND_COLUMN, INK_MAGENTA, WORDING_CHASERS);
}

/* It ends just before `column`. */
static void label_entry(Screen screen, int column, WordingKey key)
{
    steps_at(screen.steps, LIST_ROW, MAX(column - 1 - length_of(screen, key), 0));
    add_word(screen, INK_CYAN, key);
}

static void add_list(Screen screen)
{
    const Traits keys = TRAIT_FIRST_KEY * ((1 << LINK_COUNT) - 1);
    if (any_rescue_has_thing(&screen.game->levels, THING_KEY)) {
        const guint has_keys = steps_if(screen.steps, STEP_IF_LEVEL, keys);
        label_entry(screen, KEYS_COLUMN, WORDING_KEYS);
        steps_end_if(screen.steps, has_keys);
    }
    for (int key = 0; key < LINK_COUNT; key++)
        FOR_RESCUES (screen, TRAIT_FIRST_KEY << key, 0) {
            steps_at(screen.steps, LIST_ROW, KEYS_COLUMN + key);
            steps_text(screen.steps, INK_GREY, (char[]){'1' + key, 0});
        }
    FOR_RESCUES (screen, TRAIT_COLLECT | TRAIT_FRIEND, 0)
        label_entry(screen, TREASURE_COLUMN, WORDING_TREASURE);
    FOR_RESCUES (screen, TRAIT_CLEAR | TRAIT_FRIEND, 0)
        label_entry(screen, CHASERS_COLUMN, WORDING_CHASERS);
    FOR_RESCUES (screen, TRAIT_CLEAR | TRAIT_COLLECT, TRAIT_FRIEND)
        label_entry(screen, CHASERS_COLUMN, WORDING_CHASERS);
}

/* A lamp of rings, which the scanner's attributes light. */
static void add_scanner(Screen screen, int column)
{
    steps_at(screen.steps, GAUGE_ROW, column);
    steps_colour(screen.steps, INK_WHITE, 1, GAUGE_COLUMNS);
    add_label(screen, column, GAUGE_ROW * CELL_PIXELS, WORDING_SCANNER);
    steps_at(screen.steps, GAUGE_ROW + 1, column + 1);
    for (int inset = 0; inset < 6; inset += 2) {
        steps_box(screen.steps, 32 - 2 * inset, 21 - 2 * inset);
        steps_add(screen.steps, STEP_MOVE, 2, 2);
    }
}

/* A mark for each rescue, which is tall once it is done. */
static void add_marks(Screen screen)
{
    enum { MARK = 0x78, SPACING = 5, GROWTH = 5, RIGHT_END = 31 * CELL_PIXELS };
    const int count = screen.game->levels.rescue_count;
    steps_at(screen.steps, 0, 24);
    steps_colour(screen.steps, INK_GREEN, 1, 7);
    steps_add(screen.steps, STEP_AT, RIGHT_END - count * SPACING, 1 + GROWTH);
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
    steps_at(screen.steps, 0, 26);
    steps_set(screen.steps, PEN_INK, INK_GREEN);
    steps_add(screen.steps, STEP_NUMBER, TALLY_RESCUE, COUNT_DIGITS);
    steps_text(screen.steps, INK_GREEN, total);
}

/* The counters and the scanner are where the original has them, since messages print there. */
void compose_panel(Screen screen)
{
    compose_empty_view(screen);
    steps_at(screen.steps, 0, 1);
    add_word(screen, INK_CYAN, WORDING_SCORE);
    add_gap(screen);
    steps_set(screen.steps, PEN_INK, INK_WHITE);
    steps_add(screen.steps, STEP_NUMBER, TALLY_SCORE, 0);
    if (screen.game->levels.rescue_count <= MOST_MARKS)
        add_marks(screen);
    else
        add_fraction(screen);
    add_named_gauge(screen, 1, INK_YELLOW, WORDING_AMMO);
    add_gauge(screen, 1 + GAUGE_COLUMNS, INK_CYAN);
    label_person(screen, 1 + GAUGE_COLUMNS, INK_CYAN, WORDING_BOY, WORDING_GIRL);
    add_friends_gauge(screen);
    add_named_gauge(screen, 1 + 3 * GAUGE_COLUMNS, INK_GREEN, WORDING_TIME);
    add_list(screen);
    add_scanner(screen, 1 + 4 * GAUGE_COLUMNS);
}

static void add_count(Screen screen, int row, int column, Ink ink, Tally tally, int columns)
{
    steps_at(screen.steps, row, column);
    steps_add(screen.steps, STEP_WIPE, columns, (row * SCREEN_COLUMNS + column) & 0xFF);
    steps_set(screen.steps, PEN_INK, ink);
    steps_add(screen.steps, STEP_NUMBER, tally, tally == TALLY_SCORE_SO_FAR ? 0 : columns);
}

static void add_gauge_count(Screen screen, Tally tally)
{
    add_count(screen, GAUGE_ROW + 2, FRIEND_COLUMN + 1, BLACK_ON_WHITE, tally, COUNTER_COLUMNS);
}

static void add_listed_count(Screen screen, int column, Tally tally)
{
    add_count(screen, LIST_ROW, column, INK_WHITE, tally, COUNT_DIGITS);
}

void compose_progress(Screen screen)
{
    const Levels *levels = &screen.game->levels;
    if (any_rescue_has_thing(levels, THING_TREASURE))
        add_count(screen, 0, 2 + length_of(screen, WORDING_SCORE), INK_WHITE, TALLY_SCORE_SO_FAR,
                  SCORE_COLUMNS);
    FOR_RESCUES (screen, TRAIT_COLLECT, TRAIT_FRIEND)
        add_gauge_count(screen, TALLY_TREASURES_LEFT);
    FOR_RESCUES (screen, TRAIT_CLEAR, TRAIT_FRIEND | TRAIT_COLLECT)
        add_gauge_count(screen, TALLY_CHASERS_LEFT);
    FOR_RESCUES (screen, TRAIT_COLLECT | TRAIT_FRIEND, 0)
        add_listed_count(screen, TREASURE_COLUMN, TALLY_TREASURES_LEFT);
    FOR_RESCUES (screen, TRAIT_CLEAR | TRAIT_FRIEND, 0)
        add_listed_count(screen, CHASERS_COLUMN, TALLY_CHASERS_LEFT);
    FOR_RESCUES (screen, TRAIT_CLEAR | TRAIT_COLLECT, TRAIT_FRIEND)
        add_listed_count(screen, CHASERS_COLUMN, TALLY_CHASERS_LEFT);
    for (int key = 0; key < LINK_COUNT; key++) {
        if (!any_rescue_is(levels, TRAIT_FIRST_KEY << key, 0))
            continue;
        const guint held = steps_if(screen.steps, STEP_IF_HELD, 1 << key);
        steps_at(screen.steps, LIST_ROW, KEYS_COLUMN + key);
        steps_colour(screen.steps, BLACK_ON_YELLOW, 1, 1);
        steps_end_if(screen.steps, held);
    }
}
