/* A number in one of the engine's structures. */
#pragma once

#include "engine/chunks.h"

static inline TwoBytes two_bytes(unsigned number)
{
    return (TwoBytes){number & 0xFF, number >> 8};
}

static inline unsigned two_bytes_value(TwoBytes bytes)
{
    return bytes.high << 8 | bytes.low;
}
