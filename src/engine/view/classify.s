; SPDX-License-Identifier: 0BSD
; Chooses each cell's tile. A cell's lower triangle, which the next cell's upper one continues,
; shows the highest of the three places that end with its row. The later row wins a tie.
        .include "view/view.inc"

        .area _CODE

        .macro STORE_TILE
        ld (de),a
        dec b
        ret z
        inc l
        WANTED_DOWN
        .endm

; Fills in WANTED for the cells of column E.
classify_column::
        ld d,#0
        call level_address
        push hl
        call wanted_address
        ex de,hl
        pop hl
        ld b,#LAST_ROW + 1
        jr none_showing

; A state machine that goes down B cells, from HL in LEVELS to DE in WANTED. Its state is which
; quarter of a block the last triangle showed, and C is that block's level. The first three tiles
; lack the places above them. It returns the last in A.
to_none:
        STORE_TILE
none_showing:
        ld a,(hl)
        or a
        jp z,to_none
        ld c,a
        ld a,#TILE_NONE_TOP
to_top:
        STORE_TILE
        ld a,(hl)
        cp c
        jr c,1$
        ld c,a
        ld a,#TILE_UPPER_TOP
        jp to_top
1$:     ld a,#TILE_UPPER_UPPER
to_upper:
        STORE_TILE
        ld a,(hl)
        cp c
        jr c,1$
        ld c,a
        ld a,#TILE_LOWER_TOP
        jp to_top
1$:     ld a,#TILE_LOWER_LOWER
to_lower:
        STORE_TILE
        dec l                   ; the block ends here, and uncovers the two places after it
        ld a,(hl)
        dec l
        ld c,(hl)
        inc l
        inc l
        cp c
        jr c,1$
        ld c,a
        ld a,(hl)
        cp c
        jr nc,2$
        ld a,#TILE_BOTTOM_UPPER
        jp to_upper
1$:     ld a,(hl)
        cp c
        jr nc,2$
        ld a,#TILE_BOTTOM_LOWER
        jp to_lower
2$:     ld c,a
        or a
        ld a,#TILE_BOTTOM_TOP
        jp nz,to_top
        ld a,#TILE_BOTTOM_NONE
        jp to_none

; Fills in WANTED for the cells of row D.
classify_row::
        push de
        ld de,#0                ; column 0 is never shown, so it can take the unfinished tiles
        call wanted_address
        ld (spare + 1),hl
        pop de
        ld e,#1
        call wanted_address
        push hl
        exx
        pop hl
        ld b,#LAST_COLUMN
        exx
        dec d
        dec d
        dec d
        call level_address
        exx
next_column:
        exx
spare:  ld de,#0
        ld b,#4
        call none_showing
        ld c,a
        dec l
        dec l
        dec l
        call levels_right
        ld a,c
        exx
        ld (hl),a
        inc l
        djnz next_column
        ret
