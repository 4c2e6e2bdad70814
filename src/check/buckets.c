#include "check/buckets.h"
#include <string.h>

enum { LEAST_ROOM = 256 };

void buckets_clear(Buckets *buckets)
{
    g_free(buckets->heads);
    g_free(buckets->entries);
    *buckets = (Buckets){0};
}

void buckets_make_room(Buckets *buckets, uint32_t priority)
{
    if (priority >= buckets->head_count) {
        const uint32_t count = 2 * priority + LEAST_ROOM;
        buckets->heads = g_renew(uint32_t, buckets->heads, count);
        memset(buckets->heads + buckets->head_count, 0,
               (count - buckets->head_count) * sizeof(uint32_t));
        buckets->head_count = count;
    }
    if (buckets->used >= buckets->entry_count) {
        buckets->entry_count = 2 * buckets->entry_count + LEAST_ROOM;
        buckets->entries = g_renew(BucketEntry, buckets->entries, buckets->entry_count);
    }
}
