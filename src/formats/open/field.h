/* One field of the levels' chunk. */
#pragma once

#include "engine/chunks.h"
#include "formats/little_endian.h"

typedef struct {
    FieldKey key;
    const uint8_t *value;
    size_t size;
} Field;

static inline void begin_field(GByteArray *fields, FieldKey key, size_t size)
{
    little_endian_append(fields, 1, key);
    little_endian_append(fields, 2, size);
}

static inline void add_field(GByteArray *fields, FieldKey key, const void *value, size_t size)
{
    begin_field(fields, key, size);
    g_byte_array_append(fields, value, size);
}

static inline void add_byte(GByteArray *fields, FieldKey key, uint8_t value)
{
    add_field(fields, key, &value, 1);
}
