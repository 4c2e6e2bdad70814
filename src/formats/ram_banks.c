#include "formats/ram_banks.h"

#include <string.h>

const uint8_t ram_bank_numbers[RAM_BANK_COUNT] = {1, 3, 4, 6, 7};

int ram_bank_index(uint8_t number)
{
    const uint8_t *found = memchr(ram_bank_numbers, number, RAM_BANK_COUNT);
    return found ? (int)(found - ram_bank_numbers) : -1;
}
