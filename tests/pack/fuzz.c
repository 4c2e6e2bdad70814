#include "pack/fuzz.h"

#include "formats/pack/pack.h"

void fuzz_pack(GBytes *input)
{
    enum { ROOM = 3000, DICTIONARY_SIZE = 100 };
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(input, &size);
    g_autofree uint8_t *memory = g_malloc0(DICTIONARY_SIZE + ROOM);
    Unpacked unpacked;
    if (unpack(bytes, size, memory + DICTIONARY_SIZE, ROOM, DICTIONARY_SIZE, &unpacked))
        g_assert_true(unpacked.size <= ROOM && unpacked.packed_size <= size);

    size = MIN(size, PACK_MAX_SIZE);
    g_auto(Packed) packed = pack(bytes, size, 0);
    g_autofree uint8_t *again = g_malloc(size + 1);
    g_assert_true(unpack(g_bytes_get_data(packed.bytes, NULL), g_bytes_get_size(packed.bytes),
                         again, size, 0, &unpacked));
    g_assert_cmpmem(again, unpacked.size, bytes, size);
}
