; SPDX-License-Identifier: 0BSD
; What the renderer's files share. docs/developers/engine.md explains the method.
;
; A place or a cell is passed as D = row, E = column. A block's or a figure's level is its height
; plus one, so that 0 is no block.
;
; The memory map gives the first page of each of these. The first two are 32 by 32 bytes. They are
; addressed by where a cell is in the world, and wrap, so that a scroll moves nothing.
;
;   WANTED   for each cell, the pair (pairs.inc) that it makes with the one below; INC L goes right
;   LEVELS   the places that cover each column of cells; INC L goes down
;   SHOWN    two pages: the pair that each character of the screen holds; L is as on the screen
;   LISTS    two pages, for the figures (figures.inc)
;   BUFFERS  the strips (strip.s)
        .include "map.inc"
        .include "opcodes.inc"

FIRST_ROW = 3
LAST_ROW = 31
LAST_COLUMN = 30                ; of places from 0, and of cells from 1

SCREEN = SCREEN_ADDRESS / 256   ; their first pages
ATTRIBUTES = SCREEN_ATTRIBUTES / 256

; In a mask of a figure's five triangles, from the top.
UPPER_HIDDEN = 0x80
LOWER_HIDDEN = 0x40
ALL_HIDDEN = 0xF8

        .macro LD_IYL_A
        .db 0xFD, 0x6F
        .endm

        .macro LD_IXL_A
        .db 0xDD, 0x6F
        .endm

        .macro DEC_IXH
        .db 0xDD, 0x25
        .endm

        .macro INC_IXL
        .db 0xDD, 0x2C
        .endm

        .macro DEC_IXL
        .db 0xDD, 0x2D
        .endm

        .macro LD_A_IXL
        .db 0xDD, 0x7D
        .endm

; From H in SHOWN to the high byte of the character's address on the screen, in A.
        .macro SCREEN_PAGE
        ld a,h
        add a,a
        add a,a
        add a,a
        xor #(SHOWN * 8 ^ SCREEN) & 0xFF
        .endm

; Moves DE down two rows of WANTED. Changes A.
        .macro WANTED_DOWN ?done
        inc d
        inc d
        bit 2,d
        jr z,done
        res 2,d
        ld a,e
        add a,#32
        ld e,a
done:
        .endm

; Moves HL one column to the right in LEVELS. Changes A.
        .macro LEVELS_RIGHT
        inc h
        bit 2,h
        call z,levels_wrap
        .endm

; Moves HL down a row of SHOWN; past the last row, bit 1 of H is clear. Changes A.
        .macro SHOWN_DOWN ?done
        ld a,l
        add a,#32
        ld l,a
        jr nc,done
        inc h
done:
        .endm
