#include "formats/open/look_chunk.h"

#include "game/look/backdrop.h"

#define TAG "LOOK"

enum { PICTURE_SLICES = 3, PICTURE_SLICE_SIZE = SCREEN_FILE_SIZE / PICTURE_SLICES };

/* The first slice. The pictures follow in their order. */
typedef struct {
    uint8_t pictures; /* a bit for each LookScreen that has one */
    uint8_t item_count;
    Layout layout;
} Heading;

G_STATIC_ASSERT(PICTURE_SLICE_SIZE <= MAP_MOST_UNPACKED);

static uint8_t pictures_in(const GameLook *look)
{
    uint8_t bits = 0;
    for (int screen = 0; screen < LOOK_PICTURE_COUNT; screen++)
        bits |= look->pictures[screen].present << screen;
    return bits;
}

void look_chunk_add(Chunks *chunks, const Game *game)
{
    g_assert(chunks->len == CHUNK_LOOK);
    if (!game_has_own_screens(game))
        return;
    const GameLook *look = &game->look;
    const Heading heading = {pictures_in(look), ITEM_COUNT, look->layout};
    g_autoptr(GPtrArray) slices = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_ptr_array_add(slices, g_bytes_new(&heading, sizeof heading));
    for (int screen = 0; screen < LOOK_PICTURE_COUNT; screen++)
        for (size_t at = 0; look->pictures[screen].present && at < SCREEN_FILE_SIZE;
             at += PICTURE_SLICE_SIZE)
            g_ptr_array_add(slices,
                            g_bytes_new(look->pictures[screen].bytes + at, PICTURE_SLICE_SIZE));
    Chunk chunk = {TAG, CHUNK_PACKED | CHUNK_SLICED};
    chunk_set_slices(&chunk, slices);
    g_array_append_val(chunks, chunk);
}

int look_chunk_slice_of(const Game *game, LookScreen screen)
{
    const unsigned pictures = pictures_in(&game->look), bit = 1u << screen;
    return pictures & bit ? 1 + PICTURE_SLICES * __builtin_popcount(pictures & (bit - 1)) : 0;
}

bool look_chunk_is(const Chunks *chunks, const Chunk *chunk)
{
    return chunks_find(chunks, TAG) == chunk;
}

ChunksReading look_chunk_read(const Chunks *chunks, GameLook *look)
{
    const Chunk *chunk = chunks_find(chunks, TAG);
    if (!chunk)
        return CHUNKS_READ;
    g_autoptr(GBytes) contents = chunk_contents(chunk);
    size_t size = 0;
    const uint8_t *bytes = contents ? g_bytes_get_data(contents, &size) : NULL;
    if (size < sizeof(Heading))
        return CHUNKS_DAMAGED;
    const Heading *heading = (const Heading *)bytes;
    if (heading->item_count != ITEM_COUNT || heading->pictures >> LOOK_PICTURE_COUNT)
        return CHUNKS_FROM_LATER_RELEASE;
    if (size != sizeof *heading + (size_t)__builtin_popcount(heading->pictures) * SCREEN_FILE_SIZE)
        return CHUNKS_DAMAGED;
    for (ItemId id = 0; id < ITEM_COUNT; id++)
        if (layout_fault(&heading->layout, id))
            return CHUNKS_FROM_LATER_RELEASE;

    look->layout = heading->layout;
    bytes += sizeof *heading;
    for (int screen = 0; screen < LOOK_PICTURE_COUNT; screen++)
        if (heading->pictures >> screen & 1) {
            look->pictures[screen].present = true;
            memcpy(look->pictures[screen].bytes, bytes, SCREEN_FILE_SIZE);
            bytes += SCREEN_FILE_SIZE;
        }
    return CHUNKS_READ;
}
