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

; Starts on the covered cells in the page A, with DE at the first and B their count. If there are
; none, it returns from the routine that it is in.
        .macro EACH_CELL
        ld d,a
        ld e,#CELLS_END
        ld a,(de)
        ld e,#FIRST_BUFFER
        sub e
        ret z
        ld b,a
        .endm

; HL = the cell DE of a list, in SHOWN. Leaves DE at its CELL_HIGH.
        .macro LISTED_CELL
        ld a,(de)
        ld l,a
        ld a,e
        add a,#CELL_HIGH
        ld e,a
        ld a,(de)
        ld h,a
        .endm

; From a cell's CELL_HIGH or CELL_TILE to the next cell.
        .macro NEXT_CELL
        res 6,e
        set 7,e
        inc e
        .endm

; Has the cell DE of a list, which it leaves in HL, pass for painted, so that no tile goes over a
; figure.
        .macro PASS_CELL
        LISTED_CELL
        res 6,e
        ld a,(de)
        and #~ODD_TILE
        ld (hl),a
        .endm

; Does that for the list in page A.
pass_covered::
        EACH_CELL
1$:     PASS_CELL
        NEXT_CELL
        djnz 1$
        ret

; Does that for this tick's list, and copies its buffers to the screen.
paint_buffers::
        ld a,(lists_page)
        EACH_CELL
        exx
        ld hl,#BUFFERS * 256
        exx
1$:     PASS_CELL
        SCREEN_PAGE
        ld h,a
        push hl
        exx
        pop de
        .rept 4
        ld a,(hl)
        ld (de),a
        inc l
        inc d
        .endm
        exx
        NEXT_CELL
        djnz 1$
        ret

; Marks the cells of the list in page A as needing paint.
forget_covered::
        EACH_CELL
        ld c,#UNKNOWN
1$:     LISTED_CELL
        ld (hl),c
        NEXT_CELL
        djnz 1$
        ret

; Paints those cells of the list in page A that still need it.
paint_uncovered::
        EACH_CELL
        ld iy,#TILES * 256
1$:     LISTED_CELL
        ld a,(hl)
        cp #UNKNOWN
        call z,2$
        NEXT_CELL
        djnz 1$
        ret
2$:     res 6,e
        ld a,(de)
        LD_IYL_A
        and #~ODD_TILE
        ld (hl),a
        SCREEN_PAGE
        ld h,a
        jp (iy)
