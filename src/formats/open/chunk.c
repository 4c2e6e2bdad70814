#include "formats/open/chunk.h"

#include "formats/little_endian.h"
#include "formats/pack/pack.h"

enum { LENGTH_SIZE = 2, MOST_UNPACKED = 1 << 18 };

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

/* The latest first. The largest game has about 80 slices. */
static Packing packings[192];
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

static void remember_packing(GBytes *contents, GBytes *packed)
{
    G_LOCK(packings);
    move_to_front(G_N_ELEMENTS(packings) - 1);
    g_bytes_unref(packings[0].contents);
    g_bytes_unref(packings[0].packed);
    packings[0] = (Packing){g_bytes_ref(contents), g_bytes_ref(packed)};
    G_UNLOCK(packings);
}

static GBytes *pack_and_remember(GBytes *contents)
{
    g_auto(Packed) packed = pack(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), 0);
    remember_packing(contents, packed.bytes);
    return g_bytes_ref(packed.bytes);
}

static GBytes *packing_of(GBytes *contents)
{
    GBytes *packed = recall_packing(contents);
    return packed ? packed : pack_and_remember(contents);
}

void chunk_set_slices(Chunk *chunk, const GPtrArray *slices)
{
    GByteArray *bytes = g_byte_array_new();
    for (guint i = 0; i < slices->len; i++) {
        g_autoptr(GBytes) packed = packing_of(slices->pdata[i]);
        little_endian_append(bytes, LENGTH_SIZE, g_bytes_get_size(packed));
        g_byte_array_append(bytes, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    }
    g_bytes_unref(chunk->bytes);
    chunk->bytes = g_byte_array_free_to_bytes(bytes);
}

void chunk_set_contents(Chunk *chunk, GBytes *contents)
{
    if (chunk->flags & CHUNK_SLICED) {
        chunk_set_slices(chunk, &(GPtrArray){(gpointer[]){contents}, 1});
        return;
    }
    g_bytes_unref(chunk->bytes);
    chunk->bytes = chunk->flags & CHUNK_PACKED ? packing_of(contents) : g_bytes_ref(contents);
}

/* So that a game that has just been opened need not be packed again to be measured or played. */
static void learn_packing(const uint8_t *bytes, Unpacked unpacked, const uint8_t *packed)
{
    g_autoptr(GBytes) contents = g_bytes_new(bytes, unpacked.size);
    g_autoptr(GBytes) recalled = recall_packing(contents);
    if (recalled || unpacked.packed_size > unpacked.size + PACK_MAX_GROWTH)
        return;
    g_autoptr(GBytes) copy = g_bytes_new(packed, unpacked.packed_size);
    remember_packing(contents, copy);
}

static bool append_unpacked(GByteArray *contents, const uint8_t *packed, size_t size)
{
    const guint before = contents->len;
    g_byte_array_set_size(contents, before + PACK_MAX_SIZE);
    Unpacked unpacked;
    if (before > MOST_UNPACKED ||
        !unpack(packed, size, contents->data + before, PACK_MAX_SIZE, 0, &unpacked))
        return false;
    learn_packing(contents->data + before, unpacked, packed);
    g_byte_array_set_size(contents, before + unpacked.size);
    return true;
}

static bool append_slices(GByteArray *contents, const uint8_t *bytes, size_t size)
{
    for (size_t at = 0, length; at < size; at += LENGTH_SIZE + length) {
        if (size - at < LENGTH_SIZE)
            return false;
        length = little_endian_get(bytes + at, LENGTH_SIZE);
        if (length > size - at - LENGTH_SIZE ||
            !append_unpacked(contents, bytes + at + LENGTH_SIZE, length))
            return false;
    }
    return true;
}

GBytes *chunk_contents(const Chunk *chunk)
{
    if (!(chunk->flags & CHUNK_PACKED))
        return g_bytes_ref(chunk->bytes);
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(chunk->bytes, &size);
    g_autoptr(GByteArray) contents = g_byte_array_new();
    const bool is_sound = chunk->flags & CHUNK_SLICED ? append_slices(contents, bytes, size)
                                                      : append_unpacked(contents, bytes, size);
    return is_sound ? g_bytes_new(contents->data, contents->len) : NULL;
}
