#include "formats/pack/format.h"
#include "formats/pack/pack.h"
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t size, at;
    uint8_t bits, next_bit;
    bool failed;
} Reader;

static bool get_bit(Reader *reader)
{
    if (!reader->next_bit) {
        reader->failed |= reader->at == reader->size;
        reader->bits = reader->failed ? 0 : reader->bytes[reader->at++];
        reader->next_bit = 0x80;
    }
    const bool bit = reader->bits & reader->next_bit;
    reader->next_bit >>= 1;
    return bit;
}

static size_t append_bits(Reader *reader, size_t value, int count)
{
    while (count-- > 0)
        value = value << 1 | get_bit(reader);
    return value;
}

static size_t get_number(Reader *reader)
{
    enum { MOST_ZEROS = 15 };
    int zeros = 0;
    while (!reader->failed && !get_bit(reader))
        reader->failed |= ++zeros > MOST_ZEROS;
    return append_bits(reader, 1, zeros);
}

typedef struct {
    size_t last, other;
} Distances;

/* Returns its length; its distance becomes the last. */
static size_t get_copy(Reader *reader, Distances *distances, bool after_literals)
{
    if (get_bit(reader)) {
        if (!after_literals || get_bit(reader))
            *distances = (Distances){distances->other, distances->last};
        return get_number(reader);
    }
    const size_t length = get_number(reader) + 1, high = get_number(reader) - 1;
    *distances = (Distances){append_bits(reader, high, distance_low_bits(length)), distances->last};
    return length;
}

bool unpack(const uint8_t *packed, size_t packed_size, uint8_t *data, size_t room,
            size_t dictionary_size, Unpacked *unpacked)
{
    Reader reader = {packed, packed_size};
    Distances distances = {FIRST_LAST_DISTANCE, FIRST_OTHER_DISTANCE};
    /* The Z80 counts in 16 bits. */
    room = MIN(room, PACK_MAX_SIZE - MIN(dictionary_size, PACK_MAX_SIZE));
    for (size_t done = 0;;) {
        const bool has_literals = get_bit(&reader);
        if (has_literals) {
            const size_t count = get_number(&reader);
            if (reader.failed || count > packed_size - reader.at || count > room - done)
                return false;
            memmove(data + done, packed + reader.at, count);
            reader.at += count;
            done += count;
        }
        const size_t length = get_copy(&reader, &distances, has_literals);
        if (reader.failed)
            return false;
        if (distances.last == END_DISTANCE) {
            *unpacked = (Unpacked){done, reader.at};
            return true;
        }
        if (length > room - done || distances.last > dictionary_size + done)
            return false;
        for (uint8_t *to = data + done; to < data + done + length; to++)
            *to = *(to - distances.last);
        done += length;
    }
}
