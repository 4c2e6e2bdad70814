; SPDX-License-Identifier: 0BSD
; Finding a cell in the maps, and turning between the world and the view.
        .include "view/view.inc"

        .area _DATA
origin_uv::                     ; the origin, turned as the view is
        .ds 2
shift::                         ; what turns a column and a row of the screen into the world's
        .ds 2

        .area _CODE

; Sets what turns a column and a row of the screen into the maps', to L and H. Changes A.
shift_maps::
        ld a,l
        ld (column_shift),a
        ld (wanted_column + 1),a
        ld a,h
        ld (row_shift),a
        ld (wanted_row + 1),a
        ret

; HL = the place DE in LEVELS. Changes A.
level_address::
        ld a,e
column_shift == . + 1
        add a,#0
        ld h,a
        rlca
        rlca
        rlca
        and #0xE0
        add a,d
row_shift == . + 1
        add a,#0
        ld l,a
        ld a,h
        and #3
        or #LEVELS
        ld h,a
        ret

; HL = the cell DE in WANTED. Changes A.
wanted_address::
        ld a,d
wanted_row:
        add a,#0
        ld h,a
        rlca
        rlca
        rlca
        and #0xE0
        add a,e
wanted_column:
        add a,#0
        ld l,a
        ld a,h
        and #3
        or #WANTED
        ld h,a
        ret

; HL = the character of the cell DE in SHOWN. Changes A.
shown_address::
        ld a,d
        rlca
        rlca
        rlca
        rlca
        ld h,a
        and #0xE0
        or e
        ld l,a
        ld a,h
        and #1
        or #SHOWN
        ld h,a
        ret

; For LEVELS_RIGHT.
levels_wrap::
        ld h,#LEVELS
        ld a,l
        add a,#32
        ld l,a
        ret

; Sets the two jumps below for the view A. Changes C.
aim_turns::
        ld c,a
        cpl
        and #3
        add a,a
        add a,a
        add a,#turns - from_view
        ld (to_view + 1),a
        ld a,c
        dec a
        and #3
        add a,a
        add a,a
        ld (from_view + 1),a
        ret

; Turn E = x, D = y into E = u, D = v, and back. They change A.
to_view::
        jr turns
from_view::
        jr turns
turns:
        .rept 3
        xor a
        sub e
        ld e,d
        ld d,a
        .endm
        ret
