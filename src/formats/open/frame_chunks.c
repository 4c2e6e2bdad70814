#include "formats/open/frame_chunks.h"

#include "game/attempt.h"
#include "game/scenery.h"
#include "game/sprite_edit/figure_edit.h"

G_STATIC_ASSERT((int)FRAME_TABLE_SIZE == OPEN_SPRITE_COUNT);

enum { CHASER_FRAMES = 8, PLANE_FRAMES = 4, WINDOW_BITS = 0xC0 };

typedef struct {
    uint8_t of[OPEN_SPRITE_COUNT]; /* FrameSources */
} Sources;

static void add_rescue(Sources *sources, const Levels *levels, int number)
{
    const Rescue *rescue = &levels->rescues[number];
    for (int i = 0; i < rescue->thing_count; i++) {
        const int index = sprite_index_of_thing(rescue->things[i]);
        if (index >= 0)
            sources->of[index] = FRAME_IS_RESIDENT;
    }
    Chaser chasers[CHASER_MAX_COUNT];
    for (int i = levels_chasers_in(levels, number, chasers); i-- > 0;)
        memset(sources->of + sprite_index_of_chaser(chasers[i].kind), FRAME_IS_RESIDENT,
               CHASER_FRAMES);
}

static void find_copies(Sources *sources, const Sprite *sprites)
{
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++)
        for (int first = 0; first < i && sources->of[i] == FRAME_IS_RESIDENT; first++)
            if (sources->of[first] == FRAME_IS_RESIDENT &&
                memcmp(&sprites[first], &sprites[i], sizeof(Sprite)) == 0)
                sources->of[i] = FRAME_IS_COPY + first;
}

static void find_bare_ink(Sources *sources, const Sprite *sprites)
{
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++) {
        if (sources->of[i] != FRAME_IS_RESIDENT)
            continue;
        const Sprite outlined = sprite_with_outline(&sprites[i]);
        if (memcmp(&outlined, &sprites[i], sizeof outlined) != 0)
            sources->of[i] = FRAME_IS_OUTLINED;
    }
}

static int index_in_table(int index)
{
    return (index + OWN_FRAME_COUNT) % OPEN_SPRITE_COUNT;
}

static Sources sources_of(const Game *game)
{
    Sources sources;
    memset(sources.of, FRAME_IS_RESIDENT, SPRITE_COUNT);
    memset(sources.of + sprite_index_of_frame(FRAME_PLANE), FRAME_IS_LISTED, PLANE_FRAMES);
    memset(sources.of + sprite_index_of_frame(FRAME_ANT), FRAME_IS_LISTED, CHASER_FRAMES);
    for (int i = SPRITE_COUNT; i < OPEN_SPRITE_COUNT; i++)
        sources.of[i] = memcmp(&game->sprites[i], sprite_default(i), sizeof(Sprite)) == 0
                            ? FRAME_IS_DEFAULT
                            : FRAME_IS_LISTED;
    for (int rescue = 0; rescue < game->levels.rescue_count; rescue++)
        add_rescue(&sources, &game->levels, rescue);
    find_copies(&sources, game->sprites);
    if (game_has_dark_ground(game))
        find_bare_ink(&sources, game->sprites);
    return sources;
}

static GBytes *append_frames(GByteArray *bytes, const Game *game, const Sources *sources,
                             FrameSource wanted)
{
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++) {
        const bool is_outlined = sources->of[i] == FRAME_IS_OUTLINED;
        const Sprite sprite = is_outlined && wanted == FRAME_IS_RESIDENT
                                  ? sprite_with_outline(&game->sprites[i])
                                  : game->sprites[i];
        if (sources->of[i] == wanted || is_outlined)
            g_byte_array_append(bytes, (const uint8_t *)&sprite, sizeof sprite);
    }
    return g_byte_array_free_to_bytes(bytes);
}

GBytes *frame_chunks_list(const Game *game)
{
    const Sources sources = sources_of(game);
    GByteArray *list = g_byte_array_append(g_byte_array_new(), sources.of, sizeof sources.of);
    return append_frames(list, game, &sources, FRAME_IS_LISTED);
}

GBytes *frame_chunks_resident(const Game *game)
{
    const Sources sources = sources_of(game);
    return append_frames(g_byte_array_new(), game, &sources, FRAME_IS_RESIDENT);
}

FrameTable frame_chunks_table(const Game *game, uint8_t bank, uint16_t address)
{
    const Sources sources = sources_of(game);
    FrameTable table = {.window = address >> 8 & WINDOW_BITS, .bank = bank};
    unsigned next = address;
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++) {
        const bool is_resident =
            sources.of[i] == FRAME_IS_RESIDENT || sources.of[i] == FRAME_IS_OUTLINED;
        const unsigned at = is_resident ? next : address;
        table.entries[index_in_table(i)] =
            sources.of[i] >= FRAME_IS_COPY
                ? table.entries[index_in_table(sources.of[i] - FRAME_IS_COPY)]
                : (at >> 8 & ~WINDOW_BITS) | (at & WINDOW_BITS);
        next += is_resident ? sizeof(Sprite) : 0;
    }
    return table;
}

typedef struct {
    const uint8_t *next;
    size_t left;
} Reader;

static bool take(Reader *reader, void *to, size_t size)
{
    if (reader->left < size)
        return false;
    memcpy(to, reader->next, size);
    reader->next += size;
    reader->left -= size;
    return true;
}

bool frame_chunks_read(GBytes *list, GBytes *resident, Sprite sprites[OPEN_SPRITE_COUNT])
{
    Reader listed = {g_bytes_get_data(list, NULL), g_bytes_get_size(list)};
    Reader shown = {g_bytes_get_data(resident, NULL), g_bytes_get_size(resident)};
    Sources sources;
    if (!take(&listed, &sources, sizeof sources))
        return false;
    bool is_exact = true;
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++)
        if (sources.of[i] == FRAME_IS_RESIDENT)
            is_exact &= take(&shown, &sprites[i], sizeof(Sprite));
        else if (sources.of[i] == FRAME_IS_LISTED)
            is_exact &= take(&listed, &sprites[i], sizeof(Sprite));
        else if (sources.of[i] == FRAME_IS_OUTLINED)
            is_exact &= take(&shown, &sprites[i], sizeof(Sprite)) &&
                        take(&listed, &sprites[i], sizeof(Sprite));
        else if (sources.of[i] >= FRAME_IS_COPY && sources.of[i] - FRAME_IS_COPY < i)
            sprites[i] = sprites[sources.of[i] - FRAME_IS_COPY];
        else
            is_exact &= sources.of[i] == FRAME_IS_DEFAULT;
    return is_exact && listed.left == 0 && shown.left == 0;
}
