#include "formats/open/ram.h"

#include "engine/packed_tape.h"
#include "formats/open/open_engine.h"
#include "rules/memory_map.h"

enum { COLUMNS_PER_BYTE = 4, SPARE_BITS_PER_COLUMN = 2, CITY_BANK = 0 };

Ram *ram_from_memory(const Memory *memory)
{
    Ram *ram = g_new0(Ram, 1);
    ram->memory = *memory;
    return ram;
}

Ram *ram_from_spectrum(const Spectrum *spectrum)
{
    Ram *ram = ram_from_memory((const Memory *)spectrum->memory);
    if (spectrum->model == SPECTRUM_48K || !open_engine_ops.recognise(&ram->memory))
        return ram;
    memcpy(ram->memory.bytes + ADDRESS_CITY, spectrum_bank_const(spectrum, CITY_BANK), BANK_SIZE);
    for (; ram->bank_count < RAM_BANK_COUNT; ram->bank_count++)
        memcpy(ram->banks[ram->bank_count],
               spectrum_bank_const(spectrum, ram_bank_numbers[ram->bank_count]), BANK_SIZE);
    return ram;
}

void ram_to_spectrum(const Ram *ram, Spectrum *spectrum)
{
    memcpy(spectrum->memory + TAPE_MEMORY_START, ram->memory.bytes + TAPE_MEMORY_START,
           MEMORY_SIZE - TAPE_MEMORY_START);
    for (int i = 0; i < ram->bank_count; i++)
        memcpy(spectrum_bank(spectrum, ram_bank_numbers[i]), ram->banks[i], BANK_SIZE);
}

void spare_bits_read(const Memory *memory, size_t offset, uint8_t *bytes, size_t size)
{
    const uint8_t *column = memory->bytes + ADDRESS_CITY + offset * COLUMNS_PER_BYTE;
    for (size_t i = 0; i < size; i++) {
        bytes[i] = 0;
        for (int n = 0; n < COLUMNS_PER_BYTE; n++)
            bytes[i] = bytes[i] << SPARE_BITS_PER_COLUMN | *column++ >> CITY_HEIGHT;
    }
}

void spare_bits_write(Memory *memory, size_t offset, const uint8_t *bytes, size_t size)
{
    uint8_t *column = memory->bytes + ADDRESS_CITY + offset * COLUMNS_PER_BYTE;
    for (size_t i = 0; i < size; i++)
        for (int n = 0; n < COLUMNS_PER_BYTE; n++, column++)
            *column =
                (*column & COLUMN_FULL) | (bytes[i] << n * SPARE_BITS_PER_COLUMN & ~COLUMN_FULL);
}

void spare_bits_clear(Memory *memory)
{
    for (size_t address = ADDRESS_CITY; address < MEMORY_SIZE; address++)
        memory->bytes[address] &= COLUMN_FULL;
}
