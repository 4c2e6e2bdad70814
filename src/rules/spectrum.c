/* SPDX-License-Identifier: 0BSD */
#include "rules/internal.h"

/* With both top bits set, the cell's address is the two coordinates turned right by one bit. */
#define CELL(x, y)                                                                                 \
    (*(uint8_t *)((uint16_t)(uint8_t)((y) >> 1 | 0x80) << 8 | (uint8_t)((y)&1 ? (x) : (x)&0x7F)))

uint8_t target_column(uint8_t x, uint8_t y)
{
    return IN_CITY(x, y) ? CELL(x, y) : 0;
}

void target_flip_ant(void)
{
    if (IN_CITY(SELF.x, SELF.y) && SELF.z < CITY_HEIGHT)
        CELL(SELF.x, SELF.y) ^= rules_height_bits[SELF.z];
}

/* In assembly, as noises call it thousands of times. It changes only AF and HL. */
bool rules_random(void) __naked
{
    __asm__("ld hl,#0xB428\n"
            "ld a,(hl)\n"
            "and a,#0x48\n"
            "add a,#0x38\n" /* bit 6 is now bit 3 XOR bit 6 */
            "rlca\n"
            "rlca\n"
            "ld l,#0x2B\n"
            "rl (hl)\n"
            "dec l\n"
            "rl (hl)\n"
            "dec l\n"
            "rl (hl)\n"
            "dec l\n"
            "rl (hl)\n"
            "sbc a,a\n"
            "and a,#1\n"
            "ret\n");
}
