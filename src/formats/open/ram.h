/* All the memory that a game on the open engine may have, apart from any machine. */
#pragma once

#include "formats/engine_ops.h"
#include "formats/ram_banks.h"

enum { SPARE_BITS_SIZE = sizeof(City) / 4 };

typedef struct {
    Memory memory;
    int bank_count; /* the first so many of `banks` are there: 0 on a 48K */
    uint8_t banks[RAM_BANK_COUNT][BANK_SIZE];
} Ram;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ram, g_free)

static inline SpectrumModel ram_model(const Ram *ram)
{
    return ram->bank_count > 0 ? SPECTRUM_128K : SPECTRUM_48K;
}

Ram *ram_from_memory(const Memory *memory);

/* A game in format 2 gets its city at C000, whichever bank the machine has there. */
Ram *ram_from_spectrum(const Spectrum *spectrum);

/* All but the screen. The machine must have the banks, and the city's at C000. */
void ram_to_spectrum(const Ram *ram, Spectrum *spectrum);

/* Bytes that lie in the top two bits of the city's columns. */
void spare_bits_read(const Memory *memory, size_t offset, uint8_t *bytes, size_t size);
void spare_bits_write(Memory *memory, size_t offset, const uint8_t *bytes, size_t size);
void spare_bits_clear(Memory *memory);
