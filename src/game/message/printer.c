#include "game/message/printer.h"

#include "game/message/flow.h"
#include <glib/gi18n.h>

enum {
    CLOCK_ROW = 19,
    CLOCK_COLUMN = 20,
    LONGEST_KEYWORD = 10, /* OpenSE prints its own keywords for the codes 0 to 5 */
    COMMA_STOP = 16,
    COLOUR_CONTRAST = 9,
    SETTING_KEEP = 8
};

static int counter_cells(PrinterWidth width)
{
    return COUNTER_WIDTH + (width == PRINTER_WIDE);
}

MessagePrinter message_printer_new(PrinterWidth width)
{
    MessagePrinter printer = {CLOCK_ROW, CLOCK_COLUMN + counter_cells(width), .width = width};
    memset(&printer.pen, PEN_UNSET, sizeof printer.pen);
    return printer;
}

/* The position may rest below the last row, so long as nothing is printed there. */
static const char *check_row(const MessagePrinter *printer)
{
    if (printer->row < PRINT_ROWS)
        return NULL;
    return _("this prints past the end of row 21, which hangs the game at “scroll?”");
}

static void add_lead(MessagePrinter *printer, int cells)
{
    if (!printer->placed)
        printer->lead += cells;
}

static const char *start_next_row(MessagePrinter *printer)
{
    const char *fault = check_row(printer);
    printer->column = 0;
    printer->row++;
    return fault;
}

static const char *print_cells(MessagePrinter *printer, int count)
{
    add_lead(printer, count);
    for (int i = 0; i < count; i++) {
        if (printer->column == PRINT_COLUMNS)
            start_next_row(printer);
        printer->column++;
    }
    return count ? check_row(printer) : NULL;
}

static const char *step_back(MessagePrinter *printer)
{
    if (!printer->placed || (printer->row == 0 && printer->column == 0))
        return _("this backspace could go above the screen and print over other memory");
    if (printer->column > 0) {
        printer->column--;
    } else if (printer->width == PRINTER_NARROW && printer->row > 1) {
        /* OpenSE never goes back a row, and Sinclair's ROM not to row 0. */
        printer->row--;
        printer->column = PRINT_COLUMNS - 1;
    }
    return NULL;
}

static const char *fill_to(MessagePrinter *printer, int column)
{
    const int count = (column - printer->column) & (PRINT_COLUMNS - 1);
    add_lead(printer, PRINT_COLUMNS - count);
    return print_cells(printer, count);
}

static const char *move_to(MessagePrinter *printer, int row, int column)
{
    if (row >= PRINT_ROWS)
        return _("the row must be 0 to 21, or the game stops with an error");
    if (column >= PRINT_COLUMNS)
        return _("the column must be 0 to 31, or the game stops with an error");
    printer->row = row;
    printer->column = column;
    printer->placed = TRUE;
    return NULL;
}

static const char *set_pen(MessagePrinter *printer, TokenKind kind, int value)
{
    if (kind <= TOKEN_PAPER) {
        if (value > COLOUR_CONTRAST)
            return _("ink and paper must be 0 to 9, or the game stops with an error");
    } else if (kind <= TOKEN_BRIGHT) {
        if (value > 1 && value != SETTING_KEEP)
            return _("flash and bright must be 0, 1 or 8, or the game stops with an error");
    } else if (value > 1) {
        return _("inverse and over must be 0 or 1, or the game stops with an error");
    }
    printer->pen.settings[kind - TOKEN_INK] = value;
    return NULL;
}

static const char *take_operand(MessagePrinter *printer, uint8_t byte)
{
    if (--printer->operands_due) {
        printer->first_operand = byte;
        return NULL;
    }
    switch (printer->rom_code) {
    case CODE_AT: return move_to(printer, printer->first_operand, byte);
    case CODE_ACCENTED: return print_cells(printer, byte >= SHIFT_COUNT);
    case CODE_TAB: return fill_to(printer, printer->first_operand);
    default: return set_pen(printer, TOKEN_INK + (printer->rom_code - CODE_INK), byte);
    }
}

static const char *feed_rom(MessagePrinter *printer, uint8_t byte)
{
    if (printer->operands_due)
        return take_operand(printer, byte);
    printer->rom_code = byte;
    printer->operands_due = message_code_operands(byte);
    if (printer->operands_due)
        return NULL;
    const gboolean wide = printer->width == PRINTER_WIDE;
    switch (byte) {
    case CODE_COMMA: return fill_to(printer, (printer->column + COMMA_STOP) & COMMA_STOP);
    case CODE_BACKSPACE: return step_back(printer);
    case CODE_RIGHT: return print_cells(printer, wide);
    case CODE_ENTER: add_lead(printer, PRINT_COLUMNS); return start_next_row(printer);
    default: return print_cells(printer, wide && byte < CODE_COMMA ? LONGEST_KEYWORD : 1);
    }
}

static const char *feed_game(MessagePrinter *printer, uint8_t byte)
{
    const uint8_t code = printer->game_code;
    printer->game_code = 0;
    if (byte == MESSAGE_END)
        return _("the byte 255 ends a message, so it cannot be inside one");
    if (code == CODE_COUNTER && printer->operands_due)
        return _("the code before this counter would take its digits for numbers");
    if (code == CODE_COUNTER)
        return print_cells(printer, counter_cells(printer->width));
    if (code == CODE_VIEW || byte >= CODE_FIRST_SOUND)
        return NULL;
    if (message_byte_reaches_printer(byte))
        return feed_rom(printer, byte);
    printer->game_code = byte;
    return NULL;
}

static bool awaits_operand(const MessagePrinter *printer)
{
    return printer->game_code || printer->operands_due;
}

const char *message_printer_feed(MessagePrinter *printer, const MessageToken *token)
{
    uint8_t bytes[TOKEN_MAX_BYTES];
    const size_t length = message_token_encode(token, bytes);
    const char *fault = NULL;
    if (token->kind == TOKEN_BYTE && token->value == CODE_ACCENTED && !awaits_operand(printer))
        fault = _("the byte 31 begins an accented letter; type the letter instead");
    for (size_t i = 0; i < length; i++) {
        const char *found = feed_game(printer, bytes[i]);
        fault = fault ? fault : found;
    }
    return fault;
}

const char *message_printer_finish(const MessagePrinter *printer)
{
    if (awaits_operand(printer))
        return _("the message ends in the middle of a code, which would swallow what comes next");
    return NULL;
}

static TokenPlace place_of(const MessagePrinter *printer, int width)
{
    return (TokenPlace){printer->row + printer->column / PRINT_COLUMNS,
                        printer->column % PRINT_COLUMNS, width, printer->pen};
}

GArray *message_layout(const GArray *tokens)
{
    g_autoptr(GArray) laid = message_flow_lay_out(tokens);
    GArray *places = g_array_sized_new(FALSE, FALSE, sizeof(TokenPlace), tokens->len + 1);
    MessagePrinter printer = message_printer_new(PRINTER_NARROW);
    for (guint i = 0; i < laid->len; i++) {
        const MessageToken *token = message_token_at(laid, i);
        const bool is_operand = awaits_operand(&printer) && token->kind != TOKEN_COUNTER;
        TokenPlace place = place_of(&printer, is_operand ? 0 : message_token_cells(token));
        if (token->kind == TOKEN_AT)
            place.width = message_token_at(tokens, token->source)->kind != TOKEN_AT;
        if (token->source == places->len)
            g_array_append_val(places, place);
        else if (token->kind != TOKEN_AT)
            g_array_index(places, TokenPlace, token->source) = place;
        message_printer_feed(&printer, token);
    }
    const TokenPlace end = place_of(&printer, 0);
    return g_array_append_val(places, end);
}
