#include "formats/open/font_chunks.h"

#include "engine/map.h"
#include "formats/little_endian.h"
#include "game/message/tokens.h"

static const Chunk plain_chunk = {"FONT", CHUNK_FIXED, MAP_FONT}, accented_chunk = {"ACNT"};

typedef struct {
    uint8_t code;
    Glyph glyph;
} ListedLetter;

static void append_letter(GByteArray *list, const GameFont *font, uint8_t code)
{
    const ListedLetter letter = {code, font_get(font, code)};
    g_byte_array_append(list, (const uint8_t *)&letter, sizeof letter);
}

static void note_letters(bool is_used[256], const char *text)
{
    for (; *text; text++)
        is_used[(uint8_t)*text] = true;
}

GBytes *font_chunks_letters_used(const Game *game)
{
    bool is_used[256] = {0};
    for (WordingKey key = 0; key < WORDING_COUNT; key++)
        note_letters(is_used, game->wording.text[key]);
    for (int rescue = 0; rescue < RESCUE_MAX_COUNT; rescue++)
        note_letters(is_used, game->levels.rescues[rescue].story);
    for (int number = 1; number <= OPEN_MESSAGE_COUNT; number++) {
        g_autoptr(GArray) tokens =
            message_tokens_decode(message_bank_body(&game->messages, number));
        for (guint i = 0; i < tokens->len; i++)
            if (message_token_is_accented(message_token_at(tokens, i)))
                is_used[message_token_at(tokens, i)->value] = true;
    }
    GByteArray *letters = g_byte_array_new();
    for (int code = LETTER_FIRST_GRAPHIC; code <= UINT8_MAX; code++)
        if (is_used[code] && font_glyph(code))
            append_letter(letters, &game->look.font, code);
    little_endian_append(letters, 1, 0);
    return g_byte_array_free_to_bytes(letters);
}

static void add(Chunks *chunks, Chunk chunk, const void *bytes, size_t size)
{
    chunk.bytes = g_bytes_new(bytes, size);
    g_array_append_val(chunks, chunk);
}

void font_chunks_add(Chunks *chunks, const GameFont *font)
{
    const PlainLetters plain = font_get_plain(font);
    if (!font_is_default(font))
        add(chunks, plain_chunk, &plain, sizeof plain);
    g_autoptr(GByteArray) drawn = g_byte_array_new();
    for (int code = LETTER_FIRST_ACCENTED; code <= LETTER_LAST_ACCENTED; code++)
        if (!font_follows(font, code))
            append_letter(drawn, font, code);
    if (drawn->len > 0)
        add(chunks, accented_chunk, drawn->data, drawn->len);
}

bool font_chunks_include(const Chunks *chunks, const Chunk *chunk)
{
    return chunk == chunks_find(chunks, plain_chunk.tag) ||
           chunk == chunks_find(chunks, accented_chunk.tag);
}

static bool read_plain(const Chunk *chunk, GameFont *font)
{
    if (chunk->flags != plain_chunk.flags || g_bytes_get_size(chunk->bytes) != sizeof(PlainLetters))
        return false;
    font_set_plain(font, g_bytes_get_data(chunk->bytes, NULL));
    return true;
}

static bool read_accented(const Chunk *chunk, GameFont *font)
{
    size_t size;
    const ListedLetter *letters = g_bytes_get_data(chunk->bytes, &size);
    if (chunk->flags != accented_chunk.flags || size % sizeof *letters != 0)
        return false;
    for (size_t i = 0; i < size / sizeof *letters; i++) {
        if (font_index_of(letters[i].code) < FONT_PLAIN_COUNT)
            return false;
        font_set(font, letters[i].code, letters[i].glyph);
    }
    return true;
}

bool font_chunks_read(const Chunks *chunks, GameFont *font)
{
    const Chunk *plain = chunks_find(chunks, plain_chunk.tag),
                *accented = chunks_find(chunks, accented_chunk.tag);
    return (!plain || read_plain(plain, font)) && (!accented || read_accented(accented, font));
}
