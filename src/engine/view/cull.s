; SPDX-License-Identifier: 0BSD
; Finds the highest block at each place. Those of one column lie along a diagonal of the city, which
; is read going away from the eye.
        .include "view/view.inc"

PLACES_IN_COLUMN = 16
UPPER_HEIGHTS = CITY_HEIGHT - 1

OP_INC_D = 0x14
OP_INC_E = 0x1C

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
        ld c,a
        or #OP_INC_E
        ld l,a
        xor #OP_INC_E ^ OP_INC_D ; a row runs at right angles to it
        ld (step_in_row + 1),a
        ld a,c
        dec a
        ld (x_edge + 1),a
        ld a,d
        rlca
        and #1
        ld c,a
        or #OP_INC_D
        ld h,a
        xor #OP_INC_E ^ OP_INC_D ^ 1
        ld (step_in_row),a
        ld a,c
        dec a
        ld (y_edge + 1),a
        ld (step_outside),hl
        ld (step_near_edge),hl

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
        ld e,#LAST_COLUMN
3$:     push de
        call find_column
        call find_blocks
        pop de
        dec e
        jp p,3$
        ret

; Readies the other registers for the column E: HL and DE are the two copies of its first place.
; Returns its last place in DE.
find_column:
        ld a,e
        and #1
        ld d,a
        call level_address
        push hl
        exx
        pop hl
        ld d,h
        ld e,l
        LEVELS_RIGHT
        ld a,l
        ld (first_place + 1),a
        neg
        add a,e
        ld (other_copy + 1),a
        exx
        ld a,d
        add a,#2 * (PLACES_IN_COLUMN - 1)
        ld d,a
        ret

; Fills in LEVELS for the places of column E.
cull_column::
        call find_column
        exx
        xor a
        ld b,#PLACES_IN_COLUMN / 2
1$:     .rept 2
        ld (hl),a
        ld (de),a
        inc l
        inc l
        inc e
        inc e
        .endm
        djnz 1$
        exx

; Writes the places that have a block. B counts the cells to go, and C has the heights of this one
; that are below the view or behind a nearer block.
find_blocks:
        call top_cell
        ld b,#PLACES_IN_COLUMN + UPPER_HEIGHTS
        ld c,#COLUMN_BLOCK_BITS >> 1
1$:     ld a,d
        and e
        jp m,in_city
step_outside = .
        inc e
        inc d
        srl c
        djnz 1$
        ret
in_city:
        ld a,e
x_edge: xor #0                  ; leaves the steps to the city's edge
        and #0x7F
        ld l,a
        ld a,d
y_edge: xor #0
        and #0x7F
        cp l
        jr c,1$
        ld a,l
1$:     sub b
        cpl
        jr c,2$
        xor a
2$:     ld (cells_beyond + 1),a
        neg
        add a,b
        ld b,a
        CITY_ADDRESS
line_stride:
        ld de,#0
next_cell:
        ld a,(hl)
        add hl,de
        and #COLUMN_BLOCK_BITS
        or c
        xor c
        jr nz,blocks_show
cell_done:
        srl c
        jr z,2$
        djnz next_cell
        ret
1$:     ld a,(hl)               ; while nothing is hidden
        add hl,de
        and #COLUMN_BLOCK_BITS
        jr nz,blocks_show
2$:     djnz 1$
        ret

blocks_show:
        exx
        ld c,a
        exx
        or c
        ld c,a
        ld a,b
        exx
cells_beyond:
        add a,#0
        ld b,a
        ld a,c
        and #0x0F
        ld a,#0
        jr nz,next_level
        ld a,c                  ; in a crowded city, only the highest blocks show
        .rept 4
        rrca
        .endm
        ld c,a
        ld a,#4
next_level:
        inc a
        srl c
        jr nc,next_level
        ld l,a
        ex af,af'
        ld a,b
        sub l
        jr c,above_view
        add a,a
first_place:
        add a,#0
        ld l,a
other_copy:
        add a,#0
        ld e,a
        ex af,af'
        ld (hl),a
        ld (de),a
        jr nz,next_level
above_view:
        exx
        jp cell_done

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
        .irp level,6,5,4,3,2
        ld a,#level
        bit level - 1,(hl)
        ret nz
        add hl,bc
        .endm
        ld a,(hl)
        and #1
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
        ld b,#CITY_HEIGHT
        ld c,#1 << UPPER_HEIGHTS
1$:     ld a,d
        and e
        jp p,2$
        CITY_ADDRESS
        ld a,(hl)
        and c
        jr nz,3$
2$:
step_near_edge = .
        inc e
        inc d
        srl c
        djnz 1$
3$:     ld a,b
        pop de
        ret

; Fills in LEVELS for the places of row D.
cull_row::
        ld a,d
        and #1
        ld e,a
        call level_address
        push hl
        ld a,#PLACES_IN_COLUMN  ; a row has as many, or one fewer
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
