#include "pack/samples.h"

#include "support/test.h"

static void fill_with_echoes(uint8_t *bytes, size_t size, GRand *random)
{
    for (size_t at = 0; at < size;) {
        const size_t length = g_rand_int_range(random, 1, 2 << g_rand_int_range(random, 0, 9));
        const size_t distance = g_rand_int_range(random, 1, 2 << g_rand_int_range(random, 0, 16));
        const bool is_copy = distance <= at && g_rand_int_range(random, 0, 4);
        for (const size_t end = MIN(at + length, size); at < end; at++)
            bytes[at] = is_copy && g_rand_int_range(random, 0, 30) ? bytes[at - distance]
                                                                   : g_rand_int(random);
    }
}

uint8_t *sample_texture(Texture texture, size_t size, GRand *random)
{
    uint8_t *bytes = g_malloc0(MAX(size, 1));
    if (texture == TEXTURE_ECHOES)
        fill_with_echoes(bytes, size, random);
    for (size_t at = 0; at < size; at++) {
        if (texture == TEXTURE_NOISE || (texture == TEXTURE_BROKEN_RUNS && at % 63 == 0))
            bytes[at] = g_rand_int(random);
        else if (texture == TEXTURE_TWO_VALUES)
            bytes[at] = g_rand_boolean(random);
    }
    return bytes;
}

Spectrum *sample_unpacking_spectrum(void)
{
    g_autofree char *path = test_built_path("tests/pack/unpack.bin"), *code = NULL;
    size_t size;
    g_assert_true(g_file_get_contents(path, &code, &size, NULL));
    g_autofree Rom *rom = g_new0(Rom, 1);
    memcpy(rom->bytes, code, size);
    return spectrum_new_model(rom, SPECTRUM_48K);
}

void sample_unpack(Spectrum *spectrum, uint16_t from, uint16_t to)
{
    enum { STACK_SIZE = 16 };
    spectrum->cpu.pc = RAM_START - 1;
    spectrum->cpu.sp = RAM_START + STACK_SIZE;
    spectrum->cpu.hl = from;
    spectrum->cpu.de = to;
    g_assert_true(spectrum_call(spectrum, NULL, 0, 20 * (uint64_t)SPECTRUM_HZ));
}
