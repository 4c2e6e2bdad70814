/* Things to pack, and a Spectrum to unpack them on. */
#pragma once

#include "spectrum/spectrum.h"

typedef enum {
    TEXTURE_NOISE,
    TEXTURE_ONE_RUN,
    TEXTURE_TWO_VALUES,  /* every place matches many others */
    TEXTURE_BROKEN_RUNS, /* each ends just before it would count as long */
    TEXTURE_ECHOES,      /* literals, and copies of all lengths from all distances */
    TEXTURE_COUNT
} Texture;

uint8_t *sample_texture(Texture texture, size_t size, GRand *random);

/* It has engine/unpack.s where its ROM would be. */
Spectrum *sample_unpacking_spectrum(void);

void sample_unpack(Spectrum *spectrum, uint16_t from, uint16_t to);
