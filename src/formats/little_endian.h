/* Numbers of one to four bytes, low byte first, as every format here holds them. */
#pragma once

#include <glib.h>
#include <stdint.h>

static inline uint32_t little_endian_get(const uint8_t *bytes, size_t size)
{
    uint32_t value = 0;
    while (size-- > 0)
        value = value << 8 | bytes[size];
    return value;
}

static inline void little_endian_put(uint8_t *bytes, size_t size, uint32_t value)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = value >> 8 * i;
}

static inline void little_endian_append(GByteArray *array, size_t size, uint32_t value)
{
    uint8_t bytes[sizeof value];
    little_endian_put(bytes, size, value);
    g_byte_array_append(array, bytes, size);
}
