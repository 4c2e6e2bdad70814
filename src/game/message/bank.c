#include "game/message/bank.h"

#include "game/message/events.h"
#include "game/message/tokens.h"
#include <gio/gio.h>
#include <glib/gi18n.h>

enum {
    FRAMING_BYTES = 1 + 2 * MESSAGE_COUNT,
    WHOLE_FRAMING_BYTES = 1 + 2 * OPEN_MESSAGE_COUNT,
    RANDOM_CALLS_PER_NOISE = 256
};

/* The offset just past the FF that ends message `number`, or 0 when there is no such FF. The FF
 * that opens the bank ends message 0. */
static size_t end_of(const uint8_t *bytes, size_t size, int number)
{
    const uint8_t *at = bytes;
    for (int seen = 0; seen <= number; seen++) {
        at = memchr(at, MESSAGE_END, bytes + size - at);
        if (!at)
            return 0;
        at++;
    }
    return at - bytes;
}

static uint8_t *append(uint8_t *at, uint8_t stream, MessageBody body)
{
    *at++ = stream;
    if (body.length)
        memcpy(at, body.bytes, body.length);
    at += body.length;
    *at++ = MESSAGE_END;
    return at;
}

static void append_defaults(uint8_t *at, int first)
{
    for (int number = first; number <= OPEN_MESSAGE_COUNT; number++)
        at = append(at, MESSAGE_STREAM, message_default_body(number));
}

gboolean message_bank_read(MessageBank *bank, const uint8_t memory[MESSAGE_BANK_SIZE],
                           GError **error)
{
    size_t size = 1;
    for (int number = 1; number <= MESSAGE_COUNT; number++) {
        const size_t end = end_of(memory, MESSAGE_BANK_SIZE, number);
        if (memory[0] != MESSAGE_END || end < size + 2) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("message %d is missing or has no end"), number);
            return FALSE;
        }
        size = end;
    }
    MessageBank read = {0};
    memcpy(read.bytes, memory, size);
    append_defaults(read.bytes + size, MESSAGE_COUNT + 1);
    *bank = read;
    return TRUE;
}

void message_bank_clear(MessageBank *bank)
{
    *bank = (MessageBank){{MESSAGE_END}};
    append_defaults(bank->bytes + 1, 1);
}

size_t message_bank_used(const MessageBank *bank)
{
    return MAX(end_of(bank->bytes, sizeof bank->bytes, MESSAGE_COUNT), FRAMING_BYTES);
}

size_t message_bank_room(const MessageBank *bank)
{
    return MESSAGE_BANK_SIZE - MIN(message_bank_used(bank), MESSAGE_BANK_SIZE);
}

gboolean message_bank_fits_original(const MessageBank *bank, GError **error)
{
    if (message_bank_used(bank) <= MESSAGE_BANK_SIZE)
        return TRUE;
    const size_t excess = message_bank_used(bank) - MESSAGE_BANK_SIZE;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                ngettext("the messages are too long by %zu byte; all 17 share %d",
                         "the messages are too long by %zu bytes; all 17 share %d", excess),
                excess, MESSAGE_BANK_SIZE - FRAMING_BYTES);
    return FALSE;
}

size_t message_bank_whole_room(const MessageBank *bank)
{
    const size_t used = end_of(bank->bytes, sizeof bank->bytes, OPEN_MESSAGE_COUNT);
    return sizeof bank->bytes - MAX(used, WHOLE_FRAMING_BYTES);
}

MessageBody message_bank_body(const MessageBank *bank, int number)
{
    const size_t start = end_of(bank->bytes, sizeof bank->bytes, number - 1);
    const size_t end = end_of(bank->bytes, sizeof bank->bytes, number);
    if (end < start + 2)
        return (MessageBody){bank->bytes, 0};
    return (MessageBody){bank->bytes + start + 1, end - start - 2};
}

uint8_t message_bank_stream(const MessageBank *bank, int number)
{
    const MessageBody body = message_bank_body(bank, number);
    return body.bytes == bank->bytes ? MESSAGE_STREAM : body.bytes[-1];
}

gboolean message_body_equal(MessageBody a, MessageBody b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

static gboolean bodies_fit(const MessageBody bodies[OPEN_MESSAGE_COUNT], GError **error)
{
    size_t whole = WHOLE_FRAMING_BYTES;
    for (int i = 0; i < OPEN_MESSAGE_COUNT; i++) {
        if (bodies[i].length && memchr(bodies[i].bytes, MESSAGE_END, bodies[i].length)) {
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("message %d holds the byte 255, which ends a message"), i + 1);
            return FALSE;
        }
        whole += bodies[i].length;
    }
    if (whole > OPEN_MESSAGE_BANK_SIZE) {
        const size_t excess = whole - OPEN_MESSAGE_BANK_SIZE;
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                    ngettext("the messages are too long by %zu byte",
                             "the messages are too long by %zu bytes", excess),
                    excess);
        return FALSE;
    }
    return TRUE;
}

gboolean message_bank_replace_all(MessageBank *bank, const MessageBody bodies[OPEN_MESSAGE_COUNT],
                                  GError **error)
{
    if (!bodies_fit(bodies, error))
        return FALSE;
    MessageBank packed = {{MESSAGE_END}};
    uint8_t *at = packed.bytes + 1;
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++) {
        const MessageBody body = bodies[number - 1];
        const gboolean kept = message_body_equal(body, message_bank_body(bank, number));
        at = append(at, kept ? message_bank_stream(bank, number) : MESSAGE_STREAM, body);
    }
    *bank = packed;
    return TRUE;
}

gboolean message_bank_replace(MessageBank *bank, int number, MessageBody body, GError **error)
{
    MessageBody bodies[OPEN_MESSAGE_COUNT];
    for (int each = 1; each <= OPEN_MESSAGE_COUNT; each++)
        bodies[each - 1] = each == number ? body : message_bank_body(bank, each);
    return message_bank_replace_all(bank, bodies, error);
}

uint32_t message_random_calls(const MessageBank *bank, int number)
{
    g_autoptr(GArray) tokens = message_tokens_decode(message_bank_body(bank, number));
    uint32_t calls = 0;
    for (guint i = 0; i < tokens->len; i++)
        if (message_token_at(tokens, i)->kind == TOKEN_NOISE)
            calls += RANDOM_CALLS_PER_NOISE * message_token_at(tokens, i)->repeats;
    return calls;
}
