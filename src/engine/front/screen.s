; SPDX-License-Identifier: 0BSD
; Follows a screen's steps, which screens.h lists. IX goes along them.
        .include "map.inc"

        .area _FRONT

; These draw the prompt or the screen A.
_show_prompt::
        push af
        ld a,#CHUNK_PROMPTS
        call _chunk_address
        ex de,hl
        jr follow_list

_show_screen::
        push af
        ld a,#CHUNK_WORDS
        ld de,#MAP_WORDS
        call _fetch_chunk
        ld a,#CHUNK_SCREENS
        ld de,#MAP_SCREENS
        call _fetch_chunk
        ld hl,#MAP_SCREENS
follow_list:
        pop bc
        push ix
        inc b
        ld de,#0
1$:     add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        djnz 1$
        call go_to
2$:     call take_step
        jr 2$

; Each step gets its operands in C and B, and the first in A too.
take_step:
        ld e,(ix)
        ld c,1(ix)
        ld b,2(ix)
        .rept 3
        inc ix
        .endm
        ld d,#0
        ld hl,#steps
        add hl,de
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        ld a,c
        ret

        .macro STEP number, routine
        .ifne . - steps - 2 * number
        .error 1                ; out of order
        .endif
        .dw routine
        .endm

steps:  STEP STEP_END, end
        STEP STEP_CLEAR, clear_screen
        STEP STEP_AT, at
        STEP STEP_MOVE, move
        STEP STEP_SET, setting
        STEP STEP_COLOUR, pen_colour
        STEP STEP_PIXELS, pixels
        STEP STEP_TEXT, text
        STEP STEP_WORD, word
        STEP STEP_NUMBER, number
        STEP STEP_FRAME, frame
        STEP STEP_PICTURE, picture
        STEP STEP_IF_PLAYER, if_player
        STEP STEP_IF_DONE, if_done
        STEP STEP_IF_SCHEME, if_scheme
        STEP STEP_KEY, _pen_key

end:    pop hl
        pop ix
        ret

at:     ld (pen + PEN_X),bc
        ld hl,#0x0101
        ld (pen + PEN_WIDE),hl
        xor a
        ld (pen + PEN_OVERLAP),a
        ret

move:   ld hl,#pen + PEN_X
        add a,(hl)
        ld (hl),a
        inc hl
        ld a,b
        add a,(hl)
        ld (hl),a
        ret

setting:
        ld a,b
        ld b,#0
        ld hl,#pen
        add hl,bc
        ld (hl),a
        ret

pixels: ld a,c
        call pen_pixels
        djnz pixels
        ret

text:   push ix
        pop hl
        call _pen_text
        jr go_to

picture:
        push ix
        pop hl
        call pen_picture
go_to:  push hl
        pop ix
        ret

word:   ld hl,#MAP_WORDS
        ld e,a
        xor a
1$:     dec e
        jp m,_pen_text
        ld b,h                  ; any count that is large enough
        cpir
        jr 1$

number: push bc
        call _spell_tally
        pop bc
        ld hl,#_digits
        djnz 2$
1$:     jp _pen_text
2$:     ld a,(hl)
        cp #0x20
        jr nz,1$
        inc hl
        jr 2$

frame:  ld l,#0
        srl a
        rr l
        rra
        rr l
        and #0x3F
        or #>ADDRESS_FRAME_ZERO
        ld h,a
        jp pen_picture

if_scheme:
        ld a,(CHOSEN_SCHEME)
1$:     srl c
        dec a
        jp p,1$
        ret c
        jr skip
if_player:
        ld a,(CONTROL_GIRL)
        cp c
        ret z
        jr skip
if_done:
        ld a,(CONTROL_RESCUE)
        cp c
        ret nc
skip:   ld c,b
        ld b,#0
        add ix,bc
        ret
