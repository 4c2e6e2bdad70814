/* What the packer and the unpacker agree on. engine/unpack.s has the same numbers. */
#pragma once

#include <stddef.h>

/* The two distances that are remembered at the start: a run, and the city's row above. */
enum { FIRST_LAST_DISTANCE = 1, FIRST_OTHER_DISTANCE = 128 };

enum { SHORTEST_NEW_COPY = 2, END_DISTANCE = 0 };

/* How many plain bits follow a new distance's high part. A pair is only worth copying from near. */
static inline int distance_low_bits(size_t length)
{
    return length == SHORTEST_NEW_COPY ? 5 : 7;
}
