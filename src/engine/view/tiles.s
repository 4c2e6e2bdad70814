; SPDX-License-Identifier: 0BSD
; The tiles, as code that writes a cell's four bytes from HL, and the records of the pairs.
        .include "view/pairs.inc"

TILE_CODE_SIZE = 13
TILES_IN_PICTURE = 2 * ODD_TILE / TILE_SIZE
UPPER_TILES = MAP_TILE_CODE
LOWER_TILES = UPPER_TILES + TILES_IN_PICTURE * TILE_CODE_SIZE

; Paints both cells, and then sets H to C.
        .macro RECORD upper, lower
        call UPPER_TILES + (upper) / TILE_SIZE * TILE_CODE_SIZE
        jp LOWER_TILES + (lower) / TILE_SIZE * TILE_CODE_SIZE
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
        . = even_records + PAIR_BITS

; The attribute in use for each level. A character that needs paint has the last.
level_attributes::
        . = even_records + 0x100

; For its odd columns. Then the pair that has that kind below the tile.
odd_records::
        EACH_PAIR ODD_RECORD
        EACH_PAIR BY_THIRD
        . = odd_records + RECORDS_END + ODD_TILE

tile_picture::                  ; where the tiles of the view in use are
        .dw MAP_TILE_PICTURES
        . = odd_records + 0x100

; For cull.s: the level of the lowest block in each column of the city.
lowest_levels::
        .db 0
        .irp upper,1,2,1,3,1,2,1,4,1,2,1,3,1,2,1,5,1,2,1,3,1,2,1,4,1,2,1,3,1,2,1
        .db 1, upper + 1
        .endm
        .db 1

        .area _FRONT

        .macro WRITE_TILE
        .rept 3
        ld (hl),#0
        inc h
        .endm
        ld (hl),#0
        .endm

upper_tile:
        WRITE_TILE
        inc h
        ret
        WRITE_TILE
        ld h,c
        ret

; Lays out their code in the work area, as copies of those two. Ground with no ink has quicker code.
make_tiles::
        xor a
        ld hl,#MAP_TILE_PICTURES
        ld de,#MAP_TILE_PICTURES + ODD_TILE
        ld b,#2 * TILE_SIZE
2$:     or (hl)
        inc hl
        ex de,hl
        djnz 2$
        or a
        ld a,#OP_CALL
        ld hl,#UPPER_TILES
        ld de,#UPPER_TILES + ODD_TILE / TILE_SIZE * TILE_CODE_SIZE
        jr nz,3$
        ld a,#OP_JP
        ld hl,#paint_blank
        ld d,h
        ld e,l
3$:     ld (even_records + PAIR_GGG),a
        ld (even_records + PAIR_GGG + 1),hl
        ld (odd_records + PAIR_GGG),a
        ld (odd_records + PAIR_GGG + 1),de

        ld hl,#upper_tile
        ld de,#UPPER_TILES
        call 1$
1$:     push de
        ld bc,#TILE_CODE_SIZE
        ldir
        ex (sp),hl
        ld bc,#(TILES_IN_PICTURE - 1) * TILE_CODE_SIZE
        ldir
        pop hl
        ret

        .area _CODE

; A is PAIR_GGG, which is 0.
paint_blank:
        .rept 2 * TILE_SIZE - 1
        ld (hl),a
        inc h
        .endm
        ld (hl),a
        ld h,c
        ret

; Fills in the tiles' operands from the block picture of the view A.
load_tiles::
        rra
        sbc a,a
        and #2 * ODD_TILE
        ld (tile_picture),a
        ld de,#UPPER_TILES + 1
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
