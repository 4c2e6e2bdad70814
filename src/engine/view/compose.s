; SPDX-License-Identifier: 0BSD
; Builds, off screen, each cell that a figure covers. A triangle shows the figure unless one of its
; three places has a block that is drawn later.
        .include "view/view.inc"

UPPER_HIDDEN = 0x80
LOWER_HIDDEN = 0x40
DRAWN = 0                       ; in place of a figure's frame

        .area _CODE

; Draws this tick's figures into buffers, by height and then by row, and lists the cells.
compose_figures::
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
        jr nz,3$
        ld l,#CELLS_END
        LD_A_IXL
        ld (hl),a
        ret

3$:     ld l,c
        ld a,(hl)
        ld (hl),#DRAWN
        dec l
        ld e,(hl)
        exx
        ld l,#0                 ; the frame is 64 times its number from 8000
        srl a
        rr l
        scf
        rra
        rr l
        ld h,a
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
        push bc
        push de
        ld a,e
        or a
        call nz,compose_half
        pop de
        pop bc
        exx
        set 1,l
        exx
        inc e
        ld a,e
        cp #LAST_COLUMN + 1
        call nz,compose_half
        jr next_figure

; Draws the half of a frame at HL', of level C, over the four cells down from DE. Keeps HL'.
compose_half:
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
        ld b,a                  ; from bit 7, the five triangles that are hidden
        ld c,d
        call wanted_address
        push hl
        call shown_address
        pop de
next_cell:
        ld a,c
        sub #FIRST_ROW
        cp #LAST_ROW + 1 - FIRST_ROW
        jr nc,1$
        ld a,b
        cp #UPPER_HIDDEN + LOWER_HIDDEN
        call c,compose_cell
1$:     exx
        ld a,l
        add a,#16
        xor l
        and #0x30
        xor l
        ld l,a
        exx
        and #0x30
        ret z
        inc c
        sla b
        WANTED_DOWN
        SHOWN_DOWN
        jp next_cell

; Draws four lines from HL' into the buffer of the cell at HL in SHOWN and DE in WANTED.
compose_cell:
        ld a,(hl)
        or a
        call p,open_buffer
        add a,a
        add a,a
        exx
        ld e,a
        ld d,#BUFFERS
        push hl
        exx
        ld a,b
        and #UPPER_HIDDEN + LOWER_HIDDEN
        jr nz,one_triangle
        exx
        .rept 3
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
        ld a,(de)
        and (hl)
        inc l
        or (hl)
        ld (de),a
        pop hl
        exx
        ret

one_triangle:
        rla
        sbc a,a
        ld (shown_side + 1),a
        ld iy,#upper_triangles
        ld a,h
        xor l
        rra
        jr nc,1$
        ld iy,#upper_triangles + 4
1$:     exx
        ld b,#4
next_line:
        ld a,(iy)
shown_side:
        xor #0
        ld c,a
        ld a,(de)
        and (hl)
        inc l
        or (hl)
        ex de,hl
        xor (hl)
        and c
        xor (hl)
        ld (hl),a
        ex de,hl
        inc e
        inc l
        inc l
        inc l
        inc iy
        djnz next_line
        pop hl
        exx
        ret

upper_triangles:                ; of an even cell, and of an odd one
        .db 0xFE, 0xF8, 0xE0, 0x80
        .db 0x7F, 0x1F, 0x07, 0x01

; Gives the cell the next buffer, filled from its tile, and returns that buffer's mark in A. With
; none left it returns from its caller, and so the cell goes without the figure.
open_buffer:
        LD_A_IXL
        cp #FIRST_BUFFER + BUFFER_COUNT
        jr z,no_buffer
        ld CELL_LOW(ix),l
        ld CELL_HIGH(ix),h
        ld a,h
        xor l
        rrca
        and #ODD_TILE
        ex de,hl
        or (hl)
        ex de,hl
        ld CELL_TILE(ix),a
        exx
        ld c,a
        LD_A_IXL
        add a,a
        add a,a
        ld e,a
        ld d,#BUFFERS
        ld a,c
        add a,a
        jr z,blank
        ld b,#TILES             ; a tile's bytes are the operands of its code
        .rept 3
        inc c
        ld a,(bc)
        ld (de),a
        inc e
        inc c
        inc c
        .endm
        inc c
        ld a,(bc)
opened: ld (de),a
        exx
        LD_A_IXL
        inc ix
        ld (hl),a
        ret
blank:  .rept 3
        ld (de),a
        inc e
        .endm
        jr opened
no_buffer:
        pop af
        ret
