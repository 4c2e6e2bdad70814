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

static int index_in_table(int index)
{
    return (index + OWN_FRAME_COUNT) % OPEN_SPRITE_COUNT;
}

static bool is_fetched(int index, PoseKeeping keeping)
{
    const int pose = index_in_table(index) - FIRST_POSE_ENTRY;
    return keeping == POSES_FETCHED && pose >= 0 && pose < POSE_FRAME_COUNT;
}

static bool can_be_mirrored(int index, PoseKeeping keeping)
{
    return is_fetched(index, keeping) && frame_mirror(index) < index;
}

static void find_copies(Sources *sources, const Sprite *sprites, PoseKeeping keeping)
{
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++)
        for (int first = 0; first < i && sources->of[i] == FRAME_IS_RESIDENT; first++)
            if (sources->of[first] == FRAME_IS_RESIDENT &&
                is_fetched(first, keeping) == is_fetched(i, keeping) &&
                memcmp(&sprites[first], &sprites[i], sizeof(Sprite)) == 0)
                sources->of[i] = FRAME_IS_COPY + first;
}

static void find_mirrored(Sources *sources, const Sprite *sprites, PoseKeeping keeping)
{
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++) {
        if (sources->of[i] != FRAME_IS_RESIDENT || !can_be_mirrored(i, keeping))
            continue;
        const Sprite mirrored = sprite_mirrored(&sprites[frame_mirror(i)]);
        if (memcmp(&mirrored, &sprites[i], sizeof mirrored) == 0)
            sources->of[i] = FRAME_IS_MIRRORED;
    }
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

static Sources sources_of(const Game *game, PoseKeeping keeping)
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
    find_copies(&sources, game->sprites, keeping);
    find_mirrored(&sources, game->sprites, keeping);
    if (game_has_dark_ground(game))
        find_bare_ink(&sources, game->sprites);
    return sources;
}

static bool is_resident(const Sources *sources, int index)
{
    return sources->of[index] == FRAME_IS_RESIDENT || sources->of[index] == FRAME_IS_OUTLINED;
}

GBytes *frame_chunks_list(const Game *game, PoseKeeping keeping)
{
    const Sources sources = sources_of(game, keeping);
    GByteArray *list = g_byte_array_append(g_byte_array_new(), sources.of, sizeof sources.of);
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++)
        if (sources.of[i] == FRAME_IS_LISTED || sources.of[i] == FRAME_IS_OUTLINED)
            g_byte_array_append(list, (const uint8_t *)&game->sprites[i], sizeof(Sprite));
    return g_byte_array_free_to_bytes(list);
}

static GBytes *resident_frames(const Game *game, PoseKeeping keeping, bool are_fetched)
{
    const Sources sources = sources_of(game, keeping);
    GByteArray *bytes = g_byte_array_new();
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++) {
        if (!is_resident(&sources, i) || is_fetched(i, keeping) != are_fetched)
            continue;
        const Sprite sprite = sources.of[i] == FRAME_IS_OUTLINED
                                  ? sprite_with_outline(&game->sprites[i])
                                  : game->sprites[i];
        g_byte_array_append(bytes, (const uint8_t *)&sprite, sizeof sprite);
    }
    return g_byte_array_free_to_bytes(bytes);
}

GBytes *frame_chunks_ready(const Game *game, PoseKeeping keeping)
{
    return resident_frames(game, keeping, false);
}

GBytes *frame_chunks_fetched(const Game *game)
{
    return resident_frames(game, POSES_FETCHED, true);
}

static uint8_t entry_for(unsigned address)
{
    return (address >> 8 & ~WINDOW_BITS) | (address & WINDOW_BITS);
}

FrameTable frame_chunks_table(const Game *game, uint8_t bank, uint16_t address, uint8_t poses_chunk)
{
    const PoseKeeping keeping = poses_chunk ? POSES_FETCHED : POSES_READY;
    const Sources sources = sources_of(game, keeping);
    FrameTable table = {
        .window = address >> 8 & WINDOW_BITS, .bank = bank, .poses_chunk = poses_chunk};
    memset(table.poses_held, NO_POSE, sizeof table.poses_held);
    unsigned next_ready = address, next_fetched = 0;
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++) {
        uint8_t *entry = &table.entries[index_in_table(i)];
        unsigned *next = is_fetched(i, keeping) ? &next_fetched : &next_ready;
        if (sources.of[i] >= FRAME_IS_COPY)
            *entry = table.entries[index_in_table(sources.of[i] - FRAME_IS_COPY)];
        else if (sources.of[i] == FRAME_IS_MIRRORED)
            *entry = table.entries[index_in_table(frame_mirror(i))] ^ POSE_IS_MIRRORED;
        else
            *entry = entry_for(is_resident(&sources, i) ? *next : address);
        *next += is_resident(&sources, i) ? sizeof(Sprite) : 0;
    }
    return table;
}

typedef struct {
    const uint8_t *next;
    size_t left;
} Reader;

static Reader reader_of(GBytes *bytes)
{
    return bytes ? (Reader){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)} : (Reader){0};
}

static bool take(Reader *reader, void *to, size_t size)
{
    if (reader->left < size)
        return false;
    memcpy(to, reader->next, size);
    reader->next += size;
    reader->left -= size;
    return true;
}

bool frame_chunks_read(GBytes *list, GBytes *ready, GBytes *fetched,
                       Sprite sprites[OPEN_SPRITE_COUNT])
{
    const PoseKeeping keeping = fetched ? POSES_FETCHED : POSES_READY;
    Reader listed = reader_of(list), others = reader_of(ready), poses = reader_of(fetched);
    Sources sources;
    if (!take(&listed, &sources, sizeof sources))
        return false;
    bool is_exact = true;
    for (int i = 0; i < OPEN_SPRITE_COUNT; i++) {
        Reader *shown = is_fetched(i, keeping) ? &poses : &others;
        if (sources.of[i] == FRAME_IS_RESIDENT)
            is_exact &= take(shown, &sprites[i], sizeof(Sprite));
        else if (sources.of[i] == FRAME_IS_LISTED)
            is_exact &= take(&listed, &sprites[i], sizeof(Sprite));
        else if (sources.of[i] == FRAME_IS_OUTLINED)
            is_exact &= take(shown, &sprites[i], sizeof(Sprite)) &&
                        take(&listed, &sprites[i], sizeof(Sprite));
        else if (sources.of[i] == FRAME_IS_MIRRORED && can_be_mirrored(i, keeping))
            frame_make_from_mirror(sprites, i);
        else if (sources.of[i] >= FRAME_IS_COPY && sources.of[i] - FRAME_IS_COPY < i)
            sprites[i] = sprites[sources.of[i] - FRAME_IS_COPY];
        else
            is_exact &= sources.of[i] == FRAME_IS_DEFAULT;
    }
    return is_exact && listed.left == 0 && others.left == 0 && poses.left == 0;
}
