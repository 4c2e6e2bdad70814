#include "formats/open/game_chunks.h"

#include "formats/game_file.h"
#include "formats/little_endian.h"
#include "formats/open/level_fields.h"
#include "formats/open/screens.h"
#include "formats/open/stored.h"
#include "formats/open/tiles.h"
#include "game/attempt.h"
#include "game/font.h"
#include "game/message/tokens.h"
#include <glib/gi18n.h>

enum { LETTER_RECORD_SIZE = 1 + FONT_GLYPH_SIZE };

G_STATIC_ASSERT(sizeof(Tiles) == MAP_TILE_PICTURES_SIZE);

static const Chunk known[CHUNK_COUNT] = {
    [CHUNK_MESSAGES] = {"MESG", CHUNK_WHOLE},
    [CHUNK_LETTERS] = {"LTRS", CHUNK_WHOLE | CHUNK_DERIVED},
    [CHUNK_TOUR] = {"TOUR", CHUNK_WHOLE | CHUNK_DERIVED},
    [CHUNK_PROMPTS] = {"PRMT", CHUNK_WHOLE | CHUNK_DERIVED},
    [CHUNK_LEVELS] = {"LEVL", CHUNK_PACKED},
    [CHUNK_WORDS] = {"WORD", CHUNK_PACKED},
    [CHUNK_SCREENS] = {"SCRN", CHUNK_PACKED | CHUNK_DERIVED},
    [CHUNK_BLOCKS] = {"BLCK", CHUNK_PACKED},
    [CHUNK_TILES] = {"TILE", CHUNK_FIXED | CHUNK_DERIVED, MAP_TILE_PICTURES},
    [CHUNK_LOW_SPRITES] = {"SPR1", CHUNK_FIXED, ADDRESS_LOW_SPRITES},
    [CHUNK_HIGH_SPRITES] = {"SPR2", CHUNK_FIXED, ADDRESS_HIGH_SPRITES},
    [CHUNK_CITY] = {"CITY", CHUNK_FIXED, ADDRESS_CITY},
};

Chunk *game_chunks_find(const Chunks *chunks, ChunkId id)
{
    return chunks_find(chunks, known[id].tag);
}

static void note_letters(bool is_used[256], const char *text)
{
    for (; *text; text++)
        is_used[(uint8_t)*text] = true;
}

/* `kept` is the chunk as it was, or NULL. */
static GBytes *letters_used(const Game *game, GBytes *kept)
{
    bool is_used[256] = {0};
    for (size_t at = 0; kept && at < g_bytes_get_size(kept); at += LETTER_RECORD_SIZE)
        is_used[((const uint8_t *)g_bytes_get_data(kept, NULL))[at]] = true;
    for (WordingKey key = 0; key < WORDING_COUNT; key++)
        note_letters(is_used, game->wording.text[key]);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        note_letters(is_used, game->levels.rescues[rescue].story);
    for (int number = 1; number <= MESSAGE_COUNT; number++) {
        g_autoptr(GArray) tokens =
            message_tokens_decode(message_bank_body(&game->messages, number));
        for (guint i = 0; i < tokens->len; i++)
            if (message_token_is_accented(message_token_at(tokens, i)))
                is_used[message_token_at(tokens, i)->value] = true;
    }
    GByteArray *letters = g_byte_array_new();
    for (int code = LETTER_FIRST_GRAPHIC; code <= UINT8_MAX; code++)
        if (is_used[code] && font_glyph(code)) {
            little_endian_append(letters, 1, code);
            g_byte_array_append(letters, font_glyph(code), FONT_GLYPH_SIZE);
        }
    little_endian_append(letters, 1, 0);
    return g_byte_array_free_to_bytes(letters);
}

static GBytes *tour_of(const Levels *levels)
{
    GByteArray *tour = g_byte_array_new();
    for (int rescue = 0; rescue < levels->rescue_count; rescue++) {
        const Position spot = position_from_cell(levels->rescues[rescue].spots[0]);
        g_byte_array_append(tour, (const uint8_t[]){spot.x - CENTRED_U, spot.y - CENTRED_V}, 2);
    }
    return g_byte_array_free_to_bytes(tour);
}

static GBytes *words_of(const Wording *wording)
{
    GByteArray *words = g_byte_array_new();
    for (WordingKey key = 0; key < WORDING_COUNT; key++)
        g_byte_array_append(words, (const uint8_t *)wording->text[key],
                            strlen(wording->text[key]) + 1);
    return g_byte_array_free_to_bytes(words);
}

static GBytes *tiles_of(const Sprite *blocks)
{
    Tiles tiles;
    tiles_compile(blocks, &tiles);
    return g_bytes_new(&tiles, sizeof tiles);
}

static GBytes *contents_of(const Game *game, ChunkId id, GBytes *old)
{
    switch (id) {
    case CHUNK_MESSAGES: return g_bytes_new(&game->messages, message_bank_used(&game->messages));
    case CHUNK_LETTERS: return letters_used(game, old);
    case CHUNK_TOUR: return tour_of(&game->levels);
    case CHUNK_PROMPTS: return screens_compose_prompts(game);
    case CHUNK_LEVELS: return level_fields_write(&game->levels);
    case CHUNK_WORDS: return words_of(&game->wording);
    case CHUNK_SCREENS: return screens_compose(game);
    case CHUNK_BLOCKS: return g_bytes_new(game->blocks, sizeof game->blocks);
    case CHUNK_TILES: return tiles_of(game->blocks);
    case CHUNK_LOW_SPRITES: return g_bytes_new(game->sprites, sizeof(Sprite[LOW_SPRITE_COUNT]));
    case CHUNK_HIGH_SPRITES:
        return g_bytes_new(game->sprites + LOW_SPRITE_COUNT,
                           sizeof(Sprite[SPRITE_COUNT - LOW_SPRITE_COUNT]));
    default: return g_bytes_new(&game->cities[0], sizeof game->cities[0]);
    }
}

static void remake(Chunk *chunk, const Game *game, ChunkId id)
{
    g_autoptr(GBytes) contents = contents_of(game, id, chunk->bytes);
    chunk_set_contents(chunk, contents);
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
        remake(chunks_at(chunks, id), game, id);
    for (guint i = 0; carried && i < carried->len; i++)
        chunks_add(chunks, chunks_at(carried, i));
    return chunks;
}

void game_chunks_edit(Chunks *chunks, const Game *game, GameParts parts)
{
    static const GameParts sources[CHUNK_COUNT] = {
        [CHUNK_MESSAGES] = PART_MESSAGES,   [CHUNK_LETTERS] = PART_MESSAGES,
        [CHUNK_BLOCKS] = PART_BLOCKS,       [CHUNK_TILES] = PART_BLOCKS,
        [CHUNK_LOW_SPRITES] = PART_SPRITES, [CHUNK_HIGH_SPRITES] = PART_SPRITES,
    };
    for (ChunkId id = 0; id < CHUNK_COUNT; id++)
        if (parts & sources[id] && game_chunks_find(chunks, id))
            remake(game_chunks_find(chunks, id), game, id);
}

static bool read_messages(MessageBank *bank, const uint8_t *bytes, size_t size)
{
    uint8_t padded[MESSAGE_BANK_SIZE] = {0};
    memcpy(padded, bytes, MIN(size, sizeof padded));
    if (message_bank_read(bank, padded, NULL))
        return message_bank_used(bank) == size;
    message_bank_clear(bank);
    return false;
}

static bool read_sprites(Sprite *sprites, size_t count, const uint8_t *bytes, size_t size)
{
    memcpy(sprites, bytes, MIN(size, count * sizeof *sprites));
    return size == count * sizeof *sprites;
}

/* False if the Game could not take it all. */
static bool read_contents(Game *game, ChunkId id, GBytes *contents)
{
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(contents, &size);
    Sprite blocks[BLOCK_PICTURE_COUNT] = {0};
    switch (id) {
    case CHUNK_MESSAGES: return read_messages(&game->messages, bytes, size);
    case CHUNK_LEVELS: return level_fields_read(contents, &game->levels);
    case CHUNK_WORDS: return stored_wording(&game->wording, bytes, size, ALPHABET_WESTERN);
    case CHUNK_BLOCKS: {
        const bool is_exact = read_sprites(blocks, BLOCK_PICTURE_COUNT, bytes, size);
        stored_blocks(game->blocks, (const uint8_t *)blocks);
        return is_exact;
    }
    case CHUNK_LOW_SPRITES: return read_sprites(game->sprites, LOW_SPRITE_COUNT, bytes, size);
    case CHUNK_HIGH_SPRITES:
        return read_sprites(game->sprites + LOW_SPRITE_COUNT, SPRITE_COUNT - LOW_SPRITE_COUNT,
                            bytes, size);
    default: return size == sizeof game->cities[0];
    }
}

static bool is_known(const Chunks *chunks, const Chunk *chunk)
{
    for (ChunkId id = 0; id < CHUNK_COUNT; id++)
        if (game_chunks_find(chunks, id) == chunk)
            return true;
    return false;
}

ChunksReading game_chunks_read(const Chunks *chunks, Game *game, Chunks *carried)
{
    bool is_exact = true;
    for (ChunkId id = 0; id < CHUNK_COUNT; id++) {
        if (known[id].flags & CHUNK_DERIVED)
            continue;
        const Chunk *chunk = game_chunks_find(chunks, id);
        g_autoptr(GBytes) contents = chunk ? chunk_contents(chunk) : NULL;
        if (!contents || g_bytes_get_size(contents) == 0)
            return CHUNKS_DAMAGED;
        is_exact &= read_contents(game, id, contents);
    }
    for (guint i = 0; i < chunks->len; i++) {
        Chunk chunk = *chunks_at(chunks, i);
        if (chunk.flags & CHUNK_DERIVED || is_known(chunks, chunks_at(chunks, i)))
            continue;
        is_exact &= (chunk.flags & CHUNK_OPTIONAL) != 0;
        /* Our code does not read it, so it may lie anywhere. */
        chunk.flags &= ~(CHUNK_WHOLE | CHUNK_FIXED);
        chunks_add(carried, &chunk);
    }
    return is_exact ? CHUNKS_READ : CHUNKS_FROM_LATER_RELEASE;
}
