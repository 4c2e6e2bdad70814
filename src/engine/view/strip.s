; SPDX-License-Identifier: 0BSD
; Takes cells from the maps into strips, and from there to the screen. A strip is a run of characters
; down one column: their number, the first one's address in SHOWN, and eight bytes for each. The
; strips lie in the page BUFFERS.
        .include "view/pairs.inc"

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

; Fills in the strip C from the B cells down from DE, which are whole characters, and has them pass
; for painted, so that no tile goes over a figure. Keeps only IX.
read_strip::
        ld a,e
        and #1
        add a,#>even_records
        ld (records + 1),a
        call shown_address
        srl b
        push hl
        push bc
        push hl
        exx
        pop de
        pop bc
        ld l,c
        ld h,#BUFFERS
        ld (hl),b
        inc l
        ld (hl),e
        inc l
        ld (hl),d
        inc l
        ex de,hl
        exx
        ld a,d
        cp #FIRST_ROW
        jr c,read_first_row
find_pair:
        call wanted_address
        ex de,hl
        pop hl
read_pair:
        ld a,(de)
        ld (hl),a
        exx
        PAIR_ALONE
        add a,#UPPER_TILE
        ld l,a
records:
        ld h,#0
        ld a,(hl)
        inc l
        ld b,(hl)
        ld hl,(tile_picture)
        ld c,l
        add a,l
        ld l,a
        ld a,b
        add a,c
        .rept TILE_SIZE
        ldi
        .endm
        ld l,a
        .rept TILE_SIZE
        ldi
        .endm
        exx
        dec b
        ret z
        WANTED_DOWN
        SHOWN_DOWN
        jp read_pair

read_first_row:
        inc d
        call wanted_address
        inc d
        ld a,(hl)
        exx
        pop hl
        ld (hl),a
        push hl
        PAIR_ALONE
        add a,#UPPER_TILE
        ld h,#>even_records     ; that row is odd, so the columns change places
        bit 0,l
        jr nz,1$
        inc h
1$:     ld l,a
        ld a,(hl)
        ld hl,(tile_picture)
        add a,l
        ld l,a
        .rept TILE_SIZE
        inc e
        .endm
        ld bc,#TILE_SIZE
        ldir
        exx
        pop hl
        dec b
        ret z
        SHOWN_DOWN
        push hl
        jr find_pair

        .macro WRITE_CELL
        .rept TILE_SIZE
        ld a,(de)
        ld (hl),a
        inc e
        inc h
        .endm
        .endm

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
        .if WITH_COLOUR
        call colour_strip
        .endif
        SCREEN_PAGE
        ld h,a
        cp #SCREEN
        jr nz,1$
        ld a,l
        cp #2 * 32
        jr nc,1$
        set 2,h                 ; the view begins half way down this character
        .rept TILE_SIZE
        inc e
        .endm
        jr 2$
1$:     WRITE_CELL
2$:     WRITE_CELL
        dec b
        jr z,next_strip
        ld a,l
        add a,#32
        ld l,a
        jr c,1$
        ld a,h
        sub #8
        ld h,a
        jp 1$

        .if WITH_COLOUR
; Colours the B characters down from HL in SHOWN. Changes A.
colour_strip:
        push bc
        push de
        push hl
        ld d,#>level_attributes
1$:     ld a,(hl)
        or #PAIR_BITS
        ld e,a
        ld c,h
        ld a,h
        xor #SHOWN ^ ATTRIBUTES
        ld h,a
        ld a,(de)
        ld (hl),a
        ld h,c
        SHOWN_DOWN
        djnz 1$
        pop hl
        pop de
        pop bc
        ret
        .endif
