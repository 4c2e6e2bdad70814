; SPDX-License-Identifier: 0BSD
; The three routines of the rules that a Spectrum runs most. A cell of the city has the top bits of
; both coordinates set, so its address is y and twice x, turned right together by one bit.
        .include "map.inc"

        .area _CODE

; x is in A and y in L.
_target_column::
        ld c,a
        and l
        rla
        sbc a,a
        ret z
        ld a,c
        add a,a
        ld h,l
        sra h
        rra
        ld l,a
        ld a,(hl)
        and #COLUMN_BLOCK_BITS
        ret

_target_flip_ant::
        ld hl,(_rules_self)
        ld a,l
        and h
        ret p                   ; outside the city
        ld a,(_rules_self + OBJECT_Z)
        cp #CITY_HEIGHT
        ret nc
        ld b,a
        inc b
        ld a,l
        add a,a
        sra h
        rra
        ld l,a
        ld a,#0x80
1$:     rlca
        djnz 1$
        xor (hl)
        ld (hl),a
        ret

; Changes only AF and HL.
_rules_random::
        ld hl,#VARIABLE_RANDOM
        ld a,(hl)
        and #0x48
        add a,#0x38             ; bit 6 is now bit 3 XOR bit 6
        rlca
        rlca
        ld l,#<(VARIABLE_RANDOM + 3)
        .rept 3
        rl (hl)
        dec l
        .endm
        rl (hl)
        sbc a,a
        and #1
        ret

        .if WITH_THINGS
        .area _PAGES
_rules_things::
        .ds 256

        .area _DATA
_rules_things_changed::
        .ds 1
        .endif
