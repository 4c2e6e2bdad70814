; SPDX-License-Identifier: 0BSD
; Finds the highest block at each place. Those of one column lie along a diagonal of the city.
        .include "view/view.inc"

; A column's levels, bottom first, up to the end of a page. Five bytes on each side get spoilt.
LINE = BUFFERS * 256 + 0xF0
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
        ld de,#0x01FF
        call from_view
        ld a,e                  ; 1 or -1
        rlca
        and #1
        ld c,a
        or #OP_INC_E
        ld (step_cell),a
        xor #OP_INC_E ^ OP_INC_D ^ 1 ; a row runs at right angles to it
        ld (step_in_row + 1),a
        ld a,c
        dec a
        ld (x_edge + 1),a
        ld a,d
        rlca
        and #1
        ld c,a
        or #OP_INC_D
        ld (step_cell + 1),a
        xor #OP_INC_E ^ OP_INC_D
        ld (step_in_row),a
        ld a,c
        dec a
        ld (y_edge + 1),a

        ld a,e
        add a,a
        add a,a
        add a,e
        ld (top_x + 1),a
        ld a,d
        add a,a
        add a,a
        add a,d
        ld (top_y + 1),a

        ld h,d
        sra h
        ld a,e
        add a,#128
        ld l,a
        ld (line_stride + 1),hl
        ld (place_stride + 1),hl
        ret

; From a place to the cell that has it at height 0, as D = y, E = x. Changes A and HL.
ground_cell:
        ld hl,(origin_uv)
        ld a,e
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

; Puts the blocks of the B cells from D = y, E = x into LINE, the last cell's highest at its start.
cull_line:
        ld a,d
        and e
        jp m,in_city
step_cell:
        inc e
        inc d
        djnz cull_line
        ret
in_city:
        ld a,e
x_edge: xor #0                  ; leaves the steps to the city's edge
        and #0x7F
        ld c,a
        ld a,d
y_edge: xor #0
        and #0x7F
        cp c
        jr c,1$
        ld a,c
1$:     inc a
        cp b
        jr c,2$
        ld a,b
2$:     ld c,a
        ld a,b
        sub c
        add a,#<(LINE - UPPER_HEIGHTS - 1)
        ld b,c
        ld c,a
        CITY_ADDRESS
line_stride:
        ld de,#0
next_cell:
        ld a,(hl)
        add hl,de
        and #COLUMN_BLOCK_BITS
        jr nz,1$
        djnz next_cell
        ret
1$:     ex af,af'
        ld a,b
        add a,c
        exx
        ld l,a
        ld h,#>LINE
        ex af,af'
        .irp level,1,2,3,4,5,6  ; a later cell's block is higher, so it may overwrite
        rrca
        jr nc,.+4
        ld (hl),#level
        inc l
        .endm
        exx
        djnz next_cell
        ret

; Fills in LEVELS for the places of column E.
cull_column::
        ld hl,#0
        .irp pair,0,2,4,6,8,10,12,14
        ld (LINE + pair),hl
        .endm
        ld a,e
        and #1
        ld d,a
        push de
        call ground_cell
        ld b,#PLACES_IN_COLUMN + UPPER_HEIGHTS
        call cull_line
        pop de
        ld a,d
        add a,#2 * (PLACES_IN_COLUMN - 1)
        ld d,a
        call level_address
        ld d,h
        ld e,l
        LEVELS_RIGHT
        ld bc,#LINE
1$:     .rept 4
        ld a,(bc)
        ld (de),a
        ld (hl),a
        dec e
        dec e
        dec l
        dec l
        inc c
        .endm
        jp nz,1$
        ret

; A = the level of the place DE. Changes every other register.
place_level::
        call ground_cell
; The same for the place of the cell D = y, E = x at height 0.
cell_level:
        ld a,e
top_x:  add a,#0
        ld l,a
        ld a,d
top_y:  add a,#0
        ld h,a
        and l
        and d
        and e
        jp p,near_edge
        CITY_ADDRESS
place_stride:
        ld de,#0
        xor a
        .irp height,0,1,2,3,4
        bit height,(hl)
        jr z,.+4
        ld a,#height + 1
        add hl,de
        .endm
        bit UPPER_HEIGHTS,(hl)
        ret z
        ld a,#UPPER_HEIGHTS + 1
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
        xor a
        ld (LINE),a
        ld b,#1 + UPPER_HEIGHTS
        call cull_line
        ld a,(LINE)
        ret

; Fills in LEVELS for the places of row D.
cull_row::
        ld a,d
        and #1
        ld e,a
        ld a,#PLACES_IN_COLUMN  ; a row has as many, or one fewer
        sub e
        LD_IXL_A
        call level_address
        push hl
        call ground_cell
next_place:
        push de
        call cell_level
        pop de
        pop hl
        ld c,a
        ld (hl),c
        LEVELS_RIGHT
        ld (hl),c
        LEVELS_RIGHT
        push hl
step_in_row:
        inc e
        inc d
        DEC_IXL
        jp nz,next_place
        pop hl
        ret
