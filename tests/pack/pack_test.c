#include "formats/pack/pack.h"

#include "pack/fuzz.h"
#include "pack/samples.h"
#include "support/test.h"

static bool unpack_bytes(GBytes *packed, uint8_t *data, size_t room, size_t dictionary_size,
                         Unpacked *unpacked)
{
    return unpack(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed), data, room,
                  dictionary_size, unpacked);
}

/* Unpacks in place, with `margin`, on the host; and says whether that gave `bytes`. */
static bool survives_in_place(const uint8_t *bytes, size_t size, size_t dictionary_size,
                              GBytes *packed, size_t margin)
{
    const size_t packed_size = g_bytes_get_size(packed), total = dictionary_size + size + margin;
    g_autofree uint8_t *memory = g_malloc0(total);
    uint8_t *from = memory + total - packed_size;
    memcpy(memory, bytes, dictionary_size);
    memcpy(from, g_bytes_get_data(packed, NULL), packed_size);
    Unpacked unpacked;
    return unpack(from, packed_size, memory + dictionary_size, size, dictionary_size, &unpacked) &&
           unpacked.size == size && unpacked.packed_size == packed_size &&
           memcmp(memory, bytes, dictionary_size + size) == 0;
}

static void check_on_z80(Spectrum *spectrum, const uint8_t *bytes, size_t size,
                         size_t dictionary_size, Packed packed)
{
    enum { START = 0x4100, KEPT = 0x1234 };
    const size_t to = START + dictionary_size, end = to + size + packed.margin;
    const size_t from = end - g_bytes_get_size(packed.bytes);
    memcpy(spectrum->memory + START, bytes, dictionary_size);
    memcpy(spectrum->memory + from, g_bytes_get_data(packed.bytes, NULL), end - from);
    spectrum->cpu.ix = KEPT;
    sample_unpack(spectrum, from, to);
    g_assert_cmpmem(spectrum->memory + START, dictionary_size + size, bytes,
                    dictionary_size + size);
    g_assert_cmphex(spectrum->cpu.de, ==, to + size);
    g_assert_cmphex(spectrum->cpu.hl, ==, end);
    g_assert_cmphex(spectrum->cpu.ix, ==, KEPT);
}

TEST(pack, the_host_and_the_z80_unpack_in_place)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Spectrum) spectrum = sample_unpacking_spectrum();
    for (int round = 0; round < 400; round++) {
        const size_t size = round < 2 * TEXTURE_COUNT
                                ? (round < TEXTURE_COUNT ? 0 : 48000)
                                : g_rand_int_range(random, 1, 2 << g_rand_int_range(random, 0, 12));
        const size_t dictionary_size = round % 3 ? 0 : g_rand_int_range(random, 1, 600);
        g_autofree uint8_t *bytes =
            sample_texture(round % TEXTURE_COUNT, dictionary_size + size, random);
        g_auto(Packed) packed = pack(bytes + dictionary_size, size, dictionary_size);
        g_assert_true(survives_in_place(bytes, size, dictionary_size, packed.bytes, packed.margin));
        check_on_z80(spectrum, bytes, size, dictionary_size, packed);
    }
}

TEST(pack, the_largest_input_grows_by_a_few_bytes_at_most)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (Texture texture = 0; texture < TEXTURE_COUNT; texture++) {
        g_autofree uint8_t *bytes = sample_texture(texture, PACK_MAX_SIZE, random);
        g_auto(Packed) packed = pack(bytes, PACK_MAX_SIZE, 0);
        g_assert_true(survives_in_place(bytes, PACK_MAX_SIZE, 0, packed.bytes, packed.margin));
        g_assert_cmpuint(g_bytes_get_size(packed.bytes), <=,
                         texture == TEXTURE_ONE_RUN ? 8 : PACK_MAX_SIZE + PACK_MAX_GROWTH);
    }
}

/* The example in docs/developers/packing.md. Tapes hold this format, so it cannot change. */
TEST(pack, the_format_is_as_documented)
{
    static const uint8_t expected[] = {0xB1, 'A', 'N', 'T', 0x60, 0xCC, 0x00};
    g_auto(Packed) packed = pack((const uint8_t *)"ANTANTANT", 9, 0);
    g_assert_cmpmem(g_bytes_get_data(packed.bytes, NULL), g_bytes_get_size(packed.bytes), expected,
                    sizeof expected);
}

TEST(pack, a_dictionary_shortens_a_text_and_is_needed)
{
    uint8_t text[] = "THE ANTS HAVE TAKEN HER.THE ANTS HAVE TAKEN HIM.";
    enum { HALF = sizeof text / 2 };
    g_auto(Packed) packed = pack(text + HALF, HALF, HALF);
    g_assert_cmpuint(g_bytes_get_size(packed.bytes), <=, 9);
    g_assert_false(unpack_bytes(packed.bytes, text + HALF, HALF, HALF - 1, &(Unpacked){0}));
}

TEST(pack, bytes_that_are_cut_off_or_too_many_are_refused)
{
    enum { SIZE = 2000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autofree uint8_t *bytes = sample_texture(TEXTURE_ECHOES, SIZE, random);
    g_auto(Packed) packed = pack(bytes, SIZE, 0);
    for (size_t size = 0; size < g_bytes_get_size(packed.bytes); size++) {
        g_autoptr(GBytes) cut = g_bytes_new(g_bytes_get_data(packed.bytes, NULL), size);
        g_assert_false(unpack_bytes(cut, bytes, SIZE, 0, &(Unpacked){0}));
    }
    for (size_t room = 1; room < SIZE; room += 7) {
        g_autofree uint8_t *small = g_malloc(room);
        g_assert_false(unpack_bytes(packed.bytes, small, room, 0, &(Unpacked){0}));
    }
}

TEST(pack, damaged_bytes_stay_in_bounds)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (int round = 0; round < 300; round++) {
        g_autofree uint8_t *bytes = sample_texture(round % TEXTURE_COUNT, 500, random);
        g_auto(Packed) packed = pack(bytes, 500, 0);
        GByteArray *array = g_bytes_unref_to_array(g_steal_pointer(&packed.bytes));
        array->data[g_rand_int(random) % array->len] = g_rand_int(random);
        g_autoptr(GBytes) damaged = g_byte_array_free_to_bytes(array);
        fuzz_pack(damaged);
    }
}
