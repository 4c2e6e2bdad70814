/* SPDX-License-Identifier: 0BSD
 * What surrounds the view in play. The counters and the scanner are where the original has them,
 * since a game's messages print there. */
#include "engine/front/screens.h"

enum { VIEW_ROWS = 15, VIEW_COLUMNS = 30, PROMPT_ROW = 22, GAUGE_ROW = 17, GAUGE_COLUMNS = 6 };
enum { GAUGE_WIDTH = 44, GAUGE_HEIGHT = 25, COUNTER_COLUMNS = 4, LABEL_ADVANCE = 7 };

static uint8_t gauge_column;

/* The view starts half way down its first row of attributes. */
void show_view_frame(void)
{
    clear_screen();
    pen_at(1, 1);
    pen_tall = CELL / 2;
    for (uint8_t i = 0; i != VIEW_COLUMNS; i++, pen_x += CELL)
        pen_pixels(0xFF);
    pen_at(1, 1);
    pen_ink = BLACK_ON_WHITE;
    pen_colour(VIEW_ROWS, VIEW_COLUMNS);
    CONTROL.redraw = true;
}

/* Set close, so that six letters fit. */
static void show_label(WordingKey key)
{
    pen_x += (uint8_t)(GAUGE_COLUMNS * CELL - LABEL_ADVANCE * word_length(key)) / 2;
    for (const char *text = word(key); *text; text++) {
        pen_letter(*text);
        pen_x -= CELL - LABEL_ADVANCE;
    }
}

static void show_gauge(WordingKey key, Ink ink)
{
    pen_at(GAUGE_ROW, gauge_column);
    pen_ink = ink;
    pen_colour(4, GAUGE_COLUMNS);
    pen_x += 2;
    pen_y += 4;
    pen_box(GAUGE_WIDTH, GAUGE_HEIGHT);
    pen_x -= 2;
    pen_y += 2;
    show_label(key);

    pen_at(GAUGE_ROW + 2, gauge_column + 1);
    pen_ink = BLACK_ON_WHITE;
    pen_colour(1, COUNTER_COLUMNS);
    pen_tall = CELL;
    for (uint8_t i = 0; i != COUNTER_COLUMNS; i++, pen_x += CELL)
        pen_pixels(0xFF);
    gauge_column += GAUGE_COLUMNS;
}

/* A lamp of rings, which the scanner's attributes light. */
static void show_scanner(void)
{
    pen_at(GAUGE_ROW, gauge_column);
    pen_ink = INK_WHITE;
    pen_colour(1, GAUGE_COLUMNS);
    show_label(WORDING_SCANNER);
    pen_at(GAUGE_ROW + 1, gauge_column + 1);
    for (uint8_t inset = 0; inset != 6; inset += 2, pen_x += 2, pen_y += 2)
        pen_box(32 - 2 * inset, 21 - 2 * inset);
    engine_show_scanner(SCANNER_FARTHER);
}

/* The score, and a mark for each rescue, which is tall once it is done. */
static void show_totals(void)
{
    pen_at(0, 1);
    pen_ink = INK_CYAN;
    pen_word(WORDING_SCORE);
    pen_x += CELL;
    pen_ink = INK_WHITE;
    pen_number(tally.score);

    pen_at(0, 24);
    pen_ink = INK_GREEN;
    pen_colour(1, 7);
    pen_x = 31 * CELL;
    for (uint8_t rescue = DATA.rescue_count; rescue; rescue--) {
        pen_x -= 5;
        pen_y = rescue <= CONTROL.rescue ? 1 : 6;
        pen_tall = 7 - pen_y;
        pen_pixels(0x78);
    }
}

void show_panel(void)
{
    show_view_frame();
    show_totals();
    gauge_column = 1;
    show_gauge(WORDING_AMMO, INK_YELLOW);
    show_gauge(CONTROL.girl ? WORDING_GIRL : WORDING_BOY, INK_CYAN);
    show_gauge(CONTROL.girl ? WORDING_BOY : WORDING_GIRL, INK_MAGENTA);
    show_gauge(WORDING_TIME, INK_GREEN);
    show_scanner();
    engine_show_time();
}

/* The rows below 21 are out of the messages' reach. */
void show_prompt(WordingKey key)
{
    pen_at(PROMPT_ROW, 0);
    pen_bold = true;
    pen_ink = INK_WHITE;
    pen_centre(word_length(key));
    pen_word(key);
}

void hide_prompt(void)
{
    pen_at(PROMPT_ROW, 0);
    pen_ink = INK_BLACK;
    pen_colour(1, SCREEN_COLUMNS);
}
