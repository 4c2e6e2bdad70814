/* For scaling by any ratio, one axis at a time: the source pixels that lie under a target pixel. */
#pragma once

#include <stdint.h>

/* The weights of the pixels `first` to `last` add up to the source's count of pixels. */
typedef struct {
    int first, last;
    uint32_t first_weight, last_weight, inner_weight;
} Coverage;

/* For the target pixel `to`, when `from_count` pixels stretch over `to_count`. */
static inline Coverage coverage_of(int to, int from_count, int to_count)
{
    const int64_t start = (int64_t)to * from_count, end = start + from_count;
    const int64_t first = start / to_count, last = (end - 1) / to_count;
    return (Coverage){first, last, first == last ? from_count : (first + 1) * to_count - start,
                      end - last * to_count, to_count};
}

static inline uint32_t coverage_weight(const Coverage *coverage, int from)
{
    return from == coverage->first  ? coverage->first_weight
           : from == coverage->last ? coverage->last_weight
                                    : coverage->inner_weight;
}

/* The most that a picture with these two lengths can have been enlarged by. */
static inline int greatest_common_divisor(int a, int b)
{
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}
