; SPDX-License-Identifier: 0BSD
; Chooses each cell's tile. A cell's lower triangle, which the next cell's upper one continues,
; shows the highest of the three places that end with its row. The later row wins a tie.
        .include "view/view.inc"

        .area _CODE

; Stores A and goes down a cell, to `state`. B counts the rows to the end of WANTED's pages.
        .macro STORE_TILE state
        ld (de),a
        inc l
        inc d
        djnz state
        ld b,#4
        ld d,#WANTED
        ld a,e
        add a,#32
        ld e,a
        DEC_IXL
        ret z
        .endm

; Fills in WANTED for the cells of column E. It may run on into the three rows above the view.
;
; This is a state machine that goes down from HL in LEVELS and DE in WANTED. Its state is which
; quarter of a block the last triangle showed, and C is that block's level.
classify_column::
        ld d,#0
        call level_address
        push hl
        call wanted_address
        ex de,hl
        pop hl
        ld a,#WANTED + 4
        sub d
        ld b,a
        cp #4
        ld a,#(LAST_ROW + 1) / 4
        adc a,#0
        LD_IXL_A
none_showing:
        ld a,(hl)
        or a
        jr nz,block_begins
to_none:
        STORE_TILE none_showing
        ld a,(hl)               ; most of a city is empty, so try four cells at once
        or a
        jr nz,block_begins
        .rept 3
        inc l
        or (hl)
        .endm
        jr nz,1$
        .rept 3
        ld (de),a
        inc d
        .endm
        ld b,#1
        jp to_none
1$:     dec l
        dec l
        dec l
        xor a
        jp to_none
block_begins:
        ld c,a
        ld a,#TILE_NONE_TOP
to_top:
        STORE_TILE top_showing
top_showing:
        ld a,(hl)
        cp c
        jr c,1$
        ld c,a
        ld a,#TILE_UPPER_TOP
        jp to_top
1$:     ld a,#TILE_UPPER_UPPER
to_upper:
        STORE_TILE upper_showing
upper_showing:
        ld a,(hl)
        cp c
        jr c,1$
        ld c,a
        ld a,#TILE_LOWER_TOP
        jp to_top
1$:     ld a,#TILE_LOWER_LOWER
to_lower:
        STORE_TILE lower_showing
lower_showing:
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

; A = `top` if the place at HL is no lower than A, and otherwise `other`.
        .macro CHOOSE_TILE top, other
        dec a
        cp (hl)
        ld a,#top
        jr c,store_in_row
        ld a,#other
        jr store_in_row
        .endm

; Fills in WANTED for the cells of row D, each from its four places: C, B, A and the one at HL.
classify_row::
        ld e,#1
        call wanted_address
        push hl
        dec d
        dec d
        dec d
        call level_address
        pop de
        ld a,#LAST_COLUMN
        LD_IXL_A
next_in_row:
        ld c,(hl)
        inc l
        ld b,(hl)
        inc l
        ld a,(hl)
        inc l
        cp b
        jr c,second_is_higher
        cp c
        jr c,first_ends
        or a
        jr nz,third_is_highest
        or (hl)
        jr nz,block_in_row
store_in_row:
        ld (de),a
        inc e
        dec l
        dec l
        dec l
        LEVELS_RIGHT
        DEC_IXL
        jp nz,next_in_row
        ret
block_in_row:
        ld a,#TILE_NONE_TOP
        jr store_in_row
third_is_highest:
        CHOOSE_TILE TILE_UPPER_TOP, TILE_UPPER_UPPER
first_ends:
        or a
        jr z,1$
        CHOOSE_TILE TILE_BOTTOM_TOP, TILE_BOTTOM_UPPER
1$:     inc a
        CHOOSE_TILE TILE_BOTTOM_TOP, TILE_BOTTOM_NONE
second_is_higher:
        ld a,b
        cp c
        jr c,1$
        CHOOSE_TILE TILE_LOWER_TOP, TILE_LOWER_LOWER
1$:     CHOOSE_TILE TILE_BOTTOM_TOP, TILE_BOTTOM_LOWER
