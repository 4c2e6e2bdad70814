/* SPDX-License-Identifier: 0BSD
 * The Z80's 64 KB stay flat, so that no access has to look up a bank. Paging copies instead. */
#include "spectrum/spectrum.h"

enum { SCREEN_BANK = 5, MIDDLE_BANK = 2, SECOND_SCREEN_BANK = 7 };

/* Where a bank is when it is not at the top, counted from the start of the struct. */
static size_t home_of(int bank)
{
    if (bank == SCREEN_BANK || bank == MIDDLE_BANK)
        return offsetof(Spectrum, memory) + (bank == SCREEN_BANK ? RAM_START : 2 * BANK_SIZE);
    const size_t index = bank - (bank > MIDDLE_BANK) - (bank > SCREEN_BANK);
    return offsetof(Spectrum, spare_banks) + index * BANK_SIZE;
}

static size_t place_of(const Spectrum *spectrum, int bank)
{
    return bank == (spectrum->paging & PAGING_BANK) && !spectrum_mirrored_start(spectrum)
               ? offsetof(Spectrum, memory) + TOP_BANK_START
               : home_of(bank);
}

uint16_t spectrum_mirrored_start(const Spectrum *spectrum)
{
    const int bank = spectrum->paging & PAGING_BANK;
    return bank == SCREEN_BANK ? RAM_START : bank == MIDDLE_BANK ? 2 * BANK_SIZE : 0;
}

uint8_t *spectrum_bank(Spectrum *spectrum, int bank)
{
    return (uint8_t *)spectrum + place_of(spectrum, bank);
}

const uint8_t *spectrum_bank_const(const Spectrum *spectrum, int bank)
{
    return (const uint8_t *)spectrum + place_of(spectrum, bank);
}

int spectrum_screen_bank(const Spectrum *spectrum)
{
    return spectrum->paging & PAGING_SECOND_SCREEN ? SECOND_SCREEN_BANK : SCREEN_BANK;
}

const uint8_t *spectrum_screen(const Spectrum *spectrum)
{
    return spectrum_bank_const(spectrum, spectrum_screen_bank(spectrum));
}

static void put_rom_in(Spectrum *spectrum)
{
    const Rom *rom = &spectrum->rom;
    const bool is_second = spectrum->paging & PAGING_48K_ROM;
    memcpy(spectrum->memory,
           spectrum->model == SPECTRUM_48K ? rom->bytes : rom->pages_128k[is_second], ROM_SIZE);
}

void spectrum_set_rom(Spectrum *spectrum, const Rom *rom)
{
    memmove(&spectrum->rom, rom, sizeof *rom);
    put_rom_in(spectrum);
}

void spectrum_set_model(Spectrum *spectrum, SpectrumModel model)
{
    if (model == spectrum->model)
        return;
    spectrum->model = model;
    spectrum->paging = model == SPECTRUM_128K ? PAGING_48K_ROM | PAGING_LOCKED : 0;
    spectrum->frame_time = MIN(spectrum->frame_time, spectrum_frame_tstates(spectrum) - 1);
    put_rom_in(spectrum);
}

void spectrum_page(Spectrum *spectrum, uint8_t value)
{
    if (spectrum->model == SPECTRUM_48K || (spectrum->paging & PAGING_LOCKED))
        return;
    const uint8_t changed = spectrum->paging ^ value;
    uint8_t *start = (uint8_t *)spectrum, *top = spectrum->memory + TOP_BANK_START;
    if (changed & PAGING_BANK) {
        if (!spectrum_mirrored_start(spectrum))
            memcpy(start + home_of(spectrum->paging & PAGING_BANK), top, BANK_SIZE);
        memcpy(top, start + home_of(value & PAGING_BANK), BANK_SIZE);
    }
    spectrum->paging = value;
    if (changed & PAGING_48K_ROM)
        put_rom_in(spectrum);
}

void spectrum_poke(Spectrum *spectrum, uint16_t address, uint8_t value)
{
    if (address < RAM_START)
        return;
    const uint16_t mirrored = spectrum_mirrored_start(spectrum), offset = address % BANK_SIZE;
    if (address - offset == mirrored || (mirrored && address >= TOP_BANK_START))
        spectrum->memory[mirrored + offset] = spectrum->memory[TOP_BANK_START + offset] = value;
    else
        spectrum->memory[address] = value;
}
