/* What the panel and the other screens are both made of. */
#pragma once

#include "formats/open/steps.h"
#include "game/look/layout.h"

typedef struct {
    Steps *steps;
    const Game *game;
} Screen;

int length_of(Screen screen, WordingKey key);
void add_word(Screen screen, uint8_t ink, WordingKey key);
void add_gap(Screen screen);
void add_frame(Screen screen, FrameBase base, Pose pose, Facing facing);
guint if_scheme(Screen screen, int scheme);

/* Attribute bytes. */
uint8_t ink_of(Screen screen, ItemId id);
uint8_t second_ink_of(Screen screen, ItemId id);
uint8_t ink_inverted(uint8_t ink);

bool is_shown(Screen screen, ItemId id);

/* Puts the pen at the item's top left corner. False, with no step, if it is hidden. */
bool go_to_item(Screen screen, ItemId id);

/* Likewise for so many letters in its middle. */
void centre_in_item(Screen screen, ItemId id, int letters);

void colour_cells(Screen screen, Cells cells, uint8_t ink);

/* One row of them. Needs FEATURE_CHASERS or FEATURE_SCREENS. */
void wipe_cells(Screen screen, int row, int column, int columns);

/* Clears the screen to its picture or its colour, and makes a place on it for each item. */
void add_backdrop(Screen screen, LookScreen which);

void add_empty_view(Screen screen);

/* Puts the pen where so many columns in the middle of the row begin. */
void centre_in_row(Screen screen, int row, int columns);
/* These have the cards' colours. */
void start_heading(Screen screen, int row, int length);
void add_heading(Screen screen, int row, WordingKey key);
void add_rule(Screen screen, int row);

void add_heading_item(Screen screen, ItemId id, WordingKey key);
void add_line_item(Screen screen, ItemId id, WordingKey key);

typedef struct {
    Steps *steps;
    guint tests[8]; /* by Traits bit; 0 for none */
    bool is_open;
} RescueTest;

RescueTest rescue_test_begin(Screen screen, Traits with, Traits without);
void rescue_test_end(RescueTest *test);

/* The steps that the next statement adds are for the rescues that have all of the Traits `with`
 * and none of those `without`. They are left out of a game that has no such rescue, and a trait is
 * not tested in a game that has it always or never. */
#define FOR_RESCUES(screen, with, without)                                                         \
    for (RescueTest test = rescue_test_begin(screen, with, without); test.is_open;                 \
         rescue_test_end(&test))
