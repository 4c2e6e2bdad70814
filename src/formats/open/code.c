#include "formats/open/code.h"

#include "engine/image.h"
#include "engine/map.h"
#include "formats/little_endian.h"
#include "formats/open/open_engine.h"

static StoreRegion plain_region(unsigned start, unsigned end)
{
    return (StoreRegion){PLACE_PLAIN, two_bytes(start), two_bytes(end - start)};
}

/* The frames need the last of the plain regions, so what else must be whole tries the others first.
 * A region that is no larger than an entry of the directory is not worth one. */
EngineHeader code_header(Features features)
{
    static const uint16_t shared_areas[] = {MAP_TILES, MAP_CODE, MAP_HIGH, MAP_FRONT};
    EngineHeader header = {open_engine_signature()};
    StoreRegion *region = header.room;
    *region++ = plain_region(MAP_TILE_PICTURES + MAP_TILE_PICTURES_SIZE, ENGINE_HEADER);
    for (size_t i = 0; i < G_N_ELEMENTS(shared_areas); i++)
        for (const LinkedArea *area = engine_builds[features]; area->address; area++)
            if (area->address == shared_areas[i] &&
                area->address + area->size + sizeof(ChunkPiece) < area->end)
                *region++ = plain_region(area->address + area->size, area->end);
    *region = (StoreRegion){PLACE_SPARE_BITS, two_bytes(0), two_bytes(SPARE_BITS_SIZE)};
    return header;
}

int code_room_in(const EngineHeader *header)
{
    int size = 0;
    for (int i = 0; i < MOST_PLAIN_REGIONS; i++)
        size += (int)two_bytes_value(header->room[i].size);
    return size;
}

uint32_t code_stamp(Features features)
{
    uint32_t stamp = features;
    for (const LinkedArea *area = engine_builds[features]; area->address; area++) {
        g_autoptr(GBytes) code = g_bytes_new_static(area->bytes, area->size);
        stamp = 31 * stamp + g_bytes_hash(code);
    }
    return stamp;
}

void code_install(Memory *memory, Features features)
{
    for (const LinkedArea *area = engine_builds[features]; area->address; area++)
        memcpy(memory->bytes + area->address, area->bytes, area->size);
    *(PlainLetters *)(memory->bytes + MAP_FONT) = font_get_plain(&(GameFont){0});
    *store_header(memory) = code_header(features);
    little_endian_put(memory->bytes + MAP_STAMP, sizeof(uint32_t), code_stamp(features));
}
