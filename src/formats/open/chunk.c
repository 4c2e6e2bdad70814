#include "formats/open/chunk.h"

#include "formats/pack/pack.h"

static void chunk_clear(gpointer chunk)
{
    g_bytes_unref(((Chunk *)chunk)->bytes);
}

Chunks *chunks_new(void)
{
    Chunks *chunks = g_array_new(FALSE, FALSE, sizeof(Chunk));
    g_array_set_clear_func(chunks, chunk_clear);
    return chunks;
}

void chunks_add(Chunks *chunks, const Chunk *chunk)
{
    g_bytes_ref(chunk->bytes);
    g_array_append_vals(chunks, chunk, 1);
}

Chunk *chunks_find(const Chunks *chunks, const char tag[TAG_SIZE])
{
    for (guint i = 0; i < chunks->len; i++)
        if (memcmp(chunks_at(chunks, i)->tag, tag, TAG_SIZE) == 0)
            return chunks_at(chunks, i);
    return NULL;
}

typedef struct {
    GBytes *contents, *packed;
} Packing;

/* The latest first. */
static Packing packings[32];
G_LOCK_DEFINE_STATIC(packings);

static void move_to_front(size_t index)
{
    const Packing moved = packings[index];
    memmove(packings + 1, packings, index * sizeof *packings);
    packings[0] = moved;
}

static GBytes *recall_packing(GBytes *contents)
{
    GBytes *packed = NULL;
    G_LOCK(packings);
    for (size_t i = 0; !packed && i < G_N_ELEMENTS(packings) && packings[i].contents; i++)
        if (g_bytes_equal(packings[i].contents, contents)) {
            packed = g_bytes_ref(packings[i].packed);
            move_to_front(i);
        }
    G_UNLOCK(packings);
    return packed;
}

static GBytes *pack_and_remember(GBytes *contents)
{
    g_auto(Packed) packed = pack(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), 0);
    G_LOCK(packings);
    move_to_front(G_N_ELEMENTS(packings) - 1);
    g_bytes_unref(packings[0].contents);
    g_bytes_unref(packings[0].packed);
    packings[0] = (Packing){g_bytes_ref(contents), g_bytes_ref(packed.bytes)};
    G_UNLOCK(packings);
    return g_bytes_ref(packed.bytes);
}

void chunk_set_contents(Chunk *chunk, GBytes *contents)
{
    g_bytes_unref(chunk->bytes);
    chunk->bytes = chunk->flags & CHUNK_PACKED ? recall_packing(contents) : g_bytes_ref(contents);
    if (!chunk->bytes)
        chunk->bytes = pack_and_remember(contents);
}

GBytes *chunk_contents(const Chunk *chunk)
{
    if (!(chunk->flags & CHUNK_PACKED))
        return g_bytes_ref(chunk->bytes);
    g_autofree uint8_t *contents = g_malloc(PACK_MAX_SIZE);
    Unpacked unpacked;
    return unpack(g_bytes_get_data(chunk->bytes, NULL), g_bytes_get_size(chunk->bytes), contents,
                  PACK_MAX_SIZE, 0, &unpacked)
               ? g_bytes_new(contents, unpacked.size)
               : NULL;
}
