; SPDX-License-Identifier: 0BSD
; The colours of the view and the border: a level's, or those that a message gives. Without colour
; the view has one attribute throughout, and painting does nothing about it.
        .include "view/pairs.inc"

PLAIN = BLACK_ON_WHITE          ; which in a message means the level's colours
FLASH_AND_INK = 0x87
VIEW_ROWS = (LAST_ROW - 1) / 2
FIRST_ATTRIBUTE = ATTRIBUTES * 256 + 32 + 1
STRIP_LINES = 4

        .area _DATA
_view_colours::                 ; a ViewColours
view_border::
        .db 0
dark_ground:
        .db 0
attributes:
        .rept CITY_HEIGHT + 1
        .db PLAIN
        .endm

        .area _FRONT

; For a view that is about to be painted afresh.
use_level_colours::
        ld a,(view_border)
        out (ULA),a
        call take_level_colours
        .if WITH_COLOUR
        ld a,(dark_ground)
        call aim_colours
        jr fit_strip
        .else
        ret

; After something has been printed over the view. The original's colours stay as that left them.
recolour_view::
        ld a,(attributes)
        cp #PLAIN
        ret z
        push bc
        call colour_view
        pop bc
        ret
        .endif

take_level_colours:
        .if WITH_COLOUR
        ld hl,#attributes
        ld de,#level_attributes
        ld bc,#CITY_HEIGHT + 1
        ld a,(hl)
        ldir
        ld (de),a
        .else
        ld a,(attributes)
        ld (level_attributes),a
        .endif
        ret

; Obeys a message that gives the view the attribute C. Another screen has no level's colours.
tint_view::
        ld a,(CONTROL_REDRAW)
        or a
        jr nz,1$
        ld a,c
        cp #PLAIN
        jr nz,1$
        call take_level_colours
        jr colour_view
1$:     ld hl,#level_attributes
        .if WITH_COLOUR
2$:     ld (hl),c
        inc l
        jr nz,2$
        .else
        ld (hl),c
        .endif

colour_view:
        ld hl,#FIRST_ATTRIBUTE
        ld c,#VIEW_ROWS
        .if WITH_COLOUR
        ld d,#>level_attributes
        .else
        ld a,(level_attributes)
        .endif
1$:     ld b,#LAST_COLUMN
2$:     .if WITH_COLOUR
        push hl
        ld a,h
        xor #SHOWN ^ ATTRIBUTES
        ld h,a
        ld a,(hl)
        pop hl
        or #PAIR_BITS
        ld e,a
        ld a,(de)
        .endif
        ld (hl),a
        inc hl
        djnz 2$
        inc hl
        inc hl
        dec c
        jr nz,1$

; The view starts half way down its first row of attributes. The strip above it is ink while that
; is black or the ground is dark, and paper when ink would show as a bar. A cell with a letter in it
; is left alone.
fit_strip:
        ld a,(level_attributes)
        and #FLASH_AND_INK
        sub #1
        sbc a,a
        ld hl,#dark_ground
        or (hl)
        ld c,a
        ld l,#<FIRST_ATTRIBUTE + LAST_COLUMN - 1
next_strip_cell:
        ld h,#SCREEN
        ld b,#STRIP_LINES
        ld a,c
        cpl
1$:     cp (hl)
        jr nz,3$
        inc h
        djnz 1$
        ld b,#STRIP_LINES
2$:     dec h
        ld (hl),c
        djnz 2$
3$:     dec l
        ld a,l
        cp #<FIRST_ATTRIBUTE
        jr nc,next_strip_cell
        ret
