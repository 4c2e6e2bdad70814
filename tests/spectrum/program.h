/* Machines that are about to run a few bytes of code. */
#pragma once

#include "support/machine.h"
#include "support/test.h"

enum { STACK_TOP = 0xFF00 };

/* With OpenSE, interrupts off, and the program counter on the code. */
Spectrum *program_new(uint16_t address, const uint8_t *code, size_t length);

#define PROGRAM(address, ...)                                                                      \
    program_new(address, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

/* Random memory and registers, at a random time in the frame. */
Spectrum *program_random(GRand *random);

/* Likewise, with any bank at the top, and with code that pages strewn through them all. */
Spectrum *program_random_128k(GRand *random);

/* Runs one instruction, or takes an interrupt, and returns its T-states. */
int program_step(Spectrum *spectrum);
