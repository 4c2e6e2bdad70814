#include "game/message/check.h"

#include "game/message/events.h"
#include "game/message/flow.h"
#include "game/message/printer.h"
#include "game/message/text.h"
#include "rules/rules.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

/* Where drawing the panel leaves the print position. */
enum { PANEL_END = 20 * PRINT_COLUMNS + 27 };

/* Text with no AT before it goes on from wherever printing last ended, and only the clock, every
 * third tick (every fifth once the attempt is lost), is sure to bring that position back. This is
 * how often each message can play in between. */
static const int plays_between_clocks[MESSAGE_COUNT] = {1, 1, 2, 3, 2, 1, 5, 6, 1,
                                                        5, 6, 1, 1, 1, 1, 5, 0};

/* What a message does to the print position, in cells from the top left. */
typedef struct {
    int lead;         /* the most that it advances before its first AT */
    guint lead_token; /* the first token that does */
    gboolean placed;
    int end; /* if it is placed */
} Travel;

static int position_of(const MessagePrinter *printer)
{
    return printer->row * PRINT_COLUMNS + printer->column;
}

static Travel travel_of(const GArray *written)
{
    g_autoptr(GArray) tokens = message_flow_lay_out(written);
    Travel travel = {0};
    MessagePrinter printer = message_printer_new(PRINTER_WIDE);
    for (guint i = 0; i < tokens->len; i++) {
        message_printer_feed(&printer, message_token_at(tokens, i));
        if (!travel.lead)
            travel.lead_token = message_token_at(tokens, i)->source;
        travel.lead = printer.lead;
    }
    travel.placed = printer.placed;
    travel.end = position_of(&printer);
    return travel;
}

/* Whether the unplaced text of message `number` can reach past the last row. */
static gboolean can_overflow(const Travel travels[OPEN_MESSAGE_COUNT], int number)
{
    const Travel *own = &travels[number - 1];
    if (!own->lead)
        return FALSE;
    if (number == MESSAGE_MEDAL)
        return TRUE; /* its screen's border is drawn down to the last cell */
    const MessagePrinter clock = message_printer_new(PRINTER_WIDE);
    const gboolean ammo_leaves_panel = travels[SAY_AMMO - 1].placed && !travels[SAY_AMMO - 1].lead;
    int start = ammo_leaves_panel ? position_of(&clock) : PANEL_END;
    int drift = own->placed ? own->lead : 0;
    for (int i = 0; i < OPEN_MESSAGE_COUNT; i++) {
        if (i == MESSAGE_MEDAL - 1)
            continue;
        if (travels[i].placed)
            start = MAX(start, travels[i].end);
        else
            drift += travels[i].lead *
                     (i < MESSAGE_COUNT ? plays_between_clocks[i] : TICKS_PER_TIME_UNIT);
    }
    return start + drift > PRINT_CELLS;
}

static gboolean any_can_overflow(const Travel travels[OPEN_MESSAGE_COUNT])
{
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++)
        if (can_overflow(travels, number))
            return TRUE;
    return FALSE;
}

static void add(GArray *problems, gboolean fatal, guint token, const char *reason)
{
    const MessageProblem problem = {fatal, token, reason};
    guint at = problems->len;
    while (at > 0 && g_array_index(problems, MessageProblem, at - 1).token > token)
        at--;
    g_array_insert_val(problems, at, problem);
}

static void find_drift(GArray *problems, const MessageBank *bank, int number, const GArray *tokens)
{
    Travel travels[OPEN_MESSAGE_COUNT] = {0};
    for (int other = 1; other <= OPEN_MESSAGE_COUNT; other++) {
        if (other != number && !message_bank_body(bank, other).length)
            continue;
        g_autoptr(GArray) stored = message_tokens_decode(message_bank_body(bank, other));
        travels[other - 1] = travel_of(other == number ? tokens : stored);
    }
    const Travel own = travels[number - 1];
    if (can_overflow(travels, number)) {
        add(problems, TRUE, own.lead_token,
            _("with no {at} before it, this goes on from the last thing printed, and could run off "
              "the screen and hang the game"));
        return;
    }
    if (own.lead)
        add(problems, FALSE, own.lead_token,
            _("with no {at} before it, this goes on from the last thing printed"));
    const gboolean overflows = any_can_overflow(travels);
    travels[number - 1] = (Travel){.placed = TRUE};
    if (overflows && !any_can_overflow(travels))
        add(problems, TRUE, MAX(tokens->len, 1) - 1,
            _("after this, another message that has no {at} could run off the screen and hang the "
              "game"));
}

static void find_faults(GArray *problems, const GArray *written, size_t room)
{
    g_autoptr(GArray) tokens = message_flow_lay_out(written);
    MessagePrinter printer = message_printer_new(PRINTER_WIDE);
    MessagePrinter narrow = message_printer_new(PRINTER_NARROW);
    size_t size = 0;
    for (guint i = 0; i < tokens->len; i++) {
        const MessageToken *token = message_token_at(tokens, i);
        const char *fault = message_printer_feed(&printer, token);
        const char *narrow_fault = message_printer_feed(&narrow, token);
        if (fault || narrow_fault)
            add(problems, TRUE, token->source, fault ? fault : narrow_fault);
        const gboolean fitted = size <= room;
        size += message_token_encode(token, (uint8_t[TOKEN_MAX_BYTES]){0});
        if (fitted && size > room)
            add(problems, TRUE, token->source,
                _("the messages are too long: there is no room from here on"));
    }
    const char *fault = message_printer_finish(&printer);
    if (fault)
        add(problems, TRUE, written->len - 1, fault);
}

static void find_other_than_sound(GArray *problems, const GArray *tokens)
{
    guint first = 0;
    while (first < tokens->len && message_token_is_sound(message_token_at(tokens, first)))
        first++;
    if (first < tokens->len)
        add(problems, TRUE, first, _("a tune holds only {note}, {rest} and {noise}"));
}

GArray *message_problems(const MessageBank *bank, int number, const GArray *tokens, size_t room)
{
    GArray *problems = g_array_new(FALSE, FALSE, sizeof(MessageProblem));
    if (message_is_tune(number))
        find_other_than_sound(problems, tokens);
    find_faults(problems, tokens, room + message_bank_body(bank, number).length);
    find_drift(problems, bank, number, tokens);
    return problems;
}

gboolean message_check(const MessageBank *bank, int number, const GArray *tokens, TextSpan *where,
                       GError **error)
{
    g_autoptr(GArray) problems =
        message_problems(bank, number, tokens, message_bank_whole_room(bank));
    for (guint i = 0; i < problems->len; i++) {
        const MessageProblem *problem = &g_array_index(problems, MessageProblem, i);
        if (!problem->fatal)
            continue;
        if (where)
            *where = tokens->len ? message_token_at(tokens, problem->token)->span : (TextSpan){0};
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, problem->reason);
        return FALSE;
    }
    return TRUE;
}

gboolean message_bank_store(MessageBank *bank, int number, const GArray *tokens, TextSpan *where,
                            GError **error)
{
    g_autoptr(GByteArray) bytes = message_tokens_encode(tokens);
    return message_check(bank, number, tokens, where, error) &&
           message_bank_replace(bank, number, message_body_of(bytes), error);
}

gboolean message_bank_store_text(MessageBank *bank, int number, const char *text, TextSpan *where,
                                 GError **error)
{
    g_autoptr(GArray) tokens = message_tokens_from_text(text, where, error);
    return tokens && message_bank_store(bank, number, tokens, where, error);
}

gboolean message_bank_check_one(const MessageBank *bank, int number, GError **error)
{
    if (message_bank_stream(bank, number) != MESSAGE_STREAM) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("message %d is not sent to the screen; changing its text mends that"),
                    number);
        return FALSE;
    }
    g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
    g_autofree char *text = message_tokens_to_text(tokens);
    TextSpan where;
    if (message_check(bank, number, tokens, &where, error))
        return TRUE;
    g_autofree char *culprit = g_utf8_substring(text, where.start, where.end);
    g_autofree char *key = message_key(number);
    g_prefix_error(error, _("message %s, at “%s” (column %d): "), key, culprit, where.start + 1);
    return FALSE;
}

gboolean message_bank_check(const MessageBank *bank, GError **error)
{
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++)
        if (!message_bank_has_default(bank, number) && !message_bank_check_one(bank, number, error))
            return FALSE;
    return TRUE;
}

gboolean message_bank_check_changes(const MessageBank *old, const MessageBank *bank, GError **error)
{
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++) {
        bool is_kept =
            message_bank_stream(old, number) == message_bank_stream(bank, number) &&
            message_body_equal(message_bank_body(old, number), message_bank_body(bank, number));
        if (!is_kept && !message_bank_check_one(bank, number, error))
            return FALSE;
    }
    return TRUE;
}
