/* The packer on the starter's parts and on the inputs that are hardest for it, beside zlib. */
#include "formats/pack/pack.h"
#include "pack/samples.h"
#include "support/games.h"
#include "support/test.h"
#include "support/timing.h"
#include <zlib.h>

static double cassette_seconds(const uint8_t *bytes, size_t size)
{
    enum { ZERO_BIT_TSTATES = 1710 };
    double zeros = 0;
    for (size_t i = 0; i < size; i++)
        zeros += 8 + __builtin_popcount(bytes[i]);
    return zeros * ZERO_BIT_TSTATES / SPECTRUM_HZ;
}

static double z80_seconds(Packed packed, size_t size)
{
    g_autoptr(Spectrum) spectrum = sample_unpacking_spectrum();
    const size_t from = MEMORY_SIZE - g_bytes_get_size(packed.bytes);
    memcpy(spectrum->memory + from, g_bytes_get_data(packed.bytes, NULL), MEMORY_SIZE - from);
    sample_unpack(spectrum, from, MEMORY_SIZE - packed.margin - size);
    return (double)spectrum_time(spectrum) / SPECTRUM_HZ;
}

static void measure(const char *name, const uint8_t *bytes, size_t size)
{
    double times[9];
    g_auto(Packed) packed = {0};
    for (size_t run = 0; run < G_N_ELEMENTS(times); run++) {
        packed_clear(&packed);
        const double start = thread_milliseconds();
        packed = pack(bytes, size, 0);
        times[run] = thread_milliseconds() - start;
    }
    uLongf deflated_size = compressBound(size);
    g_autofree uint8_t *deflated = g_malloc(deflated_size);
    compress2(deflated, &deflated_size, bytes, size, Z_BEST_COMPRESSION);
    const size_t packed_size = g_bytes_get_size(packed.bytes);
    g_print(
        "%-12s %5zu to %5zu bytes in %4.1f ms; loads in %5.1f s (zlib %5.1f), unpacks in %.2f\n",
        name, size, packed_size, median(times, G_N_ELEMENTS(times)),
        cassette_seconds(g_bytes_get_data(packed.bytes, NULL), packed_size),
        cassette_seconds(deflated, deflated_size), z80_seconds(packed, size));
}

TEST(bench, the_starter)
{
    g_autofree Game *game = test_template(TEMPLATE_STARTER);
    measure("city", (const uint8_t *)game->cities[0].columns, sizeof game->cities[0].columns);
    measure("screen", game->screen.bytes, sizeof game->screen.bytes);
    measure("sprites", (const uint8_t *)&game->sprites, sizeof game->sprites);
}

TEST(bench, the_hardest_inputs)
{
    enum { SIZE = 48000 };
    static const char *const names[TEXTURE_COUNT] = {"noise", "one run", "two values",
                                                     "broken runs", "echoes"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (Texture texture = 0; texture < TEXTURE_COUNT; texture++) {
        g_autofree uint8_t *bytes = sample_texture(texture, SIZE, random);
        measure(names[texture], bytes, SIZE);
    }
}
