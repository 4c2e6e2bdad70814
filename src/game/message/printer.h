/* A model of what the game and the ROM's printer do with a message's bytes: where each letter
 * lands, in which colours, and what stops the game. Colours start afresh with each message; the
 * print position carries over from whatever was printed last. */
#pragma once

#include "game/message/tokens.h"

enum {
    PRINT_ROWS = 22,
    PRINT_COLUMNS = 32,
    PRINT_CELLS = PRINT_ROWS * PRINT_COLUMNS,
    PEN_UNSET = -1,
    PEN_SETTINGS = TOKEN_OVER - TOKEN_INK + 1
};

/* The operand last given to each code, or PEN_UNSET. */
typedef union {
    struct {
        int8_t ink, paper, flash, bright, inverse, over;
    };
    int8_t settings[PEN_SETTINGS];
} MessagePen;

/* The two ROMs, and the two engines, differ in how many cells a few things take. Sinclair's ROM
 * takes the fewest and OpenSE the most, so what is safe at both extremes is safe between. */
typedef enum { PRINTER_NARROW, PRINTER_WIDE } PrinterWidth;

typedef struct {
    int row, column; /* the column is 32 after a row's last letter */
    gboolean placed; /* an AT has been obeyed */
    int lead;        /* the most cells that it can have gone on before that, from any start */
    MessagePen pen;
    PrinterWidth width;
    uint8_t game_code, rom_code; /* waiting for operands, or 0 */
    int operands_due;
    uint8_t first_operand;
} MessagePrinter;

/* It starts where the clock leaves the print position. */
MessagePrinter message_printer_new(PrinterWidth width);

/* Takes tokens that are laid out. NULL, or why the game would stop here (translated). */
const char *message_printer_feed(MessagePrinter *printer, const MessageToken *token);
const char *message_printer_finish(const MessagePrinter *printer);

typedef struct {
    int row, column; /* of its first cell; the rest follow, wrapping at the edge */
    int width;       /* the cells that it prints: 0 for all but letters and counters */
    MessagePen pen;
} TokenPlace;

/* A TokenPlace for each token, and one more for the end. The space or {line} that ends a line has
 * the cell after it, where nothing is printed. */
GArray *message_layout(const GArray *tokens);
