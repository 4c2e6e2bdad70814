; SPDX-License-Identifier: 0BSD
; Finds the highest block at each place. Those of one column lie along a diagonal of the city, which
; is read going away from the eye.
        .include "view/view.inc"

PLACES_IN_COLUMN = 16
PLACES_IN_ROW = 16              ; or one fewer, if it is odd
UPPER_HEIGHTS = CITY_HEIGHT - 1

        .area _CODE

; From D = y, E = x to the address of that cell of the city, in HL. Changes A.
        .macro CITY_ADDRESS
        ld a,e
        add a,a
        ld h,d
        sra h
        rra
        ld l,a
        .endm

; Sets this file's operands for the diagonal of the view in use.
aim_diagonal::
        ld de,#0xFF01
        call from_view
        ld a,e                  ; 1 or -1
        rlca
        and #1
        or #OP_INC_D            ; a row runs at right angles to it
        ld h,a
        ld a,d
        rlca
        and #1
        xor #OP_INC_E | 1
        ld l,a
        ld (step_to_column),hl
        ld (step_in_row),hl
        ld a,e
        and #OP_SUB_L - OP_ADD_L
        or #OP_ADD_L
        ld (x_to_edge),a
        ld a,d
        and #OP_SUB_L - OP_ADD_L
        or #OP_ADD_L
        ld (y_to_edge),a
        ld a,e
        dec a
        srl a
        ld (x_way + 1),a
        ld a,d
        dec a
        srl a
        ld (y_way + 1),a

        ld a,e
        add a,a
        add a,a
        add a,e
        ld (ground_x + 1),a
        ld a,d
        add a,a
        add a,a
        add a,d
        ld (ground_y + 1),a

        ld h,d
        sra h
        ld a,e
        add a,#128
        ld l,a
        ld (line_stride + 1),hl
        ld (place_stride + 1),hl
        ret

; From a place to the cell that has it at the greatest height, as D = y, E = x. Changes A and HL.
top_cell:
        ld hl,(origin_uv)
        ld a,e
        add a,#2 * UPPER_HEIGHTS
        add a,d
        rra
        ld d,a
        neg
        add a,e
        add a,l
        ld e,a
        ld a,d
        add a,h
        ld d,a
        jp from_view

; Fills in all of LEVELS. An interrupt meanwhile may spoil the end of WANTED.
cull_view::
        ld (1$ + 1),sp
        ld sp,#(LEVELS + 4) * 256
        ld hl,#0
        ld b,#32
2$:     .rept 16
        push hl
        .endm
        djnz 2$
1$:     ld sp,#0
        ld e,#0
        ld ix,#PLACES_IN_ROW * 256
        call find_in_columns
        ld e,#1
        ld ix,#(PLACES_IN_ROW - 1) * 256
        jr find_in_columns

; Fills in LEVELS for the places of column E.
cull_column::
        ld a,e
        and #1
        ld d,a
        call level_address
        ld b,h
        ld c,l
        LEVELS_RIGHT
        ld d,#PLACES_IN_COLUMN / 4
        xor a
1$:     .rept 4
        ld (hl),a
        ld (bc),a
        inc l
        inc l
        inc c
        inc c
        .endm
        dec d
        jr nz,1$
        ld ix,#0x0100

; Writes the places that have a block, in IXH columns from E, which are two apart. In the other
; registers, B and D are the pages of a place's two copies.
find_in_columns:
        ld a,e
        and #1
        ld d,a
        call level_address
        push hl
        ld a,d
        add a,#2 * (PLACES_IN_COLUMN - 1)
        ld d,a
        call top_cell
        exx
        pop hl
next_column:
        ld d,h
        ld e,l
        LEVELS_RIGHT
        ld b,h
        ld a,l
        sub e
        ld (other_copy + 1),a
        ld a,e
        ld (first_place + 1),a
        push hl
        ld h,#>lowest_levels
        exx
        push de
        ld bc,#(PLACES_IN_COLUMN + UPPER_HEIGHTS) * 256 + (COLUMN_BLOCK_BITS >> 1)
        call clip_line
        call c,find_blocks
        pop de
step_to_column:
        inc e
        inc d
        exx
        pop hl
        DEC_IXH
        ret z
        LEVELS_RIGHT
        jp next_column

; Of the B cells along the diagonal from D = y, E = x, leaves those in the city: with carry there
; are B from HL, and cells_beyond more past its edge. C is shifted down for each one before it.
clip_line:
        ld a,e
x_way:  xor #0                  ; now both count up, and the city is from 80
        ld l,a
        ld a,d
y_way:  xor #0
        cp l
        jr nc,1$
        ld h,l
        ld l,a
        ld a,h
1$:     add a,b
        jr c,2$
        xor a
2$:     ld (cells_beyond + 1),a
        sub b
        neg
        ld b,a
        bit 7,l
        jr nz,in_city
        add a,l
        sub #0x81
        ccf
        ret nc
        inc a
        ld b,a
        ld a,#0x80
        sub l
        ld l,a
        ld a,e
x_to_edge:
        add a,l
        ld e,a
        ld a,d
y_to_edge:
        add a,l
        ld d,a
        ld a,l
        cp #CITY_HEIGHT
        jr c,1$
        ld c,#0
        jr in_city
1$:     srl c
        dec l
        jr nz,1$
in_city:
        CITY_ADDRESS
line_stride:
        ld de,#0
        scf
        ret

blocks_show:
        exx
        ld l,a
        exx
        or c
first_blocks:
        ld c,a
        ld a,b
        exx
cells_beyond:
        add a,#0
        LD_IXL_A
next_block:
        sub (hl)
        jr c,above_view
        add a,a
first_place:
        add a,#0
        ld e,a
other_copy:
        add a,#0
        ld c,a
        ld a,(hl)
        ld (bc),a
        ld (de),a
        ld a,l
        dec a
        and l
        ld l,a
        LD_A_IXL
        jr nz,next_block
above_view:
        exx
cell_done:
        srl c
        jr z,all_show
        dec b
        ret z
; C has the heights of this cell that are below the view or behind a nearer block.
find_blocks:
        ld a,(hl)
        add hl,de
        and #COLUMN_BLOCK_BITS
        or c
        xor c
        jp z,cell_done
        jp blocks_show

all_show:
        ld c,#COLUMN_BLOCK_BITS
1$:     .rept 4
        dec b
        ret z
        ld a,(hl)
        add hl,de
        and c
        jr nz,2$
        .endm
        jp 1$
2$:     exx
        ld l,a
        exx
        jp first_blocks

; A = the level of the place DE. Changes BC, DE and HL.
place_level::
        call top_cell
; The same for the place of the cell D = y, E = x at the greatest height. Keeps DE.
cell_level:
        ld a,e
ground_x:
        add a,#0
        ld l,a
        ld a,d
ground_y:
        add a,#0
        ld h,a
        and l
        and d
        and e
        jp p,near_edge
        CITY_ADDRESS
place_stride:
        ld bc,#0
        ld a,#CITY_HEIGHT
        .irp height,5,4,3,2,1
        bit height,(hl)
        ret nz
        add hl,bc
        dec a
        .endm
        and (hl)
        ret
near_edge:
        ld a,h
        or d
        ld h,a
        ld a,l
        or e
        and h
        and #0x80
        ret z                   ; wholly beyond one edge
        push de
        ld bc,#CITY_HEIGHT * 256 + (1 << UPPER_HEIGHTS)
        call clip_line
        jr nc,2$
1$:     ld a,(hl)
        and c
        jr nz,3$
        add hl,de
        srl c
        djnz 1$
2$:     pop de
        xor a
        ret
3$:     pop de
        ld a,(cells_beyond + 1)
        add a,b
        ret

; Fills in LEVELS for the places of row D.
cull_row::
        ld a,d
        and #1
        ld e,a
        call level_address
        push hl
        ld a,#PLACES_IN_ROW
        sub e
        exx
        pop hl
        ld b,a
        exx
        call top_cell
        exx
next_place:
        exx
        call cell_level
step_in_row:
        inc e
        inc d
        exx
        ld c,a
        ld (hl),c
        LEVELS_RIGHT
        ld (hl),c
        LEVELS_RIGHT
        djnz next_place
        ret
