; SPDX-License-Identifier: 0BSD
; Paints the marked cells. Those of a column go as tiles into a strip, the figures over them, and the
; strip to the screen. A triangle shows a figure unless one of its three places has a block that is
; drawn later.
        .include "view/figures.inc"

RIGHT_HALF = 2                  ; a line of a frame is a mask and an ink for each half
LINE_SIZE = 4

        .area _CODE

; Paints the strips that are made, and then any columns that there was no room for.
paint_figures::
        call write_strips
        call compose_figures
        ld a,(strips_end)
        or a
        jr nz,paint_figures
        ret

; Makes strips of the marked columns. With carry if there is no room for them all.
compose_figures::
        call page_frames
next_column:
        ld hl,#LISTS * 256 + MARKED_COLUMNS
        ld a,(marked_end)
        cp l
        jr nz,1$
        ld a,#MARKED_COLUMNS
        ld (marked_end),a
        ld (next_column + 1),a
        call page_city
        or a
        ret

1$:     ld a,(hl)
        ld e,a
        LD_IXL_A
        add a,#<MARKS + (1 << FIRST_MARK_BIT)
        ld l,a
        ld h,#>MARKS
        ld a,(hl)
        ld d,a
        ld (first_row + 1),a
        res FIRST_MARK_BIT,l
        ld a,(hl)
        sub d
        ld b,a
        ld (row_count + 1),a
        call take_strip
        jr nc,2$
        call page_city
        scf
        ret

2$:     ld (strip + 1),a
        ld (hl),#0
        ld hl,#next_column + 1
        inc (hl)
        push de
        call read_strip
        pop de
        ld d,#-3                ; the first place that a figure in row 0 must look at
        call level_address
        ld (column_levels + 1),hl
        xor a
        ld (any_hidden + 1),a
        ld a,e
        add a,#HEADS
        ld l,a
        ld h,#LISTS
        ld d,(hl)
        inc l
        ld e,(hl)
        ld c,#RIGHT_HALF
; Two lists have halves in a column. D goes along that of the halves C, and E along the other.
next_half:
        ld a,e
        or a
        jr z,2$
        inc d
        dec d
        jr z,1$
        ld l,d
        ld a,(hl)
        ld l,e
        cp (hl)
        jr c,3$
1$:     ld a,d
        ld d,e
        ld e,a
        ld a,c
        xor #RIGHT_HALF
        ld c,a
        jr 3$
2$:     or d
        jr z,column_done
3$:     ld l,d
        ld b,(hl)
        push hl
skip_slot:
        inc l
        ld d,(hl)
        ld l,d
        ld a,(hl)
        cp b
        jr z,same_place
draw_half:
        ld a,c
        exx
        pop hl
        ld c,a
        call take_half
        jr z,1$
        ld (any_hidden + 1),a
        cp #ALL_HIDDEN
        jr z,2$
1$:     ld a,e
        call frame_address
        call compose_half
2$:     exx
        jr next_half

same_place:
        .if WITH_CHASERS
        IS_OWN_LEVEL
        jr nz,draw_half
        .endif
        inc d
        dec d
        jr nz,skip_slot         ; a later object takes over the place of an earlier one
        jr draw_half

column_done:
any_hidden:
        or #0
        call nz,outline_people
        jp next_column

; For the slot at HL in this column: D = its row, E = its frame, and A and B = which of its five
; triangles are hidden, with Z if none is. Keeps C.
take_half::
        ld b,(hl)
        TO_LOOK
        inc l
        ld e,(hl)
        ld a,b
        and #LAST_ROW
        ld d,a
column_levels:
        ld hl,#0
        add a,l
        ld l,a
        ld a,b
        xor d
        rlca
        rlca
        rlca
        inc a
        .rept 4                 ; up to its own row, a block must be higher to hide it
        cp (hl)
        rl b
        inc l
        .endm
        dec a
        .rept 2
        cp (hl)
        rl b
        inc l
        .endm
        cp (hl)
        ld a,b
        adc a,a
        ld b,a
        add a,a
        or b
        add a,a
        or b
        add a,a
        and #ALL_HIDDEN
        ld b,a
        ret

; Draws the half C of the frame at HL into the strip from the row D, but for the triangles in B.
compose_half::
        ld a,l
        or c
        ld l,a
        ld c,#FIGURE_ROWS
        ld a,d
first_row:
        sub #0
        jr c,above_strip
in_strip:
        ld d,a
        add a,a
        add a,a
strip:  add a,#0
        ld e,a
row_count:
        ld a,#0
        sub d
        ld d,#BUFFERS
        ret c
        cp c
        jr nc,next_cell
        or a
        ret z
        ld c,a
next_cell:
        ld a,b
        and #UPPER_HIDDEN + LOWER_HIDDEN
        jr nz,hidden_cell
        .rept 4
        ld a,(de)
        and (hl)
        inc l
        or (hl)
        ld (de),a
        inc e
        inc l
        inc l
        inc l
        .endm
cell_done:
        sla b
        dec c
        jp nz,next_cell
        ret

above_strip:
        dec c
        ret z
        sla b
        ld de,#4 * LINE_SIZE
        add hl,de
        inc a
        jr nz,above_strip
        jr in_strip

hidden_cell:
        jp po,one_triangle
        ld a,l
        add a,#4 * LINE_SIZE
        ld l,a
        ld a,e
        add a,#4
        ld e,a
        jr cell_done

; A figure's first cell is even, and so is every other one across and down.
one_triangle:
        push bc
        rla
        sbc a,a
        ld (shown_side + 1),a
        ld a,l
        and #4 * LINE_SIZE + RIGHT_HALF
        ld iy,#upper_triangles
        jp pe,1$
        ld iy,#upper_triangles + 4
1$:     ld b,#4
next_line:
        ld a,(iy)
        inc iy
shown_side:
        xor #0
        ld (shown_bits + 1),a
        ld a,(de)
        ld c,a
        and (hl)
        inc l
        or (hl)
        xor c
shown_bits:
        and #0
        xor c
        ld (de),a
        inc e
        inc l
        inc l
        inc l
        djnz next_line
        pop bc
        jr cell_done

upper_triangles:                ; of an even cell, and of an odd one
        .db 0xFE, 0xF8, 0xE0, 0x80
        .db 0x7F, 0x1F, 0x07, 0x01
