; SPDX-License-Identifier: 0BSD
; What the chosen keys are called.
        .include "map.inc"

        .area _FRONT

; Draws the name of the key for the action A.
_pen_key::
        add a,#<CHOSEN_KEYS
        ld l,a
        ld h,#>CHOSEN_KEYS
        ld e,(hl)
        ld d,#0
        ld hl,#names
        add hl,de
        ld a,(hl)
        cp #0x20
        jp nc,pen_letter
        ld e,a
        ld hl,#long_names
        add hl,de
        jp _pen_text

names:  .db 0
        .ascii "ZXCVASDFGQWERT1234509876POIUY"
        .db enter - long_names
        .ascii "LKJH"
        .db space - long_names, symbol - long_names
        .ascii "MNB"
long_names:
        .asciz "CAPS"
enter:  .asciz "ENTER"
space:  .asciz "SPACE"
symbol: .asciz "SYM"
