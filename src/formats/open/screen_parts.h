/* What the panel and the other screens are both made of. */
#pragma once

#include "formats/open/steps.h"
#include "game/game.h"

/* Attribute bytes: inks on black, but for the last two. */
typedef enum {
    INK_BLACK = 0x00,
    INK_GREY = 0x07,
    INK_RED = 0x42,
    INK_MAGENTA = 0x43,
    INK_GREEN = 0x44,
    INK_CYAN = 0x45,
    INK_YELLOW = 0x46,
    INK_WHITE = 0x47,
    BLACK_ON_WHITE = 0x38,
    BLACK_ON_YELLOW = 0x70
} Ink;

enum { VIEW_ROWS = 15, VIEW_COLUMNS = 30 };

typedef struct {
    Steps *steps;
    const Game *game;
} Screen;

int length_of(Screen screen, WordingKey key);
void add_word(Screen screen, Ink ink, WordingKey key);
void add_gap(Screen screen);
void compose_empty_view(Screen screen);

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
