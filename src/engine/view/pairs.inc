; SPDX-License-Identifier: 0BSD
; What WANTED and SHOWN hold.
;
; A triangle shows the Ground, or the Top, the Upper side or the Lower side of a block. A cell's
; tile is named for its two triangles, and a pair of cells for its three, from the top down.
        .include "view/view.inc"

KIND_G = 0
KIND_T = 1
KIND_U = 2
KIND_L = 3

        .macro EACH_TILE do
        do G,G
        do G,T
        do L,G
        do L,L
        do L,U
        do L,T
        do U,L
        do U,T
        do T,U
        do T,T
        .endm

; A tile is the offset of its four bytes among a block picture's. Where a cell's row plus its column
; is odd, they are ODD_TILE further on.
TILE_SIZE = 4
        .macro NUMBER_TILE first, second
TILE_'first'second = next
        next = next + TILE_SIZE
        .endm
        next = 0
        EACH_TILE NUMBER_TILE
ODD_TILE = next

; Those that differ only in their first triangle are together, in an order that depends only on
; their second.
        .macro EACH_PAIR do
        do G,G,G
        do L,G,G
        do G,G,T
        do L,G,T
        do U,L,G
        do L,L,G
        do U,L,L
        do L,L,L
        do U,L,U
        do L,L,U
        do U,L,T
        do L,L,T
        do T,U,L
        do L,U,L
        do T,U,T
        do L,U,T
        do G,T,U
        do L,T,U
        do U,T,U
        do T,T,U
        do G,T,T
        do L,T,T
        do U,T,T
        do T,T,T
        .endm

; A pair is the offset of its record in tiles.s. With colour, a level is added to it.
RECORD_SIZE = 8
PAIR_BITS = 0x100 - RECORD_SIZE
        .macro NUMBER_PAIR first, second, third
PAIR_'first'second'third = next
        next = next + RECORD_SIZE
        .endm
        next = 0
        EACH_PAIR NUMBER_PAIR
RECORDS_END = next

; In a record.
LOWER_JUMP = 3
UPPER_TILE = 6
LOWER_TILE = 7

; In SHOWN, a cell that needs paint.
UNKNOWN = 0xFF

; From a byte of WANTED in A to its pair.
        .macro PAIR_ALONE
        .if WITH_COLOUR
        and #PAIR_BITS
        .endif
        .endm
