#include "spectrum/spectrum.h"

#include "spectrum/rom_loader.h"
#include <string.h>

enum {
    /* The ROM takes a key as pressed again only after five frames without it. */
    KEY_DOWN_FRAMES = 2,
    KEY_UP_FRAMES = 6,
    LONGEST_START_FRAMES = 250,
    GREETING_FRAMES = 8
};

void spectrum_init(Spectrum *spectrum, const Rom *rom)
{
    memmove(spectrum->memory, rom->bytes, ROM_SIZE);
    memset((uint8_t *)spectrum + ROM_SIZE, 0, sizeof *spectrum - ROM_SIZE);
    spectrum->cpu.af = spectrum->cpu.af_alt = spectrum->cpu.sp = 0xFFFF;
}

Spectrum *spectrum_new(const Rom *rom)
{
    Spectrum *spectrum = g_new(Spectrum, 1);
    spectrum_init(spectrum, rom);
    return spectrum;
}

Spectrum *spectrum_copy(const Spectrum *spectrum)
{
    return g_memdup2(spectrum, sizeof *spectrum);
}

bool spectrum_run_to(Spectrum *spectrum, const Peripherals *plugged, uint16_t address,
                     uint64_t budget)
{
    return spectrum_run(spectrum, plugged, STOPS(address), budget);
}

void spectrum_run_frame(Spectrum *spectrum, const Peripherals *plugged)
{
    spectrum_run_frames(spectrum, plugged, 1);
}

void spectrum_run_frames(Spectrum *spectrum, const Peripherals *plugged, uint64_t count)
{
    if (count)
        spectrum_run(spectrum, plugged, NO_STOPS, count * FRAME_TSTATES - spectrum->frame_time);
}

bool spectrum_call(Spectrum *spectrum, const Peripherals *plugged, uint16_t address,
                   uint64_t budget)
{
    Z80 *cpu = &spectrum->cpu;
    uint16_t pc = cpu->pc, sp = cpu->sp;
    uint64_t start = spectrum_time(spectrum), spent = 0;
    spectrum_push(spectrum, pc);
    cpu->pc = address;
    cpu->halted = false;
    while (spent < budget && spectrum_run_to(spectrum, plugged, pc, budget - spent)) {
        if (cpu->sp == sp)
            return true;
        spent = spectrum_time(spectrum) - start;
    }
    return false;
}

uint16_t spectrum_peek_word(const Spectrum *spectrum, uint16_t address)
{
    return spectrum->memory[address] | spectrum->memory[(uint16_t)(address + 1)] << 8;
}

void spectrum_poke(Spectrum *spectrum, uint16_t address, uint8_t value)
{
    if (address >= RAM_START)
        spectrum->memory[address] = value;
}

void spectrum_poke_word(Spectrum *spectrum, uint16_t address, uint16_t value)
{
    spectrum_poke(spectrum, address, value);
    spectrum_poke(spectrum, address + 1, value >> 8);
}

void spectrum_push(Spectrum *spectrum, uint16_t value)
{
    spectrum->cpu.sp -= 2;
    spectrum_poke_word(spectrum, spectrum->cpu.sp, value);
}

uint16_t spectrum_pop(Spectrum *spectrum)
{
    spectrum->cpu.sp += 2;
    return spectrum_peek_word(spectrum, spectrum->cpu.sp - 2);
}

void spectrum_set_outputs(Spectrum *spectrum, uint8_t bits)
{
    spectrum->border = bits & ULA_BORDER;
    spectrum->mic = bits & ULA_MIC;
    spectrum->speaker = bits & ULA_SPEAKER;
}

void spectrum_type(Spectrum *spectrum, const Peripherals *plugged, KeySet keys)
{
    spectrum->keys = keys;
    spectrum_run_frames(spectrum, plugged, KEY_DOWN_FRAMES);
    spectrum->keys = 0;
    spectrum_run_frames(spectrum, plugged, KEY_UP_FRAMES);
}

bool spectrum_type_load(Spectrum *spectrum, const Peripherals *plugged)
{
    static const SpectrumKey letters[] = {KEY_L, KEY_O, KEY_A, KEY_D};
    const KeySet quote = KEY_BIT(KEY_SYM) | KEY_BIT(KEY_P);

    for (int frame = 0; frame < LONGEST_START_FRAMES && !spectrum->cpu.iff1; frame++)
        spectrum_run_frame(spectrum, plugged);
    spectrum_run_frames(spectrum, plugged, GREETING_FRAMES);
    if (rom_spells_keywords(&spectrum->rom))
        for (size_t i = 0; i < G_N_ELEMENTS(letters); i++)
            spectrum_type(spectrum, plugged, KEY_BIT(letters[i]));
    else
        spectrum_type(spectrum, plugged, KEY_BIT(KEY_J));
    spectrum_type(spectrum, plugged, quote);
    spectrum_type(spectrum, plugged, quote);

    spectrum->keys = KEY_BIT(KEY_ENTER);
    bool listening = spectrum_run_to(spectrum, plugged, ROM_LOADER_LISTENS, SPECTRUM_HZ);
    spectrum->keys = 0;
    return listening;
}
