; SPDX-License-Identifier: 0BSD
; Puts tiles on the screen.
        .include "view/view.inc"

        .area _CODE

; Marks every cell as needing paint.
forget_screen::
        ld hl,#SHOWN * 256
        ld a,#UNKNOWN
1$:     ld (hl),a
        inc l
        jr nz,1$
        inc h
        bit 2,h
        jr z,1$
        ret

; Marks every cell that is not blank as needing paint.
forget_blocks::
        ld hl,#SHOWN * 256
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
        bit 2,h
        jr z,1$
        ret

; Paints each cell for which WANTED and SHOWN differ, from row D up to row A.
paint_rows::
        ld iy,#TILES * 256
        sub d
        LD_IXL_A
        ld e,#0
        call wanted_address
        push hl
        call shown_address
        pop de
next_row:
        ld c,h
        SCREEN_PAGE
        ld b,a
        ld a,h
        rrca
        and #ODD_TILE
        ld (even_column + 1),a
        xor #ODD_TILE
        ld (odd_column + 1),a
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
        ld a,e
        sub #LAST_COLUMN
        ld e,a
        ld a,l
        sub #LAST_COLUMN
        ld l,a
        WANTED_DOWN
        SHOWN_DOWN
        DEC_IXL
        jp nz,next_row
        ret

paint_odd:
        ld (hl),a
        ld h,b
odd_column:
        or #0
        LD_IYL_A
        jp (iy)

paint_even:
        ld (hl),a
        ld h,b
even_column:
        or #0
        LD_IYL_A
        jp (iy)
