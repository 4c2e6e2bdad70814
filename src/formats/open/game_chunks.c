#include "formats/open/game_chunks.h"

#include "formats/errors.h"
#include "formats/open/features.h"
#include "formats/open/font_chunks.h"
#include "formats/open/frame_chunks.h"
#include "formats/open/level_fields.h"
#include "formats/open/look_chunk.h"
#include "formats/open/message_chunks.h"
#include "formats/open/music_chunks.h"
#include "formats/open/screens.h"
#include "formats/open/stored.h"
#include "formats/open/tiles.h"
#include "formats/open/title.h"
#include "game/scenery.h"
#include <glib/gi18n.h>

enum { FETCHED = CHUNK_PACKED | CHUNK_SLICED };

G_STATIC_ASSERT(sizeof(Tiles) == MAP_TILE_PICTURES_SIZE);

G_STATIC_ASSERT(sizeof(City) == (size_t)CITY_SLICES * CITY_SLICE_SIZE);

static const Chunk known[CHUNK_COUNT] = {
    [CHUNK_MESSAGES] = {"MESG"},
    [CHUNK_MESSAGE_INDEX] = {"MIDX", CHUNK_DERIVED},
    [CHUNK_LETTERS] = {"LTRS", CHUNK_WHOLE | CHUNK_DERIVED},
    [CHUNK_TOUR] = {"TOUR", CHUNK_WHOLE | CHUNK_DERIVED},
    [CHUNK_PROMPTS] = {"PRMT", CHUNK_WHOLE | CHUNK_DERIVED},
    [CHUNK_LEVELS] = {"LEVL", FETCHED},
    [CHUNK_WORDS] = {"WORD", FETCHED},
    [CHUNK_SCREENS] = {"SCRN", FETCHED | CHUNK_DERIVED},
    [CHUNK_BLOCKS] = {"BLCK", CHUNK_PACKED},
    [CHUNK_TILES] = {"TILE", CHUNK_FIXED | CHUNK_DERIVED, MAP_TILE_PICTURES},
    [CHUNK_FRAME_LIST] = {"FRML", CHUNK_PACKED},
    [CHUNK_FRAMES] = {"FRMS", CHUNK_WHOLE, .is_paged = true},
    [CHUNK_CITIES] = {"CITY", CHUNK_FIXED, ADDRESS_CITY},
};

static const Chunk poses = {"POSE"};
static const Chunk pose_slots = {"SLOT", CHUNK_WHOLE | CHUNK_DERIVED, .is_paged = true};

G_STATIC_ASSERT(MAP_POSE_SLOTS + sizeof(Sprite[POSE_SLOT_COUNT]) == MAP_FRONT_END);

Chunk *game_chunks_find(const Chunks *chunks, ChunkId id)
{
    return chunks_find(chunks, known[id].tag);
}

/* Those for other goals are left off the end while they are unchanged and unused. */
static GBytes *words_of(const Game *game)
{
    Wording defaults;
    wording_set_defaults(&defaults);
    WordingKey count = WORDING_COUNT;
    while (!(features_of(game) & FEATURE_CHASERS) &&
           wording_group(count - 1) == WORDING_GROUP_GOALS &&
           strcmp(game->wording.text[count - 1], defaults.text[count - 1]) == 0)
        count--;
    GByteArray *words = g_byte_array_new();
    for (WordingKey key = 0; key < count; key++)
        g_byte_array_append(words, (const uint8_t *)game->wording.text[key],
                            strlen(game->wording.text[key]) + 1);
    return g_byte_array_free_to_bytes(words);
}

/* The ground's picture follows them, unless it is plain. */
static GBytes *blocks_of(const Game *game)
{
    GByteArray *bytes = g_byte_array_new();
    g_byte_array_append(bytes, (const uint8_t *)game->blocks, sizeof game->blocks);
    if (!ground_picture_equal(&game->ground, &(GroundPicture){0}))
        g_byte_array_append(bytes, (const uint8_t *)&game->ground, sizeof game->ground);
    return g_byte_array_free_to_bytes(bytes);
}

static GBytes *tiles_of(const Game *game)
{
    const Scenery scenery = scenery_of(game, SCENERY_OF_GAME);
    const Tiles tiles = tiles_compile(scenery.blocks, &scenery.ground);
    return g_bytes_new(&tiles, sizeof tiles);
}

/* `chunks` has those before it. */
static GBytes *contents_of(const Game *game, ChunkId id, const Chunks *chunks)
{
    switch (id) {
    case CHUNK_MESSAGES: return message_chunks_write(game);
    case CHUNK_MESSAGE_INDEX:
        return message_chunks_index(game, chunks_at(chunks, CHUNK_MESSAGES)->bytes);
    case CHUNK_LETTERS: return font_chunks_letters_used(game);
    case CHUNK_TOUR: return title_tour(&game->levels);
    case CHUNK_PROMPTS: return screens_compose_prompts(game);
    case CHUNK_WORDS: return words_of(game);
    case CHUNK_BLOCKS: return blocks_of(game);
    case CHUNK_TILES: return tiles_of(game);
    case CHUNK_FRAME_LIST: return frame_chunks_list(game, POSES_READY);
    case CHUNK_FRAMES: return frame_chunks_ready(game, POSES_READY);
    default: return g_bytes_new(&game->cities[0], sizeof game->cities[0]);
    }
}

static GPtrArray *slices_of_cities(const Game *game)
{
    GPtrArray *slices = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    const uint8_t *columns = (const uint8_t *)game->cities;
    for (size_t at = 0; at < game_city_count(game) * sizeof(City); at += CITY_SLICE_SIZE)
        g_ptr_array_add(slices, g_bytes_new(columns + at, CITY_SLICE_SIZE));
    return slices;
}

/* NULL for a chunk that is in one piece. */
static GPtrArray *slices_of(const Game *game, ChunkId id)
{
    switch (id) {
    case CHUNK_LEVELS: return level_fields_write(game);
    case CHUNK_SCREENS: return screens_compose(game);
    case CHUNK_CITIES: return game_city_count(game) > 1 ? slices_of_cities(game) : NULL;
    default: return NULL;
    }
}

/* Takes `contents`. */
static void fill(Chunks *chunks, guint index, GBytes *contents)
{
    chunk_set_contents(chunks_at(chunks, index), contents);
    g_bytes_unref(contents);
}

static void make(Chunks *chunks, const Game *game, ChunkId id)
{
    Chunk *chunk = chunks_at(chunks, id);
    g_autoptr(GPtrArray) slices = slices_of(game, id);
    if (slices) {
        chunk->flags = FETCHED | (chunk->flags & CHUNK_DERIVED);
        chunk_set_slices(chunk, slices);
    } else {
        fill(chunks, id, contents_of(game, id, chunks));
    }
}

static gboolean check_wording(const Wording *wording, GError **error)
{
    for (WordingKey key = 0; key < WORDING_COUNT; key++)
        if ((int)strlen(wording->text[key]) > wording_max_length(key)) {
            g_set_error(error, GAME_FILE_ERROR, GAME_FILE_ERROR_NO_ROOM,
                        _("the text “%s” may have at most %d letters"), wording_key_name(key),
                        wording_max_length(key));
            return FALSE;
        }
    return TRUE;
}

Chunks *game_chunks_new(const Game *game, const Chunks *carried, GError **error)
{
    if (!check_wording(&game->wording, error))
        return NULL;
    Chunks *chunks = chunks_new();
    g_array_append_vals(chunks, known, CHUNK_COUNT);
    for (ChunkId id = 0; id < CHUNK_COUNT; id++)
        make(chunks, game, id);
    look_chunk_add(chunks, game);
    font_chunks_add(chunks, &game->look.font);
    if (!music_chunks_add(chunks, game, error)) {
        g_array_unref(chunks);
        return NULL;
    }
    for (guint i = 0; carried && i < carried->len; i++)
        chunks_add(chunks, chunks_at(carried, i));
    return chunks;
}

/* The poses come last, since the last chunk has first call on plain memory, which is quicker. */
Chunks *game_chunks_with_fetched_poses(const Chunks *chunks, const Game *game)
{
    static const Sprite empty_slots[POSE_SLOT_COUNT];
    Chunks *changed = chunks_new();
    for (guint i = 0; i < chunks->len; i++)
        chunks_add(changed, chunks_at(chunks, i));
    g_array_append_vals(changed, (Chunk[]){pose_slots, poses}, 2);
    fill(changed, CHUNK_FRAME_LIST, frame_chunks_list(game, POSES_FETCHED));
    fill(changed, CHUNK_FRAMES, frame_chunks_ready(game, POSES_FETCHED));
    fill(changed, chunks->len, g_bytes_new_static(empty_slots, sizeof empty_slots));
    fill(changed, chunks->len + 1, frame_chunks_fetched(game));
    return changed;
}

guint game_chunks_index_of_poses(const Chunks *chunks)
{
    const Chunk *chunk = chunks_find(chunks, poses.tag);
    return chunk ? chunk - chunks_at(chunks, 0) : 0;
}

static bool is_known(const Chunks *chunks, const Chunk *chunk)
{
    for (ChunkId id = 0; id < CHUNK_COUNT; id++)
        if (game_chunks_find(chunks, id) == chunk)
            return true;
    return chunk == chunks_find(chunks, poses.tag) || look_chunk_is(chunks, chunk) ||
           font_chunks_include(chunks, chunk) || music_chunks_include(chunk);
}

bool game_chunks_find_unknown(const Chunks *chunks, Chunks *carried)
{
    bool are_optional = true;
    for (guint i = 0; i < chunks->len; i++) {
        Chunk chunk = *chunks_at(chunks, i);
        if (chunk.flags & CHUNK_DERIVED || is_known(chunks, chunks_at(chunks, i)))
            continue;
        are_optional &= (chunk.flags & CHUNK_OPTIONAL) != 0;
        /* Our code does not read it, so it may lie anywhere. */
        chunk.flags &= ~(CHUNK_WHOLE | CHUNK_FIXED);
        chunks_add(carried, &chunk);
    }
    return are_optional;
}

typedef struct {
    const Chunks *chunks;
    GPtrArray *contents; /* keeps what has been taken */
    bool is_damaged;
} Reader;

/* Empty if it is missing or damaged. */
static GBytes *take(Reader *reader, const char tag[TAG_SIZE])
{
    const Chunk *chunk = chunks_find(reader->chunks, tag);
    GBytes *contents = chunk ? chunk_contents(chunk) : NULL;
    contents = contents ? contents : g_bytes_new_static("", 0);
    reader->is_damaged |= g_bytes_get_size(contents) == 0;
    g_ptr_array_add(reader->contents, contents);
    return contents;
}

/* Each of these is false if the Game could not take it all. */
static bool read_frames(Reader *reader, Game *game)
{
    GBytes *fetched = chunks_find(reader->chunks, poses.tag) ? take(reader, poses.tag) : NULL;
    return frame_chunks_read(take(reader, known[CHUNK_FRAME_LIST].tag),
                             take(reader, known[CHUNK_FRAMES].tag), fetched, game->sprites);
}

static bool read_blocks(GBytes *contents, Game *game)
{
    uint8_t bytes[sizeof game->blocks + sizeof game->ground] = {0};
    const size_t size = g_bytes_get_size(contents);
    if (size > 0)
        memcpy(bytes, g_bytes_get_data(contents, NULL), MIN(size, sizeof bytes));
    stored_blocks(game->blocks, bytes);
    memcpy(&game->ground, bytes + sizeof game->blocks, sizeof game->ground);
    return size == sizeof game->blocks || size == sizeof bytes;
}

static bool read_cities(Reader *reader, Game *game)
{
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(take(reader, known[CHUNK_CITIES].tag), &size);
    if (size == 0 || game_chunks_find(reader->chunks, CHUNK_CITIES)->flags & CHUNK_FIXED)
        return size == sizeof(City);
    game->last_city = CLAMP(size / sizeof(City), 1, CITY_MAX_COUNT) - 1;
    const size_t taken = MIN(size, game_city_count(game) * sizeof(City));
    uint8_t *columns = (uint8_t *)game->cities;
    for (size_t i = 0; i < taken; i++)
        columns[i] = bytes[i] & COLUMN_FULL;
    return size == game_city_count(game) * sizeof(City) && memcmp(columns, bytes, size) == 0;
}

static bool read_words(GBytes *contents, Game *game)
{
    return stored_wording(&game->wording, g_bytes_get_data(contents, NULL),
                          g_bytes_get_size(contents), ALPHABET_WESTERN);
}

ChunksReading game_chunks_read(const Chunks *chunks, Game *game)
{
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    Reader reader = {chunks, contents};
    bool is_exact = read_cities(&reader, game);
    is_exact &= level_fields_read(take(&reader, known[CHUNK_LEVELS].tag), game_city_count(game),
                                  &game->levels);
    is_exact &= message_chunks_read(take(&reader, known[CHUNK_MESSAGES].tag), &game->messages);
    is_exact &= read_words(take(&reader, known[CHUNK_WORDS].tag), game);
    is_exact &= read_blocks(take(&reader, known[CHUNK_BLOCKS].tag), game);
    is_exact &= read_frames(&reader, game);
    const ChunksReading look = look_chunk_read(chunks, &game->look);
    reader.is_damaged |= look == CHUNKS_DAMAGED;
    is_exact &= look == CHUNKS_READ;
    is_exact &= font_chunks_read(chunks, &game->look.font);
    const ChunksReading music = music_chunks_read(chunks, game);
    reader.is_damaged |= music == CHUNKS_DAMAGED;
    is_exact &= music == CHUNKS_READ;
    return reader.is_damaged ? CHUNKS_DAMAGED : is_exact ? CHUNKS_READ : CHUNKS_FROM_LATER_RELEASE;
}
