/* A priority queue of numbers, for priorities that are small whole numbers. Of equals, the latest
 * comes first. All zeros is an empty one. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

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

void buckets_clear(Buckets *buckets);

/* For one more entry, of that priority. */
void buckets_make_room(Buckets *buckets, uint32_t priority);

static inline void buckets_push(Buckets *buckets, uint32_t priority, uint32_t item)
{
    if (!buckets->waiting++) {
        buckets->used = 0;
        buckets->lowest = priority;
    }
    if (++buckets->used >= buckets->entry_count || priority >= buckets->head_count)
        buckets_make_room(buckets, priority);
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
