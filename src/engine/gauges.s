; SPDX-License-Identifier: 0BSD
; What changes on the panel in the course of a tick, and numbers as text.
        .include "map.inc"

CLOCK_WIDTH = 4
CLOCK_ROW = 19
CLOCK_COLUMN = 20
CLOCK_PIXELS = 0x5000 + (CLOCK_ROW - 16) * 32 + CLOCK_COLUMN
CLOCK_COLOURS = 0x5800 + CLOCK_ROW * 32 + CLOCK_COLUMN
SCANNER_COLOURS = 0x5A5A        ; row 18, column 26
SCANNER_ROWS = 3
SCANNER_COLUMNS = 4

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

; Quicker than the printer, but it leaves the print position where that would, for the sake of
; messages that have no AT.
_engine_show_time::
        ld hl,(VARIABLE_TIME)
        ld d,l
        ld e,h
        ld l,#0
        call _spell_number
        ld bc,#_digits + DIGIT_COUNT - CLOCK_WIDTH
        .if WITH_SCREENS
        ld de,(pen + PEN_CLOCK)
        .else
        ld e,#<CLOCK_PIXELS
        .endif
1$:     ld a,(bc)
        inc bc
        add a,a
        jr z,3$
        add a,a
        add a,a
        ld l,a
        ld h,#>MAP_FONT         ; its first page has the space and the digits
        .if WITH_SCREENS
        push de
        .else
        ld d,#>CLOCK_PIXELS
        .endif
2$:     ld a,(hl)
        ld (de),a
        inc l
        inc d
        bit 3,d
        jr z,2$
        .if WITH_SCREENS
        ld hl,(pen + PEN_CLOCK_INK)
        ld a,l
        ld l,e
        ld (hl),a
        pop de
        .else
        ld d,#>CLOCK_COLOURS
        ld a,#BLACK_ON_WHITE
        ld (de),a
        .endif
        inc e
        jr 1$
3$:     ld hl,#CLOCK_ROW * 256 + CLOCK_COLUMN + CLOCK_WIDTH
        ld (ENGINE_PRINT_POSITION),hl
        ret

_engine_show_scanner::
        .if WITH_SCREENS
        ld hl,(pen + PEN_SCANNER)
        ld de,#32 - SCANNER_COLUMNS
        ld b,#SCANNER_ROWS
1$:     .rept SCANNER_COLUMNS
        ld (hl),a
        inc hl
        .endm
        add hl,de
        djnz 1$
        .else
        ld h,a
        ld l,a
        .irp row,0,32,64
        ld (SCANNER_COLOURS + row),hl
        ld (SCANNER_COLOURS + row + 2),hl
        .endm
        .endif
        ret
