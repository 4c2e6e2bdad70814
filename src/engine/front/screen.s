; SPDX-License-Identifier: 0BSD
; Follows a screen's steps, which screens.h lists. IX goes along them.
        .include "map.inc"

        .macro fetch_screens
        ld a,#CHUNK_WORDS
        ld de,#MAP_WORDS
        call fetch_whole
        ld de,#MAP_SCREENS
        .if WITH_SCREENS
        ld a,(screen_slice)
        ld b,a
        ld a,#CHUNK_SCREENS
        call fetch_slice
        .else
        ld a,#CHUNK_SCREENS
        call fetch_whole
        .endif
        .endm

        .if WITH_SCREENS
        .area _DATA
screen_slice:
        .ds 1
        .endif

        .area _FRONT

; The view behind the title, unless the game has put that away.
_draw_tour::
        .if WITH_SCREENS
        ld a,(_pen + PEN_SHOWS_TOUR)
        or a
        ret z
        .endif
        jp _engine_draw

; These draw the prompt or the screen A.
_show_prompt::
        push af
        ld a,#CHUNK_PROMPTS
        call _chunk_address
        ex de,hl
        jr follow_list

_show_screen::
        .if WITH_SCREENS
        ld (screen_slice),a
        xor a
        .endif
        push af
        fetch_screens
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

fetch_whole:
        ld b,#0
        jp fetch_slice

; Each step gets its operands in C and B, and the first in A too.
take_step:
        ld de,#3
        add ix,de
        ld e,-3(ix)
        ld c,-2(ix)
        ld b,-1(ix)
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
        .if WITH_SCREENS
        STEP STEP_CLEAR, backdrop
        .else
        STEP STEP_CLEAR, clear_screen
        .endif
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
        .if WITH_CHASERS | WITH_SCREENS
        STEP STEP_WIPE, wipe
        .endif
        .if WITH_CHASERS
        STEP STEP_IF_LEVEL, if_level
        STEP STEP_UNLESS_LEVEL, unless_level
        .endif
        .if WITH_THINGS
        STEP STEP_IF_HELD, if_held
        .endif

end:    pop hl
        pop ix
        ret

at:     ld (_pen + PEN_X),bc
        ld hl,#0x0101
        ld (_pen + PEN_WIDE),hl
        xor a
        ld (_pen + PEN_OVERLAP),a
        ret

move:   ld hl,#_pen + PEN_X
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
        ld hl,#_pen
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
        ld a,#DIGIT_COUNT
        sub b
        ld e,a
        ld d,#0
        ld hl,#_digits
        inc b
        djnz 2$
1$:     ld e,d                  ; as many as there are
        ld a,(hl)
        cp #0x20
        jr nz,2$
        inc hl
        jr 1$
2$:     add hl,de
        jp _pen_text

frame:  call frame_address
        call page_frames
        call pen_picture
        jp page_city

        .if WITH_SCREENS
; A picture's slices pass through the work area, so these steps are then fetched again.
backdrop:
        call clear_screen
        or a
        ret z
        ld b,a
        ld de,#SCREEN_ADDRESS
1$:     push bc
        ld a,#CHUNK_LOOK
        call fetch_slice
        pop bc
        inc b
        ld a,d
        cp #>SCREEN_END
        jr nz,1$
        fetch_screens
        ret
        .endif

        .if WITH_CHASERS | WITH_SCREENS
wipe:   ld l,b
        ld a,(_pen + PEN_Y)
        and #0xC0
        rrca
        scf
        rra
        rrca
        ld d,a
1$:     ld h,d
        ld b,#8
2$:     ld (hl),#0
        inc h
        djnz 2$
        inc l
        dec c
        jr nz,1$
        ret
        .endif

        .if WITH_CHASERS
unless_level:
        ld hl,#_level_traits
        and (hl)
        ret z
        jr skip
        .if WITH_THINGS
if_held:
        ld hl,#PROGRESS_KEYS
        jr if_any
        .endif
if_level:
        ld hl,#_level_traits
if_any: and (hl)
        ret nz
        jr skip
        .endif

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
