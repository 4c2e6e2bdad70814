; SPDX-License-Identifier: 0BSD
; What changes on the panel in the course of a tick.
        .include "map.inc"

CLOCK_WIDTH = 4
CLOCK_ROW = 19
CLOCK_COLUMN = 20
CLOCK_PIXELS = SCREEN_ADDRESS + 2 * 2048 + (CLOCK_ROW - 16) * 32 + CLOCK_COLUMN
CLOCK_COLOURS = SCREEN_ATTRIBUTES + CLOCK_ROW * 32 + CLOCK_COLUMN
SCANNER_COLOURS = SCREEN_ATTRIBUTES + 18 * 32 + 26
SCANNER_ROWS = 3
SCANNER_COLUMNS = 4

        .area _CODE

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
        ld de,(_pen + PEN_CLOCK)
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
        ld hl,(_pen + PEN_CLOCK_INK)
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
        ld hl,(_pen + PEN_SCANNER)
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
