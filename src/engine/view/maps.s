; SPDX-License-Identifier: 0BSD
; Finding a cell in the maps, and turning between the world and the view.
        .include "view/view.inc"

        .area _DATA
origin_uv::                     ; the origin, turned as the view is
        .ds 2
shift::                         ; what turns a column and a row of the screen into the world's
        .ds 2

map_shift::                     ; and into the maps'
        .ds 2

        .area _CODE

; HL = the place DE in LEVELS. Changes A.
level_address::
        ld hl,(map_shift)
        ld a,d
        add a,h
        ld h,a
        ld a,e
        add a,l
        ld l,a
        rlca
        rlca
        rlca
        and #0xE0
        add a,h
        ld h,l
        ld l,a
        ld a,h
        and #3
        or #LEVELS
        ld h,a
        ret

; HL = the cell DE in WANTED. Changes A.
wanted_address::
        ld hl,(map_shift)
        ld a,e
        add a,l
        ld l,a
        ld a,d
        add a,h
        ld h,a
        rlca
        rlca
        rlca
        and #0xE0
        add a,l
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
