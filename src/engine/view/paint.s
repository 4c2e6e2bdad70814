; SPDX-License-Identifier: 0BSD
; Puts tiles on the screen.
        .include "view/pairs.inc"

FIRST_SHOWN = SHOWN * 256 + 32
ROWS_IN_THIRD = 16

        .area _CODE

; Marks every cell as needing paint. Keeps BC.
forget_screen::
        ld hl,#FIRST_SHOWN
1$:     ld (hl),#UNKNOWN
        inc hl
        bit 1,h
        jr nz,1$
        ret

; Marks every cell that is not bare ground as needing paint.
forget_blocks::
        ld hl,#FIRST_SHOWN
        ld c,#UNKNOWN
        xor a
1$:     .rept 4
        cp (hl)
        jr z,.+3
        ld (hl),c
        inc l
        .endm
        jp nz,1$
        inc h
        bit 1,h
        jr nz,1$
        ret

; Marks as needing paint the cells of a figure whose right half begins at DE.
forget_cells::
        call shown_address
        ld bc,#2 * 256 + UNKNOWN
        bit 0,d
        jr z,1$
        inc b
1$:     ld a,d
        cp #FIRST_ROW - 1
        jr c,3$                 ; SHOWN has no row above the view
2$:     ld (hl),c
        dec l
        ld (hl),c
        inc l
3$:     SHOWN_DOWN
        bit 1,h
        ret z
        djnz 2$
        ret

; With colour, gives the character at L in the `page` of attributes that of the byte of WANTED in A
; and at DE. Leaves the pair in A, and changes H.
        .macro COLOUR_CHARACTER name, page, ?look_up
        .if WITH_COLOUR
        or #PAIR_BITS
        ld (look_up + 1),a
look_up:
        ld a,(level_attributes)
name:   ld h,#page
        ld (hl),a
        ld a,(de)
        and #PAIR_BITS
        .endif
        .endm

; Runs the code of the upper tile of the pair A, which its record in `index` calls. Bare ground's may
; not, so that is painted as the lower tile of the `other` record.
        .macro PAINT_HALF index, load_low, other, ?tile_code
        ld (hl),a
        COLOUR_CHARACTER index'_attributes, ATTRIBUTES
        ld h,b
        or a
        jp z,other + PAIR_GGG + LOWER_JUMP
        load_low
        ld a,1(index)
        ld (tile_code + 1),a
        ld a,2(index)
        ld (tile_code + 2),a
tile_code:
        call 0
        ld h,c
        ret
        .endm

odd_half:
        PAINT_HALF iy, LD_IYL_A, odd_records
even_half:
        PAINT_HALF ix, LD_IXL_A, even_records

; Paints each pair for which WANTED and SHOWN differ, in the first third of the screen. The view
; begins half way down a character. That half is the upper cell of the pair in FIRST_ROW.
paint_upper_rows::
        ld iy,#even_records
        ld ix,#odd_records
        ld de,#FIRST_ROW * 256
        call wanted_address
        ex de,hl
        ld hl,#FIRST_SHOWN
        ld bc,#(SCREEN + TILE_SIZE) * 256 + SHOWN
1$:     inc e
        inc l
        ld a,(de)
        cp (hl)
        call nz,odd_half
        inc e
        inc l
        ld a,(de)
        cp (hl)
        call nz,even_half
        ld a,l
        cp #<FIRST_SHOWN + LAST_COLUMN
        jp nz,1$
        ld d,#FIRST_ROW + 1
        jr paint_rows

; The same in the second third.
paint_lower_rows::
        ld iy,#even_records
        ld ix,#odd_records
        ld d,#ROWS_IN_THIRD
paint_rows:
        ld e,#1
        call wanted_address
        push hl
        call shown_address
        pop de
        .if WITH_COLOUR
        ld a,h
        xor #SHOWN ^ ATTRIBUTES
        ld (odd_attributes + 1),a
        ld (even_attributes + 1),a
        .endif
        ld c,h
        SCREEN_PAGE
        ld b,a
next_row:
        .rept LAST_COLUMN / 2
        ld a,(de)
        cp (hl)
        call nz,paint_odd
        inc e
        inc l
        ld a,(de)
        cp (hl)
        call nz,paint_even
        inc e
        inc l
        .endm
        inc l
        ret z
        inc l
        inc d
        inc d
        bit 2,d
        jr nz,1$
        ld a,e
        sub #LAST_COLUMN
        ld e,a
        jp next_row
1$:     res 2,d
        .rept 32 - LAST_COLUMN
        inc e
        .endm
        jp next_row

paint_odd:
        ld (hl),a
        COLOUR_CHARACTER odd_attributes, 0
        ld h,b
        LD_IXL_A
        jp (ix)

paint_even:
        ld (hl),a
        COLOUR_CHARACTER even_attributes, 0
        ld h,b
        LD_IYL_A
        jp (iy)
