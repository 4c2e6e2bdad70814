/* The items of a game's screens: what each is, where it may go, and the colours that it comes out
 * in. */
#pragma once

#include "game/game.h"

enum {
    LAYOUT_ROWS = 24,
    LAYOUT_COLUMNS = 32,
    CELL_PIXELS = 8,
    VIEW_ROWS = 15, /* from row 1 and column 1 */
    VIEW_COLUMNS = 30,
    BOX_COLUMNS = 6,
    COUNTER_COLUMNS = 4,
    COUNT_DIGITS = 2,
    SCORE_COLUMNS = 7,
    TALLY_LABEL_COLUMNS = 15,
    CAPTION_INSET = 2 * CELL_PIXELS + 3 /* from the far side of a portrait */
};

typedef struct {
    int row, column, rows, columns;
} Cells;

#define VIEW_CELLS ((Cells){1, 1, VIEW_ROWS, VIEW_COLUMNS})

bool cells_overlap(Cells a, Cells b);

typedef enum {
    ITEM_MOVES = 1,
    ITEM_HIDES = 2,
    ITEM_HAS_INK = 4,
    ITEM_HAS_SECOND_INK = 8, /* for a key or a number */
    ITEM_HAS_PAPER = 16      /* and may be bright or dim */
} ItemChoices;

/* The part that stays put when the item's words change. */
typedef enum { ANCHOR_LEFT, ANCHOR_MIDDLE, ANCHOR_RIGHT } Anchor;

typedef struct {
    const char *name;  /* in a layout file */
    const char *label; /* for people; untranslated */
    ItemChoices choices;
    Anchor anchor;
    int rows;
    ScreenItem standard;
} ItemKind;

const ItemKind *item_kind(ItemId id);
LookScreen item_screen(ItemId id);

/* A screen's items are from its first up to the next screen's. */
ItemId look_first_item(LookScreen screen);
const char *look_screen_name(LookScreen screen);

ScreenItem layout_get(const Layout *layout, ItemId id);

/* Takes `item` as it is. */
void layout_put(Layout *layout, ItemId id, ScreenItem item);

/* Shows or hides it. Whatever the title's view would cover goes back to its default place. */
void layout_show(Layout *layout, ItemId id, bool is_shown);

bool layout_is_standard(const Layout *layout, ItemId id);
bool layout_is_default(const Layout *layout);

/* Puts one item back as it is by default. */
void layout_reset(Layout *layout, ItemId id);

/* NULL, or why the item cannot be as it is (translated). */
const char *layout_fault(const Layout *layout, ItemId id);

/* The item that this one lies in and moves with, which is mostly itself. */
ItemId layout_holder(const Layout *layout, ItemId id);

/* Those of its kind that now make a difference. A label in a box has the box's colours. */
ItemChoices layout_choices(const Layout *layout, ItemId id);

/* Puts its holder at the allowed place nearest to so many cells away. Any way over the view goes
 * the whole way if `leaps`. */
void layout_move(Game *game, ItemId id, int rows, int columns, bool leaps);

/* Words that have grown too long for their place are moved back on to the screen. */
int item_x(const Game *game, ItemId id);
int item_width(const Game *game, ItemId id); /* these two in pixels */
Cells item_cells(const Game *game, ItemId id);

/* The first other item on show that shares a cell with this one or its holder, or ITEM_COUNT. */
ItemId item_overlapped(const Game *game, ItemId id);

/* A heading's letters are twice as wide if that fits. */
int heading_scale(int letters);

/* What a fixed entry of the title's menu says after its digit, or NULL; and else its word. */
const char *menu_entry_name(int entry);
WordingKey menu_entry_word(int entry);

typedef struct {
    uint8_t main, second;
    uint8_t behind; /* of nothing but the paper that the item lies on */
} ItemAttributes;

/* An ink that is the same as its paper becomes black or white, as does a usual one that would be
 * hard to read there. */
ItemAttributes item_attributes(const Game *game, ItemId id);
