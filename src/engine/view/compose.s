; SPDX-License-Identifier: 0BSD
; Builds, off screen, each cell that a figure covers. A triangle shows the figure unless one of its
; three places has a block that is drawn later.
        .include "view/view.inc"

DRAWN = 0                       ; in place of a figure's frame
LAST_LINE = 3 * 4 + 1           ; from a cell's first mask in a frame to its last ink

; From a line's ink at HL and its byte at DE to the next line's mask and byte.
        .macro NEXT_LINE
        inc e
        inc l
        inc l
        inc l
        .endm

        .area _CODE

; Draws this tick's figures into buffers, by height and then by row, and lists the cells. IX is
; left at the end of that list.
compose_figures::
        call page_frames
        ld a,(lists_page)
        ld h,a
        ld l,#FIRST_BUFFER
        push hl
        pop ix
next_figure:
        ld a,(lists_page)
        ld h,a
        ld l,#FIGURES - 1
        ld bc,#0xFF00           ; the least key so far, and where that figure's frame is
1$:     inc l
        ld d,(hl)
        inc l
        ld a,(hl)
        inc a
        jr z,2$
        inc l
        ld a,(hl)
        or a
        jr z,1$
        ld a,b
        cp d
        jr c,1$
        ld b,d
        ld c,l
        jr 1$
2$:     or c
        jp z,page_city

        ld l,c
        ld a,(hl)
        ld (hl),#DRAWN
        dec l
        ld e,(hl)
        call take_figure
        push bc
        push de
        call hidden_triangles
        call nz,compose_half
        pop de
        pop bc
        exx
        set 1,l
        exx
        inc e
        call hidden_triangles
        call nz,compose_half
        jr next_figure

; From the frame A and B = 32 height + row, to HL' at the frame, D the row and C the level.
take_figure::
        exx
        call frame_address
        exx
        ld a,b
        and #LAST_ROW
        ld d,a
        xor b
        rlca
        rlca
        rlca
        inc a
        ld c,a
        ret

; B = which of the five triangles down from DE hide a figure of level C. If the column is not on
; the screen, B is 0 and Z is set. Changes A and HL.
hidden_triangles::
        ld b,#0
        ld a,e
        or a
        ret z
        cp #LAST_COLUMN + 1
        ret z
        call level_address
        dec l
        dec l
        dec l
        ld a,c
        .rept 4                 ; up to its own row, a block must be higher to hide it
        cp (hl)
        rl b
        inc l
        .endm
        dec a
        .rept 3
        cp (hl)
        rl b
        inc l
        .endm
        ld a,b
        add a,a
        or b
        add a,a
        or b
        add a,a
        and #ALL_HIDDEN
        ld b,a
        or c
        ret

; Draws the half of a frame at HL' over the four cells down from DE, but for the triangles in B.
; Keeps HL'.
compose_half::
        ld c,d
        call wanted_address
        push hl
        call shown_address
        pop de
next_cell:
        ld a,c
        sub #FIRST_ROW
        cp #LAST_ROW + 1 - FIRST_ROW
        jr nc,skip_cell
        ld a,b
        cp #UPPER_HIDDEN + LOWER_HIDDEN
        jr c,compose_cell
skip_cell:
        exx
        ld a,l
        add a,#LAST_LINE
        ld l,a
cell_done:                      ; HL is at the ink of the cell's last line
        ld a,l
        add a,#3
        ld l,a
        and #0x30
        jr z,half_done
        exx
        inc c
        sla b
        WANTED_DOWN
        SHOWN_DOWN
        jp next_cell
half_done:
        ld a,l
        sub #64
        ld l,a
        exx
        ret

; DE' = the buffer whose mark is A, and the registers are exchanged.
        .macro TO_BUFFER
        exx
        add a,a
        add a,a
        ld e,a
        ld d,#BUFFERS
        .endm

; Draws four lines from HL' into the buffer of the cell at HL in SHOWN and DE in WANTED. A cell
; that has none gets the next, if any is left.
compose_cell:
        ld a,(hl)
        or a
        jp m,has_buffer
        LD_A_IXL
        cp #FIRST_BUFFER + BUFFER_COUNT
        jr z,skip_cell
        ld (hl),a
        ld CELL_LOW(ix),l
        ld CELL_HIGH(ix),h
        TO_BUFFER
        exx
        ld a,h
        xor l
        rrca
        and #ODD_TILE
        ex de,hl
        or (hl)
        ex de,hl
        ld CELL_TILE(ix),a
        INC_IXL
        exx
        ld c,a
        ld b,#TILES             ; a tile's bytes are the operands of its code
        exx
        ld a,b
        and #UPPER_HIDDEN + LOWER_HIDDEN
        exx
        ld a,c
        jr nz,fill_from_tile
        add a,a
        jr z,over_blank
        .irp line,0,1,2,3
        inc c
        ld a,(bc)
        and (hl)
        inc l
        or (hl)
        ld (de),a
        .ifne line - 3
        inc c
        inc c
        NEXT_LINE
        .endif
        .endm
        jp cell_done

over_blank:
        .irp line,0,1,2,3
        inc l
        ld a,(hl)
        ld (de),a
        .ifne line - 3
        NEXT_LINE
        .endif
        .endm
        jp cell_done

fill_from_tile:
        add a,a
        jr nz,1$
        ld bc,#blank_operands - 1
1$:     .rept 4
        inc bc
        ld a,(bc)
        ld (de),a
        inc e
        inc bc
        inc bc
        .endm
        exx
        ld a,(hl)
has_buffer:
        TO_BUFFER
        exx
        ld a,b
        and #UPPER_HIDDEN + LOWER_HIDDEN
        jr nz,one_triangle
        exx
        ld b,#3
1$:     ld a,(de)
        and (hl)
        inc l
        or (hl)
        ld (de),a
        NEXT_LINE
        djnz 1$
        ld a,(de)
        and (hl)
        inc l
        or (hl)
        ld (de),a
        jp cell_done

one_triangle:
        rla
        sbc a,a
        ld (shown_side + 1),a
        ld a,h
        xor l
        rra
        exx
        ld bc,#upper_triangles
        jr nc,next_line
        ld bc,#upper_triangles + 4
next_line:
        ld a,(bc)
        inc bc
shown_side:
        xor #0
        ld (shown_bits + 1),a
        ld a,(de)
        and (hl)
        inc l
        or (hl)
        ex de,hl
        xor (hl)
shown_bits:
        and #0
        xor (hl)
        ex de,hl
        ld (de),a
        inc e
        ld a,e
        and #3
        jp z,cell_done
        inc l
        inc l
        inc l
        jp next_line

blank_operands:
        .db 0, 0, 0, 0, 0, 0, 0, 0, 0, 0

upper_triangles:                ; of an even cell, and of an odd one
        .db 0xFE, 0xF8, 0xE0, 0x80
        .db 0x7F, 0x1F, 0x07, 0x01
