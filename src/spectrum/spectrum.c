/* SPDX-License-Identifier: 0BSD */
#include "spectrum/spectrum.h"

const Timing spectrum_timings[SPECTRUM_MODEL_COUNT] = {
    [SPECTRUM_48K] = {SPECTRUM_HZ, LINE_TSTATES, FRAME_TSTATES, 32, 14336},
    [SPECTRUM_128K] = {3546900, 228, FRAME_TSTATES_128K, 36, 14362}};

void spectrum_init(Spectrum *spectrum, const Rom *rom)
{
    spectrum_init_model(spectrum, rom, SPECTRUM_48K);
}

/* `rom` may be the machine's own. */
void spectrum_init_model(Spectrum *spectrum, const Rom *rom, SpectrumModel model)
{
    const size_t registers = offsetof(Spectrum, cpu);
    memset(spectrum, 0, offsetof(Spectrum, rom));
    memset((uint8_t *)spectrum + registers, 0, sizeof *spectrum - registers);
    spectrum->cpu.af = spectrum->cpu.af_alt = spectrum->cpu.sp = 0xFFFF;
    spectrum->model = model;
    spectrum_set_rom(spectrum, rom);
    if (model == SPECTRUM_128K && !rom_has_128k_editor(rom))
        spectrum->paging = PAGING_48K_ROM;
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
        spectrum_run(spectrum, plugged, NO_STOPS,
                     count * spectrum_frame_tstates(spectrum) - spectrum->frame_time);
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

void spectrum_set_outputs(Spectrum *spectrum, uint8_t bits)
{
    spectrum->border = bits & ULA_BORDER;
    spectrum->mic = bits & ULA_MIC;
    spectrum->speaker = bits & ULA_SPEAKER;
}
