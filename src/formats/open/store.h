/* The directory that says where the chunks lie. It knows nothing of what they hold. */
#pragma once

#include "formats/errors.h"
#include "formats/open/chunk.h"
#include "formats/open/ram.h"
#include "formats/open/room.h"
#include "formats/two_bytes.h"

static inline EngineHeader *store_header(const Memory *memory)
{
    return (EngineHeader *)(memory->bytes + ENGINE_HEADER);
}

/* Takes any memory at all. NULL if the directory is damaged, or names a bank that is not there. */
Chunks *store_read(const Ram *ram);

/* What `chunks` take of the header's room, and of the banks if they must. Fails with
 * GAME_FILE_ERROR_NO_ROOM, and still fills `room`, when a 128K has too little. */
gboolean store_measure(const EngineHeader *header, const Chunks *chunks, Room *room,
                       GError **error);

/* Lays `chunks` in the room that the memory's header gives, and in as few of its banks as they
 * need; `bank_count` becomes that number. A CHUNK_FIXED one is only listed. Fails, changing
 * nothing, for want of room. */
gboolean store_write(Ram *ram, const Chunks *chunks, GError **error);

/* Where that has just begun the chunk with this index. */
StoreRegion store_region_of(const Memory *memory, guint index);
