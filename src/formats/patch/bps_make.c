#include "formats/patch/bps.h"

#include "formats/little_endian.h"
#include <zlib.h>

enum {
    SHORTEST_MATCH = 4,
    HASH_BITS = 16,
    CHAIN_LIMIT = 32,
    /* Only so much of the source is indexed, round the first difference: a game is far smaller. */
    WINDOW_SIZE = 1 << 20
};

typedef struct {
    size_t from, length;
} Match;

typedef struct {
    const uint8_t *source, *target;
    size_t source_size, target_size;
    size_t window;   /* where the index starts */
    uint32_t *heads; /* by hash: a position in the window, plus 1 */
    uint32_t *chain; /* by position: the one before with its hash, plus 1 */
    GByteArray *out;
    size_t source_position, target_position; /* as copies have left them */
} Maker;

static void append_number(GByteArray *out, uint64_t value)
{
    for (; value >= 0x80; value = (value >> 7) - 1)
        little_endian_append(out, 1, value & 0x7F);
    little_endian_append(out, 1, value | 0x80);
}

static void append_action(GByteArray *out, BpsAction action, size_t length)
{
    append_number(out, (uint64_t)(length - 1) << 2 | action);
}

static void append_copy(GByteArray *out, BpsAction action, Match match, size_t *position)
{
    append_action(out, action, match.length);
    append_number(out, match.from >= *position ? (match.from - *position) << 1
                                               : (*position - match.from) << 1 | 1);
    *position = match.from + match.length;
}

static uint32_t hash(const uint8_t *bytes)
{
    return little_endian_get(bytes, SHORTEST_MATCH) * 0x9E3779B1u >> (32 - HASH_BITS);
}

static size_t common_length(const uint8_t *a, const uint8_t *b, size_t limit)
{
    size_t length = 0;
    while (length < limit && a[length] == b[length])
        length++;
    return length;
}

static void try_source(const Maker *maker, size_t at, size_t from, Match *best)
{
    if (from >= maker->source_size)
        return;
    size_t length = common_length(maker->source + from, maker->target + at,
                                  MIN(maker->source_size - from, maker->target_size - at));
    if (length > best->length)
        *best = (Match){from, length};
}

static void index_source(Maker *maker)
{
    Match start = {0};
    try_source(maker, 0, 0, &start);
    maker->window = start.length - MIN(start.length, WINDOW_SIZE / 2);
    size_t size = MIN(WINDOW_SIZE, maker->source_size - maker->window);
    maker->heads = g_new0(uint32_t, 1 << HASH_BITS);
    maker->chain = g_new(uint32_t, size);
    for (size_t i = 0; i + SHORTEST_MATCH <= size; i++) {
        uint32_t *head = &maker->heads[hash(maker->source + maker->window + i)];
        maker->chain[i] = *head;
        *head = i + 1;
    }
}

static Match find_in_source(const Maker *maker, size_t at, Match last, size_t last_at)
{
    Match best = {0};
    try_source(maker, at, at, &best);
    try_source(maker, at, last.from + (at - last_at), &best);
    try_source(maker, at, at + maker->source_size - maker->target_size, &best);
    if (at + SHORTEST_MATCH > maker->target_size)
        return best;
    uint32_t link = maker->heads[hash(maker->target + at)];
    for (int i = 0; link && i < CHAIN_LIMIT; i++, link = maker->chain[link - 1])
        try_source(maker, at, maker->window + link - 1, &best);
    return best;
}

static void append_literal(Maker *maker, size_t start, size_t end)
{
    if (start == end)
        return;
    append_action(maker->out, BPS_TARGET_READ, end - start);
    g_byte_array_append(maker->out, maker->target + start, end - start);
}

static void append_actions(Maker *maker)
{
    size_t literal = 0, last_at = 0;
    Match last = {0};
    for (size_t at = 0; at < maker->target_size;) {
        Match match = find_in_source(maker, at, last, last_at);
        const uint8_t *here = maker->target + at;
        size_t run = at ? common_length(here - 1, here, maker->target_size - at) : 0;
        if (MAX(match.length, run) < SHORTEST_MATCH) {
            at++;
            continue;
        }
        append_literal(maker, literal, at);
        if (run > match.length) {
            append_copy(maker->out, BPS_TARGET_COPY, (Match){at - 1, run}, &maker->target_position);
        } else {
            if (match.from == at)
                append_action(maker->out, BPS_SOURCE_READ, match.length);
            else
                append_copy(maker->out, BPS_SOURCE_COPY, match, &maker->source_position);
            last = match;
            last_at = at;
        }
        literal = at += MAX(match.length, run);
    }
    append_literal(maker, literal, maker->target_size);
}

GBytes *bps_make(GBytes *source, GBytes *target, const char *note)
{
    GByteArray *out = g_byte_array_new();
    Maker maker = {g_bytes_get_data(source, NULL), g_bytes_get_data(target, NULL),
                   g_bytes_get_size(source), g_bytes_get_size(target), .out = out};
    g_byte_array_append(out, (const uint8_t *)BPS_SIGNATURE, strlen(BPS_SIGNATURE));
    append_number(out, maker.source_size);
    append_number(out, maker.target_size);
    append_number(out, strlen(note));
    g_byte_array_append(out, (const uint8_t *)note, strlen(note));

    index_source(&maker);
    append_actions(&maker);
    g_free(maker.heads);
    g_free(maker.chain);

    little_endian_append(out, 4, bps_identify(source).crc);
    little_endian_append(out, 4, bps_identify(target).crc);
    little_endian_append(out, 4, crc32(0, out->data, out->len));
    return g_byte_array_free_to_bytes(out);
}
