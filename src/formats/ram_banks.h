/* The 128K's banks that a 48K lacks. */
#pragma once

#include <stdint.h>

enum { RAM_BANK_COUNT = 5 };

extern const uint8_t ram_bank_numbers[RAM_BANK_COUNT];

/* The index in those, or -1. */
int ram_bank_index(uint8_t number);
