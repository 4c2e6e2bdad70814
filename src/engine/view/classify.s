; SPDX-License-Identifier: 0BSD
; Chooses each cell's pair. A cell's lower triangle, which the next cell's upper one continues,
; shows the highest of the three places that end with its row. The later row wins a tie.
;
; With colour a pair has the level of its middle triangle, or of the block in front of a side's foot.
        .include "view/pairs.inc"

        .area _CODE

; Fills in WANTED for A columns from E. It may run on into the rows outside the view.
classify_columns::
        push af
        ld d,#FIRST_ROW - 1
        call level_address
        push hl
        dec d
        call wanted_address
        ex de,hl
        pop hl
        pop af
1$:     push af
        push hl
        push de
        ld a,#WANTED + 4
        sub d
        ld b,a
        cp #2
        ld a,#(LAST_ROW + 1) / 4
        adc a,#0
        LD_IXL_A
        xor a
        ex af,af'
        call lower_showing      ; which takes nothing for granted
        pop de
        pop hl
        inc e
        LEVELS_RIGHT
        pop af
        dec a
        jr nz,1$
        ret

; This is a state machine that goes down from HL in LEVELS and DE in WANTED, which is a row behind.
; Its state is what the last triangle showed, and C is that block's level. A' is what the triangle
; before adds to the next pair. B counts the rows to the end of WANTED's pages, and IXL those ends.

        .macro NEXT_ROWS
        DEC_IXL
        ret z
        ld d,#WANTED
        ld a,e
        add a,#32
        ld e,a
        .endm

        .macro GO_DOWN state
        inc l
        inc d
        djnz state
        NEXT_ROWS
        ld b,#4
        .endm

        .macro ADD_LEVEL
        .if WITH_COLOUR
        add a,c
        .endif
        .endm

        .macro ADD_LEVEL_ON_DARK name
        .if WITH_COLOUR
name:   nop
        .endif
        .endm

; Stores the pair that ends as `pair` does.
        .macro STORE_ENDING pair
        ex af,af'
        add a,#pair
        ADD_LEVEL
        ld (de),a
        .endm

top_after_top:
        STORE_ENDING PAIR_GTT
        ld a,#PAIR_TTU - PAIR_GTU
        ld c,(hl)
        jp to_top
top_after_upper:
        STORE_ENDING PAIR_TUT
        ld a,#PAIR_UTU - PAIR_GTU
        ld c,(hl)
        jp to_top

ground_showing:
        xor a
1$:     or (hl)
        jr nz,top_after_ground
        ld (de),a
        inc l
        inc d
        djnz 1$
2$:     DEC_IXL                 ; most of a city is bare
        ret z
3$:     ld d,#WANTED
        ld a,e
        add a,#32
        ld e,a
        xor a
        .rept 3
        or (hl)
        jr nz,4$
        ld (de),a
        inc l
        inc d
        .endm
        or (hl)
        jr nz,4$
        ld (de),a
        inc l
        DEC_IXL
        jp nz,3$
        ret
4$:     ld a,#WANTED + 4
        sub d
        ld b,a
top_after_ground:
        ld a,#PAIR_GGT
block_begins:
        ld c,(hl)
        ADD_LEVEL_ON_DARK above_block
        ld (de),a
        xor a
to_top:
        ex af,af'
        GO_DOWN top_showing
top_showing:
        ld a,(hl)
        cp c
        jr nc,top_after_top
        STORE_ENDING PAIR_GTU
        xor a
to_upper:
        ex af,af'
        GO_DOWN upper_showing
upper_showing:
        ld a,(hl)
        cp c
        jr nc,top_after_upper
        STORE_ENDING PAIR_TUL
        xor a
to_lower:
        ex af,af'
        GO_DOWN lower_showing
lower_showing:
        dec l                   ; the block ends here, and uncovers the two places after it
        ld a,(hl)
        dec l
        ld c,(hl)
        inc l
        inc l
        cp c
        jr c,first_is_higher
        ld c,a
        ld a,(hl)
        cp c
        jr c,upper_after_lower
        or a
        jr nz,top_after_lower
        .if WITH_COLOUR
        dec l
        dec l
        dec l
        ld c,(hl)
        inc l
        inc l
        inc l
        .endif
        STORE_ENDING PAIR_ULG
        GO_DOWN foot_showing
foot_showing:                   ; the ground, below a block
        ld a,(hl)
        or a
        ld a,#PAIR_LGT
        jr nz,block_begins
        ld a,#PAIR_LGG
        ADD_LEVEL_ON_DARK below_block
        ld (de),a
        GO_DOWN 1$
1$:     jp ground_showing

first_is_higher:
        ld a,(hl)
        cp c
        jr nc,top_after_lower
        STORE_ENDING PAIR_ULL
        ld a,#PAIR_LLG - PAIR_ULG
        jp to_lower
upper_after_lower:
        STORE_ENDING PAIR_ULU
        ld a,#PAIR_LUL - PAIR_TUL
        jp to_upper
top_after_lower:
        ld c,a
        STORE_ENDING PAIR_ULT
        ld a,#PAIR_LTU - PAIR_GTU
        jp to_top

TWO_ROWS_DOWN = 0x2C2C          ; INC L, twice

        .macro TO_MIDDLE_BY rows
        .if WITH_COLOUR
        ld a,#rows
        ld (to_middle + 1),a
        .endif
        .endm

; These fill in WANTED for its first row and its last. Each pair has two triangles in common with
; the one in the next row in, so only the third is looked for.
classify_first_row::
        ld hl,#TWO_ROWS_DOWN
        ld (to_last_place),hl
        ld hl,#0
        ld (to_outer_place),hl
        TO_MIDDLE_BY FIRST_ROW
        ld b,#>even_records
        ld c,#UPPER_TILE
        ld de,#FIRST_ROW * 256 + FIRST_ROW + 1
        xor a
        jr classify_row
classify_last_row::
        ld hl,#0
        ld (to_last_place),hl
        ld hl,#TWO_ROWS_DOWN
        ld (to_outer_place),hl
        TO_MIDDLE_BY -1
        ld b,#>odd_records
        ld c,#LOWER_TILE
        ld de,#(LAST_ROW - 1) * 256 + LAST_ROW - 2
        ld a,#LAST_ROW
; Row D from row E and the places of row A. In the records of the page B, the tile that the two
; rows have in common is at C.
classify_row:
        push de
        ld d,a
        ld e,#1
        call level_address
        ex (sp),hl
        push hl
        ld d,h
        call wanted_address
        ex (sp),hl
        ld d,l
        call wanted_address
        push hl
        ld h,b
        exx
        pop bc
        pop de
        pop hl
        ld ix,#LAST_COLUMN
next_in_row:
        ld a,(bc)
        or (hl)
        jr nz,not_bare
store_in_row:
        ld (de),a
        inc c
        inc e
        LEVELS_RIGHT
        DEC_IXL
        jp nz,next_in_row
        ret
not_bare:
        ld a,(bc)
        PAIR_ALONE
        exx
        add a,c
        ld l,a
        ld l,(hl)
        exx
to_last_place:
        .dw 0
        ld a,(hl)
        dec l
        cp (hl)
        jr nc,1$
        ld a,(hl)
        dec l
        cp (hl)
        ld a,#RECORDS_END + KIND_U
        jr 2$
1$:     dec l
        cp (hl)
        inc a                   ; these two keep the carry
        dec a
        ld a,#RECORDS_END + KIND_G
        jr z,2$
        inc a
2$:     jr nc,to_outer_place
        ld a,#RECORDS_END + KIND_L
to_outer_place:
        .dw 0
        exx
        add a,l
        ld l,a
        ld a,(hl)
        exx
        .if WITH_COLOUR
        call add_level
        .endif
        jp store_in_row

        .if WITH_COLOUR
; Adds to the pair A the level that the state machine would. Keeps the other registers.
add_level:
        cp #PAIR_ULG
        ret c
        push hl
        push bc
        ld c,a
to_middle:
        ld a,#0
        add a,l
        ld l,a
        ld a,c
        cp #PAIR_TUL
        jr nc,1$
        and #~RECORD_SIZE
        cp #PAIR_ULG
        jr z,1$
        dec l
        or a
        jr z,1$
        inc l
        inc l
1$:     ld a,(hl)
        .rept 2
        dec l
        cp (hl)
        jr nc,.+3
        ld a,(hl)
        .endm
        add a,c
        pop bc
        pop hl
        ret

; Dark ground, for which A is FF, hides the colour of a character. So there even a corner of a block
; gives it that block's. Changes C.
aim_colours::
        ld c,a
        and #OP_ADD_C
        ld (above_block),a
        ld (below_block),a
        ld a,c
        and #PAIR_ULG ^ PAIR_LGG
        xor #PAIR_ULG
        ld (add_level + 1),a
        ret
        .endif
