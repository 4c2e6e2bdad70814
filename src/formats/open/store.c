#include "formats/open/store.h"

#include "rules/memory_map.h"
#include <glib/gi18n.h>

enum { MOST_SPANS = MOST_PLAIN_REGIONS + RAM_BANK_COUNT };

typedef struct {
    uint8_t place;
    size_t address, size;
} Span;

static Span span_of(StoreRegion region)
{
    return (Span){region.place, two_bytes_value(region.address), two_bytes_value(region.size)};
}

static bool span_exists(const Ram *ram, Span span)
{
    const int bank = ram_bank_index(span.place);
    if (span.place == PLACE_SPARE_BITS)
        return span.address + span.size <= SPARE_BITS_SIZE;
    return span.address + span.size <= MEMORY_SIZE &&
           (span.place == PLACE_PLAIN ||
            (bank >= 0 && bank < ram->bank_count && span.address >= ADDRESS_CITY));
}

static uint8_t *span_bytes(const Ram *ram, Span span)
{
    return span.place == PLACE_PLAIN
               ? (uint8_t *)ram->memory.bytes + span.address
               : (uint8_t *)ram->banks[ram_bank_index(span.place)] + span.address - ADDRESS_CITY;
}

static void append_span(GByteArray *bytes, const Ram *ram, Span span)
{
    if (span.size == 0)
        return;
    g_byte_array_set_size(bytes, bytes->len + span.size);
    uint8_t *end = bytes->data + bytes->len - span.size;
    if (span.place == PLACE_SPARE_BITS)
        spare_bits_read(&ram->memory, span.address, end, span.size);
    else
        memcpy(end, span_bytes(ram, span), span.size);
}

Chunks *store_read(const Ram *ram)
{
    const EngineHeader *header = store_header(&ram->memory);
    const size_t count = two_bytes_value(header->piece_count);
    const Span directory = {PLACE_PLAIN, two_bytes_value(header->directory),
                            count * sizeof(ChunkPiece)};
    if (!span_exists(ram, directory))
        return NULL;
    const ChunkPiece *pieces = (const ChunkPiece *)span_bytes(ram, directory);
    g_autoptr(GArray) chunks = chunks_new();
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    size_t total = 0;
    for (const ChunkPiece *piece = pieces; piece < pieces + count; piece++) {
        const Span span = span_of(piece->region);
        total += span.size;
        if (!span_exists(ram, span) || total > sizeof *ram)
            return NULL;
        append_span(bytes, ram, span);
        if (piece->flags & PIECE_CONTINUES)
            continue;
        Chunk chunk = {"", piece->flags, span.address, g_bytes_new(bytes->data, bytes->len)};
        memcpy(chunk.tag, piece->tag, TAG_SIZE);
        g_array_append_val(chunks, chunk);
        g_byte_array_set_size(bytes, 0);
    }
    return g_steal_pointer(&chunks);
}

/* A piece, and where its bytes are in which chunk. */
typedef struct {
    guint chunk;
    size_t offset;
    Span span;
} Placing;

typedef struct {
    Span free[MOST_SPANS];
    int span_count;
    Room room;
    Span directory;
    size_t paged_start; /* on a 48K, the next paged chunk ends here */
    int shortfall;      /* by how much a chunk that must be whole was too long for the best span */
    GArray *placings;
} Plan;

static void plan_clear(Plan *plan)
{
    g_clear_pointer(&plan->placings, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

static Span take(Span *from, size_t size)
{
    const Span taken = {from->place, from->address, MIN(size, from->size)};
    from->address += taken.size;
    from->size -= taken.size;
    return taken;
}

static bool has_room(Plan *plan, const Span *span, size_t size)
{
    if (span->size < size)
        plan->shortfall = MIN(plan->shortfall, (int)(size - span->size));
    return span->size >= size;
}

static bool take_whole(Plan *plan, uint8_t place, size_t size, Span *taken)
{
    plan->shortfall = (int)size;
    for (Span *span = plan->free; span < plan->free + plan->span_count; span++)
        if (span->place == place && has_room(plan, span, size)) {
            *taken = take(span, size);
            return true;
        }
    return false;
}

/* From the end, which is on a page's edge. */
static bool take_paged(Plan *plan, size_t size, Span *taken)
{
    plan->shortfall = (int)size;
    for (Span *span = plan->free; span < plan->free + plan->span_count; span++) {
        const bool suits =
            plan->room.machine == SPECTRUM_128K
                ? ram_bank_index(span->place) >= 0
                : span->place == PLACE_PLAIN && span->address + span->size == plan->paged_start;
        if (suits && has_room(plan, span, size)) {
            span->size -= size;
            *taken = (Span){span->place, span->address + span->size, size};
            plan->paged_start = taken->address;
            return true;
        }
    }
    return false;
}

static size_t size_of(const Chunks *chunks, guint index)
{
    return g_bytes_get_size(chunks_at(chunks, index)->bytes);
}

/* Those that are paged come last, as they can lie in any bank. The last of them lies highest. */
static bool place_whole_chunks(Plan *plan, const Chunks *chunks, bool are_paged)
{
    for (guint n = 0; n < chunks->len; n++) {
        const guint i = are_paged ? chunks->len - 1 - n : n;
        const Chunk *chunk = chunks_at(chunks, i);
        if (!(chunk->flags & (CHUNK_WHOLE | CHUNK_FIXED)) || chunk->is_paged != are_paged)
            continue;
        const size_t size = size_of(chunks, i);
        Placing placing = {i, 0, {PLACE_PLAIN, chunk->address, size}};
        if (chunk->flags & CHUNK_WHOLE &&
            !(are_paged ? take_paged(plan, size, &placing.span)
                        : take_whole(plan, chunk->bank, size, &placing.span)))
            return false;
        g_array_append_val(plan->placings, placing);
    }
    return true;
}

/* From the last, so that carried chunks come first. Were it the engine's own that always had the
 * plain memory, only a very large game would show a fault in fetching from anywhere else. */
static void place_other_chunks(Plan *plan, const Chunks *chunks)
{
    Span *span = plan->free;
    for (guint i = chunks->len; i-- > 0;) {
        if (chunks_at(chunks, i)->flags & (CHUNK_WHOLE | CHUNK_FIXED))
            continue;
        size_t offset = 0;
        do {
            while (span->size == 0 && offset < size_of(chunks, i))
                span++;
            const Placing placing = {i, offset, take(span, size_of(chunks, i) - offset)};
            g_array_append_val(plan->placings, placing);
            offset += placing.span.size;
        } while (offset < size_of(chunks, i));
    }
}

static int compare_placings(gconstpointer first, gconstpointer second)
{
    const Placing *a = first, *b = second;
    return a->chunk != b->chunk ? (int)a->chunk - (int)b->chunk : (int)a->offset - (int)b->offset;
}

static bool plan_for(Plan *plan, const EngineHeader *header, const Chunks *chunks, int bank_count)
{
    plan_clear(plan);
    *plan = (Plan){.room.machine = bank_count > 0 ? SPECTRUM_128K : SPECTRUM_48K,
                   .paged_start = RAM_START + BANK_SIZE,
                   .placings = g_array_new(FALSE, FALSE, sizeof(Placing))};
    for (int i = 0; i < MOST_PLAIN_REGIONS; i++)
        if (two_bytes_value(header->room[i].size) > 0)
            plan->free[plan->span_count++] = span_of(header->room[i]);
    for (int i = 0; i < bank_count; i++)
        plan->free[plan->span_count++] = (Span){ram_bank_numbers[i], ADDRESS_CITY, BANK_SIZE};
    for (int i = 0; i < plan->span_count; i++)
        plan->room.size += plan->free[i].size;

    /* A chunk is split only where a span ends. */
    const size_t directory_size = (chunks->len + plan->span_count) * sizeof(ChunkPiece);
    plan->room.used = directory_size;
    for (guint i = 0; i < chunks->len; i++)
        plan->room.used += chunks_at(chunks, i)->flags & CHUNK_FIXED ? 0 : size_of(chunks, i);
    if (plan->room.used > plan->room.size ||
        !take_whole(plan, PLACE_PLAIN, directory_size, &plan->directory) ||
        !place_whole_chunks(plan, chunks, false) || !place_whole_chunks(plan, chunks, true))
        return false;
    place_other_chunks(plan, chunks);
    g_array_sort(plan->placings, compare_placings);
    return true;
}

static gboolean make_plan(Plan *plan, const EngineHeader *header, const Chunks *chunks,
                          int bank_count, GError **error)
{
    if (plan_for(plan, header, chunks, 0) || plan_for(plan, header, chunks, bank_count))
        return TRUE;
    const int excess = MAX(plan->room.used - plan->room.size, plan->shortfall);
    g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                ngettext("the game is %d byte too large for a %dK Spectrum",
                         "the game is %d bytes too large for a %dK Spectrum", excess),
                excess, bank_count > 0 ? 128 : 48);
    return FALSE;
}

gboolean store_measure(const EngineHeader *header, const Chunks *chunks, Room *room, GError **error)
{
    g_auto(Plan) plan = {0};
    const gboolean fits = make_plan(&plan, header, chunks, RAM_BANK_COUNT, error);
    *room = plan.room;
    return fits;
}

static ChunkPiece write_piece(Ram *ram, const Chunk *chunk, const Placing *placing)
{
    const Span span = placing->span;
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(chunk->bytes, &size);
    if (span.size > 0 && span.place == PLACE_SPARE_BITS)
        spare_bits_write(&ram->memory, span.address, bytes + placing->offset, span.size);
    else if (span.size > 0 && !(chunk->flags & CHUNK_FIXED))
        memcpy(span_bytes(ram, span), bytes + placing->offset, span.size);
    ChunkPiece piece = {chunk->flags | (placing->offset + span.size < size ? PIECE_CONTINUES : 0),
                        {span.place, two_bytes(span.address), two_bytes(span.size)}};
    memcpy(piece.tag, chunk->tag, TAG_SIZE);
    return piece;
}

gboolean store_write(Ram *ram, const Chunks *chunks, GError **error)
{
    EngineHeader *header = store_header(&ram->memory);
    for (int i = 0; i < MOST_PLAIN_REGIONS; i++)
        if (!span_exists(ram, span_of(header->room[i])))
            header->room[i] = (StoreRegion){0};
    g_auto(Plan) plan = {0};
    if (!make_plan(&plan, header, chunks, ram->bank_count, error))
        return FALSE;
    ChunkPiece *directory = (ChunkPiece *)span_bytes(ram, plan.directory);
    ram->bank_count = 0;
    for (guint i = 0; i < plan.placings->len; i++) {
        const Placing *placing = &g_array_index(plan.placings, Placing, i);
        directory[i] = write_piece(ram, chunks_at(chunks, placing->chunk), placing);
        ram->bank_count = MAX(ram->bank_count, ram_bank_index(placing->span.place) + 1);
    }
    header->directory = two_bytes(plan.directory.address);
    header->piece_count = two_bytes(plan.placings->len);
    return TRUE;
}

StoreRegion store_region_of(const Memory *memory, guint index)
{
    const ChunkPiece *piece =
        (const ChunkPiece *)(memory->bytes + two_bytes_value(store_header(memory)->directory));
    for (; index > 0; piece++)
        index -= !(piece->flags & PIECE_CONTINUES);
    return piece->region;
}
