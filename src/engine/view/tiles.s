; SPDX-License-Identifier: 0BSD
; The tiles, as code that writes a cell's four bytes from HL and then sets H to C.
        .include "view/view.inc"

PICTURED_TILES = 9              ; all but the blank one
PICTURE_SIZE = MAP_TILE_PICTURES_SIZE / 2

        .area _TILES

        .rept 2                 ; for even cells, then for odd ones
        xor a
        .rept 3
        ld (hl),a
        inc h
        .endm
        ld (hl),a
        ld h,c
        ret
        .rept PICTURED_TILES
        .rept 3
        ld (hl),#0
        inc h
        .endm
        ld (hl),#0
        ld h,c
        ret
        .endm
        nop
        .endm

        .area _FRONT

; Fills in the operands above from the block picture of the view A.
load_tiles::
        ld hl,#MAP_TILE_PICTURES
        rra
        jr nc,1$
        ld hl,#MAP_TILE_PICTURES + PICTURE_SIZE
1$:     ld de,#TILES * 256 + TILE_NONE_TOP + 1
        call 2$
        ld e,#ODD_TILE + TILE_NONE_TOP + 1
2$:     ld a,#PICTURED_TILES
3$:     .rept 4
        ldi
        inc e
        inc e
        .endm
        inc e
        dec a
        jr nz,3$
        ret
