; SPDX-License-Identifier: 0BSD
; The tiles, as code that writes a cell's four bytes from HL, and the records of the pairs.
        .include "view/pairs.inc"

TILE_CODE_SIZE = 13
TILES_IN_PICTURE = 2 * ODD_TILE / TILE_SIZE

; Paints both cells, and then sets H to C.
        .macro RECORD upper, lower
        call upper_tiles + (upper) / TILE_SIZE * TILE_CODE_SIZE
        jp lower_tiles + (lower) / TILE_SIZE * TILE_CODE_SIZE
        .db upper, lower
        .endm

        .macro EVEN_RECORD first, second, third
        RECORD TILE_'first'second, TILE_'second'third+ODD_TILE
        .endm

        .macro ODD_RECORD first, second, third
        RECORD TILE_'first'second+ODD_TILE, TILE_'second'third
        .endm

        .macro BY_FIRST first, second, third
        . = even_records + RECORDS_END + TILE_'second'third + KIND_'first
        .db PAIR_'first'second'third
        .endm

        .macro BY_THIRD first, second, third
        . = odd_records + RECORDS_END + TILE_'first'second + KIND_'third
        .db PAIR_'first'second'third
        .endm

        .area _TILES

; For the screen's even columns. Then, at each tile plus a kind, the pair that has that above it.
even_records::
        EACH_PAIR EVEN_RECORD
        EACH_PAIR BY_FIRST
        . = even_records + 0x100

; For its odd columns. Then the pair that has that kind below the tile.
odd_records::
        EACH_PAIR ODD_RECORD
        EACH_PAIR BY_THIRD
        . = odd_records + RECORDS_END + ODD_TILE

        .area _CODE

        .macro WRITE_TILE
        .rept 3
        ld (hl),#0
        inc h
        .endm
        ld (hl),#0
        .endm

upper_tiles:
        .rept TILES_IN_PICTURE
        WRITE_TILE
        inc h
        ret
        .endm
lower_tiles:
        .rept TILES_IN_PICTURE
        WRITE_TILE
        ld h,c
        ret
        .endm

; Fills in the operands above from the block picture of the view A.
load_tiles::
        rra
        sbc a,a
        and #2 * ODD_TILE
        ld (tile_picture),a
        ld de,#upper_tiles + 1
        call 1$
1$:     ld hl,(tile_picture)
        ld bc,#2 * ODD_TILE
2$:     .rept TILE_SIZE
        ldi
        inc de
        inc de
        .endm
        inc de
        jp pe,2$
        ret

tile_picture::                  ; where the tiles of the view in use are
        .dw MAP_TILE_PICTURES
