/* The packing that the open engine undoes (engine/unpack.s); docs/developers/packing.md has the
 * format. It aims at the shortest time on a cassette, where a 1 bit takes twice as long as a 0. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { PACK_MAX_SIZE = 0xFFFF }; /* of the dictionary and the data together */
enum { PACK_MAX_GROWTH = 5 };    /* no data packs to more than this over its own size */

typedef struct {
    GBytes *bytes;
    /* To unpack in place, the packed bytes must end at least this far past the end of the data. */
    size_t margin;
} Packed;

void packed_clear(Packed *packed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Packed, packed_clear)

/* The `dictionary_size` bytes just before `data` are not packed, but may be copied from; they must
 * be just before the place that it is unpacked to. The same input always gives the same bytes. */
Packed pack(const uint8_t *data, size_t size, size_t dictionary_size);

typedef struct {
    size_t size;        /* how many bytes were written */
    size_t packed_size; /* how many were read: packed bytes say where they end */
} Unpacked;

/* Takes any bytes at all. False if they are cut off or damaged, or come to more than `room`. */
bool unpack(const uint8_t *packed, size_t packed_size, uint8_t *data, size_t room,
            size_t dictionary_size, Unpacked *unpacked);
