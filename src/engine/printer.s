; SPDX-License-Identifier: 0BSD
; Prints a message's text, with the codes of Sinclair's ROM. What would stop that with an error or
; with "scroll?" is left out here.
        .include "map.inc"

QUESTION_MARK = 0x3F
COLOUR_CODES = 4                ; ink, paper, flash and bright; then come inverse and over
KEEP = 8                        ; as a colour
CONTRAST = 9

ROWS = 22
COLUMNS = 32
VIEW_LAST_ROW = 15
INK_BITS = 0x07
PAPER_BITS = 0x38

print_column = ENGINE_PRINT_POSITION ; COLUMNS just after a row's last letter
print_row = ENGINE_PRINT_POSITION + 1

        .area _DATA
colours:
        .ds 1
kept:                           ; the bits of a cell's attribute that stay
        .ds 1
ink:    .ds 1                   ; the last operand of each of six codes
paper:  .ds 3
inverse:
        .ds 1
over:   .ds 1

        .area _FRONT

reset_colours::
        ld hl,#colours
        ld (hl),#BLACK_ON_WHITE
        ld b,#over - colours
1$:     inc hl
        ld (hl),#0
        djnz 1$
        ret

; Obeys the byte A, and takes any operands from next_message_byte.
print_byte::
        cp #0x20
        jr nc,print_letter
        ld hl,#print_column
        cp #CODE_ENTER
        jr z,next_row
        cp #CODE_COMMA
        jr z,comma
        cp #CODE_BACKSPACE
        jr z,backspace
        cp #CODE_RIGHT
        jr z,colour_only
        sub #CODE_INK
        cp #CODE_TAB + 1 - CODE_INK
        jp c,with_operands
        cp #CODE_ACCENTED - CODE_INK
        ld a,#QUESTION_MARK
        jr nz,print_letter
        call next_message_byte
        cp #SHIFT_COUNT
        jr nc,1$
        ld (sound_shift),a
        ret
1$:     add a,#ACCENTED_OFFSET

print_letter::
        call find_glyph
        ex de,hl
        ld hl,#print_column
        ld a,(hl)
        cp #COLUMNS
        call z,next_row
        ld c,(hl)
        inc (hl)
        call colour_cell
        ret nc
        ld a,h
        add a,a
        add a,a
        add a,a
        and #0x5F
        ld h,a
        ld a,(inverse)
        neg
        ld c,a
        ld b,#8
1$:     ld a,(over)
        neg
        and (hl)
        xor c
        ex de,hl
        xor (hl)
        ex de,hl
        ld (hl),a
        inc de
        inc h
        djnz 1$
        ret

; These have HL at print_column, and next_row keeps it there.
next_row:
        ld (hl),#0
        ld a,(print_row)
        cp #ROWS
        adc a,#0
        ld (print_row),a
        ret

backspace:
        dec (hl)
        ret p
        inc (hl)
        ld a,(print_row)
        dec a
        ret z                   ; the ROM never goes back to row 0
        ret m
        ld (print_row),a
        ld (hl),#COLUMNS - 1
        ret

colour_only:
        ld a,(hl)
        ld c,a
        cp #COLUMNS
        jr c,colour_cell
        ret

comma:  ld a,(hl)
        cpl
        and #COLUMNS / 2
fill_to:
        ld hl,#print_column
        sub (hl)
        and #COLUMNS - 1
1$:     ret z
        push af
        ld a,#0x20
        call print_letter
        pop af
        dec a
        jr 1$

; Colours column C of the print row, and returns its attribute's address in HL. No carry if the row
; is past the last. Keeps DE.
colour_cell:
        ld a,(print_row)
        cp #ROWS
        ret nc
        ld l,a
        cp #VIEW_LAST_ROW + 1
        jr nc,1$
        ld a,#1
        ld (_view_overprinted),a
1$:     ld h,#SCREEN_ATTRIBUTES / 32 / 256
        ld a,l
        add a,#<(SCREEN_ATTRIBUTES / 32)
        ld l,a
        .rept 5
        add hl,hl
        .endm
        ld b,#0
        add hl,bc
        ld bc,(colours)
        ld a,(hl)
        xor c
        and b
        xor c
        ld bc,(ink)
        ld (hl),a
        ld a,b
        cp #CONTRAST
        jr nz,2$
        ld a,(hl)
        or #PAPER_BITS
        bit 2,a
        jr z,.+4
        xor #PAPER_BITS
        ld (hl),a
2$:     ld a,c
        cp #CONTRAST
        scf
        ret nz
        ld a,(hl)
        or #INK_BITS
        bit 5,a
        jr z,.+4
        xor #INK_BITS
        ld (hl),a
        scf
        ret

with_operands:
        push af
        call next_message_byte
        ld c,a
        pop af
        cp #CODE_AT - CODE_INK
        jr c,set_colour
        push bc
        push af
        call next_message_byte
        ld l,a
        pop af
        pop bc
        ld a,c
        jr nz,fill_to
        cp #ROWS
        ret nc
        ld h,a
        ld a,l
        cp #COLUMNS
        ret nc
        ld (print_column),hl
        ret

; The code CODE_INK + A has the operand C.
set_colour:
        ld e,a
        ld d,#0
        ld hl,#ink
        add hl,de
        ld (hl),c
        cp #COLOUR_CODES
        ret nc
        ld hl,#colour_bits
        add hl,de
        ld b,(hl)
        ld a,c
        cp #KEEP
        ccf
        sbc a,a
        ld hl,#kept
        call 2$
        dec hl
        xor a
        sub c                   ; flash or bright, in every bit
        bit 1,e
        jr nz,2$
        ld a,c                  ; a colour, as both ink and paper
        add a,a
        add a,a
        add a,a
        or c
2$:     xor (hl)
        and b
        xor (hl)
        ld (hl),a
        ret

colour_bits:
        .db INK_BITS, PAPER_BITS, 0x80, 0x40

; HL = the eight rows of the letter A, or of a question mark. Changes A, BC and DE.
find_glyph::
        ld l,a
        or a
        jp p,2$
        ld a,#CHUNK_LETTERS
        call _chunk_address
        ex de,hl
        ld bc,#8
1$:     ld a,(hl)
        inc hl
        cp e
        ret z
        add hl,bc
        or a
        jr nz,1$
        ld l,#QUESTION_MARK
2$:     ld h,#0
        add hl,hl
        add hl,hl
        add hl,hl
        ld de,#MAP_FONT - 0x20 * 8
        add hl,de
        ret
