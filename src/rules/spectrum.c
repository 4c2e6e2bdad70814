/* SPDX-License-Identifier: 0BSD
 * The three routines that a Spectrum runs most, in assembly. A cell of the city has the top bits of
 * both coordinates set, so its address is y and twice x, turned right together by one bit. */
#include "rules/internal.h"

/* x is in A and y in L. */
uint8_t target_column(uint8_t x, uint8_t y) __naked
{
    (void)x;
    (void)y;
    __asm__("ld c,a\n"
            "and a,l\n"
            "rla\n"
            "sbc a,a\n"
            "ret z\n"
            "ld a,c\n"
            "add a,a\n"
            "ld h,l\n"
            "sra h\n"
            "rra\n"
            "ld l,a\n"
            "ld a,(hl)\n"
            "ret\n");
}

void target_flip_ant(void) __naked
{
    __asm__("ld hl,(_rules_self)\n"
            "ld a,l\n"
            "and a,h\n"
            "ret p\n" /* outside the city */
            "ld a,(_rules_self+2)\n"
            "cp a,#6\n"
            "ret nc\n" /* above it */
            "ld b,a\n"
            "inc b\n"
            "ld a,l\n"
            "add a,a\n"
            "sra h\n"
            "rra\n"
            "ld l,a\n"
            "ld a,#0x80\n"
            "1$: rlca\n"
            "djnz 1$\n"
            "xor a,(hl)\n"
            "ld (hl),a\n"
            "ret\n");
}

/* Changes only AF and HL. */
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
