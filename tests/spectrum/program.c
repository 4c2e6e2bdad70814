#include "program.h"

#include <string.h>

Spectrum *program_new(uint16_t address, const uint8_t *code, size_t length)
{
    Spectrum *spectrum = test_spectrum(TEST_ROM_OPENSE);
    memcpy(spectrum->memory + address, code, length);
    spectrum->cpu.pc = address;
    spectrum->cpu.sp = STACK_TOP;
    return spectrum;
}

Spectrum *program_random(GRand *random)
{
    Spectrum *spectrum = test_spectrum(TEST_ROM_OPENSE);
    Z80 *cpu = &spectrum->cpu;
    for (int at = RAM_START; at < MEMORY_SIZE; at++) {
        uint8_t byte = g_rand_int(random);
        spectrum->memory[at] = byte == Z80_HALT_OPCODE ? 0 : byte;
    }
    uint16_t *words[] = {&cpu->af,     &cpu->bc,     &cpu->de, &cpu->hl, &cpu->af_alt, &cpu->bc_alt,
                         &cpu->de_alt, &cpu->hl_alt, &cpu->ix, &cpu->iy, &cpu->sp,     &cpu->pc};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        *words[i] = g_rand_int_range(random, RAM_START + 2, MEMORY_SIZE);
    cpu->i = g_rand_int(random);
    cpu->r = g_rand_int(random);
    cpu->interrupt_mode = g_rand_int_range(random, 0, 3);
    cpu->iff1 = cpu->iff2 = g_rand_boolean(random);
    spectrum->border = g_rand_int_range(random, 0, 8);
    spectrum->frame_time = g_rand_int_range(random, 0, FRAME_TSTATES);
    return spectrum;
}

Spectrum *program_random_128k(GRand *random)
{
    /* AND 1F; LD BC,7FFD; OUT (C),A */
    static const uint8_t pages[] = {0xE6, 0x1F, 0x01, 0xFD, 0x7F, 0xED, 0x79};
    g_autoptr(Spectrum) small = program_random(random);
    Spectrum *spectrum = spectrum_new_model(&small->rom, SPECTRUM_128K);
    for (int bank = 0; bank < BANK_COUNT; bank++) {
        uint8_t *bytes = spectrum_bank(spectrum, bank);
        memcpy(bytes, small->memory + g_rand_int_range(random, RAM_START, TOP_BANK_START),
               BANK_SIZE);
        for (size_t at = 0; at + sizeof pages < BANK_SIZE; at += g_rand_int_range(random, 8, 60))
            memcpy(bytes + at, pages, sizeof pages);
    }
    spectrum_page(spectrum, g_rand_int_range(random, 0, PAGING_LOCKED));
    spectrum->cpu = small->cpu;
    spectrum->border = small->border;
    spectrum->frame_time = small->frame_time;
    return spectrum;
}

int program_step(Spectrum *spectrum)
{
    uint64_t start = spectrum_time(spectrum);
    spectrum_run(spectrum, NULL, NO_STOPS, 1);
    return spectrum_time(spectrum) - start;
}
