; SPDX-License-Identifier: 0BSD
; Puts tiles on the screen.
        .include "view/pairs.inc"

FIRST_SHOWN = SHOWN * 256 + 32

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

; The view begins half way down a character. That half is the upper cell of the pair in FIRST_ROW.
paint_first_row::
        ld de,#FIRST_ROW * 256
        call wanted_address
        ex de,hl
        ld hl,#FIRST_SHOWN
        ld b,#LAST_COLUMN / 3
1$:     .rept 3
        inc e
        inc l
        ld a,(de)
        cp (hl)
        call nz,paint_half
        .endm
        djnz 1$
        ret
paint_half:
        ld (hl),a
        push hl
        COLOUR_CHARACTER half_attributes, ATTRIBUTES
        push de
        ld e,l
        call first_row_tile
        ld d,#SCREEN + TILE_SIZE
        .rept TILE_SIZE
        ld a,(hl)
        ld (de),a
        inc l
        inc d
        .endm
        pop de
        pop hl
        ret

; HL = the bytes of the cell in FIRST_ROW that has the pair A, in a column that is as odd as L.
first_row_tile::
        PAIR_ALONE
        add a,#UPPER_TILE
        ld h,#>even_records
        bit 0,l
        jr nz,1$
        inc h
1$:     ld l,a
        ld a,(hl)
        ld hl,(tile_picture)
        add a,l
        ld l,a
        ret

; Paints each pair for which WANTED and SHOWN differ, in B rows of characters from the cell row D,
; which lie in one third of the screen.
paint_rows::
        ld iy,#even_records
        ld ix,#odd_records
        ld a,b
        exx
        ld b,a
        exx
        ld e,#0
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
next_row:
        ld c,h
        SCREEN_PAGE
        ld b,a
        .rept LAST_COLUMN / 2
        inc e
        inc l
        ld a,(de)
        cp (hl)
        call nz,paint_odd
        inc e
        inc l
        ld a,(de)
        cp (hl)
        call nz,paint_even
        .endm
        inc l
        inc hl
        ld a,e
        sub #LAST_COLUMN
        ld e,a
        WANTED_DOWN
        exx
        dec b
        exx
        jp nz,next_row
        ret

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
