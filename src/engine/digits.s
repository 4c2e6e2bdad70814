; SPDX-License-Identifier: 0BSD
; Numbers as text.
        .include "map.inc"

        .area _DATA
_digits::                       ; right-aligned, and then a zero
        .ds DIGIT_COUNT + 1

        .area _CODE

; Spells the number in L, D and E, which is under ten million, into _digits.
_spell_number::
        ld c,l
        ex de,hl
        exx
        ld hl,#_digits
        ld bc,#(DIGIT_COUNT - 1) * 256 + 0x20 ; C is what a zero is written as
        ld de,#powers_of_ten
next_digit:
        ld a,(de)
        inc de
        exx
        ld e,a
        exx
        ld a,(de)
        inc de
        exx
        ld d,a
        exx
        ld a,(de)
        inc de
        exx
        ld b,a
        ld a,c
        exx
        ld (hl),#0x2F
        or a
1$:     inc (hl)
        exx
        sbc hl,de
        sbc a,b
        exx
        jr nc,1$
        exx
        add hl,de
        adc a,b
        ld c,a
        exx
        ld a,#0x30
        cp (hl)
        jr nz,2$
        ld (hl),c
        ld a,c
2$:     ld c,a
        inc hl
        djnz next_digit
        exx
        ld a,l
        exx
        add a,#0x30
        ld (hl),a
        ret

powers_of_ten:
        .db 0x40, 0x42, 0x0F
        .db 0xA0, 0x86, 0x01
        .db 0x10, 0x27, 0
        .db 0xE8, 0x03, 0
        .db 100, 0, 0
        .db 10, 0, 0
