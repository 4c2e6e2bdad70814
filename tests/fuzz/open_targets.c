/* Format 2 lies behind packing, checksums and gzip, which no chance change gets through. So these
 * targets put the input into a sound game, past all that. */
#include "fuzz/targets.h"

#include "formats/game_file/page_file.h"
#include "formats/little_endian.h"
#include "formats/open/game_chunks.h"
#include "fuzz/full_game.h"

static ChunksReading read_chunks(const Chunks *chunks, Game *game)
{
    *game = (Game){.engine = ENGINE_OPEN};
    sprites_set_defaults(game->sprites);
    return game_chunks_read(chunks, game);
}

Chunks *fuzz_sound_chunks(PoseKeeping keeping)
{
    static Chunks *ready, *fetched;
    if (!ready) {
        ready = game_chunks_new(fuzz_full_game(), NULL, NULL);
        fetched = game_chunks_with_fetched_poses(ready, fuzz_full_game());
    }
    return keeping == POSES_READY ? ready : fetched;
}

/* Whatever can be edited can be laid out again, and then reads the same. */
void fuzz_chunks(GBytes *input)
{
    enum { HEAD_SIZE = 1 + TAG_SIZE };
    static Game game, again;
    size_t size;
    const char *bytes = g_bytes_get_data(input, &size);
    if (size < HEAD_SIZE)
        return;
    Chunks *sound = fuzz_sound_chunks(bytes[0] & 1);
    Chunk *chunk = chunks_find(sound, bytes + 1);
    if (!chunk || chunk->flags & CHUNK_DERIVED)
        return;
    g_autoptr(GBytes) contents = g_bytes_new(bytes + HEAD_SIZE, size - HEAD_SIZE);
    const Chunk kept = *chunk;
    chunk->flags &= ~CHUNK_PACKED;
    chunk->bytes = contents;
    const ChunksReading reading = read_chunks(sound, &game);
    *chunk = kept;
    if (reading != CHUNKS_READ)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) written = game_chunks_new(&game, NULL, &error);
    fuzz_assert_explained(written, error);
    if (!written)
        return;
    g_assert_cmpint(read_chunks(written, &again), ==, CHUNKS_READ);
    g_assert_cmphex(game_diff(&game, &again), ==, 0);
}

static void open_element(const char *text, size_t size)
{
    g_autoptr(GString) page = g_string_append_len(g_string_new(PAGE_FILE_OPENING_TAG), text, size);
    g_autoptr(GBytes) bytes = g_bytes_new(page->str, page->len);
    g_autoptr(GError) error = NULL;
    g_autoptr(GameFile) file = page_file_open(bytes, &error);
    fuzz_assert_explained(file, error);
}

/* Without packing it, which would take most of the time. */
static char *encode(const PageGame *game)
{
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 0);
    static uint8_t packed[2 * sizeof *game];
    gsize read, written = 0;
    g_converter_convert(G_CONVERTER(gzip), game, sizeof *game, packed, sizeof packed,
                        G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
    return g_base64_encode(packed, written);
}

const PageGame *fuzz_page_game(void)
{
    static PageGame carried;
    if (!carried.version) {
        g_autoptr(GameFile) file = game_file_new_open(fuzz_full_game(), NULL);
        g_assert_true(page_file_lay(file, fuzz_full_game(), &carried, NULL));
    }
    return &carried;
}

void fuzz_page(GBytes *input)
{
    static PageGame carried;
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(input, &size);
    if (size < FUZZ_OFFSET_SIZE)
        return;
    const size_t offset = little_endian_get(bytes, FUZZ_OFFSET_SIZE);
    if (offset >= sizeof carried) {
        open_element((const char *)bytes, size);
        return;
    }
    carried = *fuzz_page_game();
    memcpy((uint8_t *)&carried + offset, bytes + FUZZ_OFFSET_SIZE,
           MIN(size - FUZZ_OFFSET_SIZE, sizeof carried - offset));
    g_autofree char *text = encode(&carried);
    open_element(text, strlen(text));
}
