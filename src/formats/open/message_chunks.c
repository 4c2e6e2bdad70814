#include "formats/open/message_chunks.h"

#include "engine/map.h"
#include "formats/little_endian.h"
#include "formats/open/counters.h"
#include "formats/open/features.h"
#include "game/message/events.h"
#include "game/message/tokens.h"
#include "rules/rules.h"

enum { ENTRY_SIZE = 2 };

G_STATIC_ASSERT(CHUNK_MESSAGE_INDEX == CHUNK_MESSAGES + 1);

/* A sign's is played even if it is empty, but so is a lone FF. */
static bool may_play(Features features, int number)
{
    if (number == SAY_ZOMBIE_FELL || number == SAY_WON)
        return features & FEATURE_CHASERS;
    return number <= MESSAGE_COUNT || message_is_tune(number) ||
           (message_is_event(number) && features & FEATURE_THINGS);
}

static void append_message(GByteArray *bytes, uint8_t stream, MessageBody body)
{
    little_endian_append(bytes, 1, stream);
    g_byte_array_append(bytes, body.bytes, body.length);
    little_endian_append(bytes, 1, MESSAGE_END);
}

GBytes *message_chunks_write(const Game *game)
{
    const Features features = features_of(game);
    GByteArray *bytes = g_byte_array_new();
    little_endian_append(bytes, 1, MESSAGE_END);
    guint needed = 0;
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++) {
        const MessageBody body = message_bank_body(&game->messages, number);
        const uint8_t stream = message_bank_stream(&game->messages, number);
        if (may_play(features, number) || stream != MESSAGE_STREAM ||
            !message_bank_has_default(&game->messages, number)) {
            append_message(bytes, stream, body);
            needed = bytes->len;
        } else {
            little_endian_append(bytes, 1, MESSAGE_END);
        }
    }
    return g_byte_array_free_to_bytes(g_byte_array_set_size(bytes, needed));
}

/* A last message that does not print plays over the ending, whose picture must keep its colours. */
static GByteArray *without_view_colours(MessageBody body)
{
    g_autoptr(GArray) tokens = message_tokens_decode(body);
    const guint count = tokens->len;
    for (guint i = count; i-- > 0;)
        if (message_token_at(tokens, i)->kind == TOKEN_VIEW)
            g_array_remove_index(tokens, i);
        else if (!message_token_is_sound(message_token_at(tokens, i)))
            return NULL;
    return tokens->len < count ? message_tokens_encode(tokens) : NULL;
}

static int entry_of(int number)
{
    return (number + MESSAGE_INDEX_SHIFT) & MESSAGE_INDEX_MASK;
}

/* What the engine plays in place of the message, or NULL. */
static GByteArray *altered_copy(const Game *game, int entry, MessageBody body)
{
    const bool is_over_picture =
        entry == entry_of(SAY_ALL_RESCUED) && game->look.pictures[LOOK_ENDING].present;
    GByteArray *copy = is_over_picture ? without_view_colours(body) : NULL;
    return copy ? copy : counters_follow_layout(game, body);
}

GBytes *message_chunks_index(const Game *game, GBytes *messages)
{
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(messages, &size);
    size_t starts[MESSAGE_INDEX_MASK + 1] = {0};
    int entries = 0;
    for (size_t at = 1, number = 1; at < size; at++) {
        if (bytes[at - 1] != MESSAGE_END)
            continue;
        const int entry = entry_of((int)number++);
        const bool is_written = bytes[at] != MESSAGE_END;
        starts[entry] = at + is_written;
        entries = MAX(entries, is_written ? entry + 1 : 0);
    }
    GByteArray *index = g_byte_array_set_size(g_byte_array_new(), entries * ENTRY_SIZE);
    for (size_t entry = 0; entry < (size_t)entries; entry++) {
        const uint8_t *body = bytes + starts[entry];
        const uint8_t *end = memchr(body, MESSAGE_END, size - starts[entry]);
        g_autoptr(GByteArray) copy =
            altered_copy(game, (int)entry, (MessageBody){body, end - body});
        little_endian_put(index->data + entry * ENTRY_SIZE, ENTRY_SIZE,
                          copy ? size + index->len : starts[entry]);
        if (copy)
            little_endian_append(g_byte_array_append(index, copy->data, copy->len), 1, MESSAGE_END);
    }
    return g_byte_array_free_to_bytes(index);
}

static bool fill_in_defaults(const uint8_t *bytes, size_t size, GByteArray *whole)
{
    if (size == 0 || bytes[0] != MESSAGE_END || bytes[size - 1] != MESSAGE_END)
        return false;
    little_endian_append(whole, 1, MESSAGE_END);
    size_t at = 1;
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++) {
        const uint8_t *start = bytes + at;
        const size_t length =
            at < size ? (const uint8_t *)memchr(start, MESSAGE_END, size - at) - start : 0;
        if (length > 0)
            append_message(whole, *start, (MessageBody){start + 1, length - 1});
        else if (number > MESSAGE_COUNT)
            append_message(whole, MESSAGE_STREAM, message_default_body(number));
        else
            return false;
        at = MIN(at + length + 1, size);
    }
    return at == size;
}

bool message_chunks_read(GBytes *messages, MessageBank *bank)
{
    g_autoptr(GByteArray) whole = g_byte_array_new();
    message_bank_clear(bank);
    if (!fill_in_defaults(g_bytes_get_data(messages, NULL), g_bytes_get_size(messages), whole) ||
        whole->len > sizeof bank->bytes)
        return false;
    memset(bank, 0, sizeof *bank);
    memcpy(bank->bytes, whole->data, whole->len);
    return true;
}
