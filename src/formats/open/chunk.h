/* A tagged run of bytes, of which a game on the open engine is a list. */
#pragma once

#include "engine/chunks.h"
#include <glib.h>
#include <stdbool.h>

typedef struct {
    char tag[TAG_SIZE];
    uint8_t flags;    /* ChunkFlag bits, but for PIECE_CONTINUES */
    uint16_t address; /* if it is CHUNK_FIXED */
    GBytes *bytes;    /* as they lie, and so perhaps packed */
    /* It is CHUNK_WHOLE, but the code pages it in. It lies in a bank if the game has any, and else
     * the last such chunk ends where the 16 KB from 4000 do. */
    bool is_paged;
    /* If not 0, it is CHUNK_WHOLE in this bank, after the earlier chunks that name it. */
    uint8_t bank;
} Chunk;

/* A GArray of Chunk, which owns their bytes. */
typedef GArray Chunks;
Chunks *chunks_new(void);

/* Adds a copy. */
void chunks_add(Chunks *chunks, const Chunk *chunk);

static inline Chunk *chunks_at(const Chunks *chunks, guint index)
{
    return &g_array_index(chunks, Chunk, index);
}

/* The first with this tag, or NULL. */
Chunk *chunks_find(const Chunks *chunks, const char tag[TAG_SIZE]);

/* These pack and unpack if the chunk is CHUNK_PACKED. The contents are NULL if it is damaged, and
 * are all the slices of one that is CHUNK_SLICED. The last few packings are remembered, so only a
 * slice that has changed takes any time. */
void chunk_set_contents(Chunk *chunk, GBytes *contents);
void chunk_set_slices(Chunk *chunk, const GPtrArray *slices);
GBytes *chunk_contents(const Chunk *chunk);
