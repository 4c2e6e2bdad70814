; SPDX-License-Identifier: 0BSD
; Takes cells from the maps into strips, and from there to the screen. A strip is a run of cells down
; one column: their number, the first one's address on the screen, and four bytes for each. The
; strips lie in the page BUFFERS.
        .include "view/view.inc"

HEADING = 3

        .area _DATA
strips_end::
        .ds 1

        .area _CODE

; Takes room for a strip of B cells: C = its offset, and A = that of its first cell. With carry if
; there is none. Keeps B, DE and HL.
take_strip::
        ld a,(strips_end)
        ld c,a
        ld a,b
        add a,a
        add a,a
        add a,#HEADING
        add a,c
        ret c
        ld (strips_end),a
        ld a,c
        add a,#HEADING
        ret

; Fills in the strip C from the B cells down from DE, and has them pass for painted, so that no tile
; goes over a figure. Keeps only IX.
read_strip::
        call wanted_address
        push hl
        call shown_address
        ld a,c
        push bc
        push hl
        exx
        pop de
        pop bc
        ld l,a
        ld h,#BUFFERS
        ld (hl),b
        inc hl
        ld (hl),e
        inc hl
        ex de,hl
        SCREEN_PAGE
        ld (de),a
        inc e
        ld h,#TILES
        exx
        pop de
        ld a,h
        xor l
        rrca
        and #ODD_TILE
        ld c,a
1$:     ld a,(de)
        ld (hl),a
        or a
        jr z,3$
        or c
        exx
        ld l,a
        inc l
        .rept 3                 ; a tile's bytes are the operands of its code
        ldi
        inc l
        inc l
        .endm
        ldi
2$:     exx
        ld a,c
        xor #ODD_TILE
        ld c,a
        WANTED_DOWN
        SHOWN_DOWN
        djnz 1$
        ret
3$:     exx
        .rept 4
        ld (de),a
        inc e
        .endm
        jp 2$

; Copies the strips to the screen, and frees them.
write_strips::
        ld hl,#strips_end
        ld c,(hl)
        ld (hl),#0
        ld de,#BUFFERS * 256
next_strip:
        ld a,e
        cp c
        ret z
        ex de,hl
        ld b,(hl)
        inc l
        ld e,(hl)
        inc l
        ld d,(hl)
        inc l
        ex de,hl
        ld a,l                  ; the first half of the view's first character row is not in it
        and #0xE0
        or h
        cp #0x60
        jr nz,1$
        bit 6,l
        jr nz,1$
        ld h,#0x44
        ld a,e
        add a,#4
        ld e,a
        dec b
1$:     .rept 4
        ld a,(de)
        ld (hl),a
        inc e
        inc h
        .endm
        bit 2,h
        jr nz,2$
        ld a,l
        add a,#32
        ld l,a
        jr c,2$
        ld a,h
        sub #8
        ld h,a
2$:     djnz 1$
        jr next_strip

; Marks as needing paint the cells of a figure whose right half begins at DE.
forget_cells::
        call shown_address
        ld bc,#4 * 256 + UNKNOWN
1$:     ld (hl),c
        dec l
        ld (hl),c
        inc l
        SHOWN_DOWN
        bit 2,h
        ret nz
        djnz 1$
        ret

; Gives the place DE, which is at HL in LEVELS, the level C. Changes every register.
set_level::
        ld (hl),c
        LEVELS_RIGHT
        ld (hl),c
        push de
        call classify_column
        pop de
        inc e
        jp classify_column
