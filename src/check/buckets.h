/* A priority queue of numbers, for priorities that are small whole numbers. Of equals, the latest
 * comes first. All zeros is an empty one. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t item;
    uint32_t next; /* 0 ends a list */
} BucketEntry;

typedef struct {
    uint32_t *heads;
    BucketEntry *entries;
    uint32_t head_count, entry_count, used, waiting;
    uint32_t lowest; /* the priority of the item last taken, unless a lower has come since */
} Buckets;

static inline void buckets_clear(Buckets *buckets)
{
    g_free(buckets->heads);
    g_free(buckets->entries);
    *buckets = (Buckets){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Buckets, buckets_clear)

static inline void buckets_push(Buckets *buckets, uint32_t priority, uint32_t item)
{
    if (priority >= buckets->head_count) {
        const uint32_t count = 2 * priority + 256;
        buckets->heads = g_renew(uint32_t, buckets->heads, count);
        memset(buckets->heads + buckets->head_count, 0,
               (count - buckets->head_count) * sizeof(uint32_t));
        buckets->head_count = count;
    }
    if (!buckets->waiting++) {
        buckets->used = 0;
        buckets->lowest = priority;
    }
    if (++buckets->used >= buckets->entry_count) {
        buckets->entry_count = 2 * buckets->entry_count + 256;
        buckets->entries = g_renew(BucketEntry, buckets->entries, buckets->entry_count);
    }
    buckets->entries[buckets->used] = (BucketEntry){item, buckets->heads[priority]};
    buckets->heads[priority] = buckets->used;
    buckets->lowest = MIN(buckets->lowest, priority);
}

static inline bool buckets_pop(Buckets *buckets, uint32_t *item)
{
    if (!buckets->waiting)
        return false;
    while (!buckets->heads[buckets->lowest])
        buckets->lowest++;
    const BucketEntry *entry = &buckets->entries[buckets->heads[buckets->lowest]];
    buckets->heads[buckets->lowest] = entry->next;
    buckets->waiting--;
    *item = entry->item;
    return true;
}
