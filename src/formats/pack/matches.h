/* Finds where the bytes at each place have been before. */
#pragma once

#include <glib.h>
#include <stdint.h>
#include <string.h>

/* A search compares up to MATCH_LONG bytes at up to MATCH_MAX_COUNT places, so no input is slow. */
enum { MATCH_LONG = 64, MATCH_MAX_COUNT = 32 };

typedef struct {
    uint16_t length, distance;
} Match;

typedef struct MatchFinder MatchFinder;

/* `bytes` must outlive it. */
MatchFinder *match_finder_new(const uint8_t *bytes, size_t size);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MatchFinder, g_free)

/* Returns how many matches of two bytes or more there are, each longer and farther than the one
 * before. Only places that were searched earlier are found, and `at` must grow with each call. */
int match_finder_search(MatchFinder *finder, size_t at, Match matches[MATCH_MAX_COUNT]);

/* How many bytes from `at` are the same as those `distance` before, up to `limit`. */
static inline size_t match_length(const uint8_t *at, size_t distance, size_t limit)
{
    const uint8_t *earlier = at - distance;
    size_t length = 0;
    while (length + 8 <= limit && memcmp(at + length, earlier + length, 8) == 0)
        length += 8;
    while (length < limit && at[length] == earlier[length])
        length++;
    return length;
}
