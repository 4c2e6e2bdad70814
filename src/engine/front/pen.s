; SPDX-License-Identifier: 0BSD
; Draws with the pen that screens.h describes. Nothing here changes IX.
        .include "map.inc"

PICTURE_ROWS = 16

        .area _DATA
_pen::
        .if WITH_SCREENS
        .ds PEN_SIZE_WITH_SCREENS
        .else
        .ds PEN_SIZE
        .endif

        .area _FRONT

; Blacks out the attributes first, so that the pixels go unseen. Keeps A.
clear_screen::
        ld hl,#SCREEN_END - 1
        ld de,#SCREEN_END - 2
        ld bc,#SCREEN_SIZE - 1
        ld (hl),#0
        lddr
        ret

; Gives the ink to C columns and B rows of cells, from the pen's.
pen_colour::
        ld de,(_pen + PEN_X)
        ld a,d
        and #0xF8
        ld l,a
        ld h,#SCREEN_ATTRIBUTES / 4 / 256
        add hl,hl
        add hl,hl
        ld d,#0
        .rept 3
        srl e
        .endm
        ld a,(_pen + PEN_INK)
1$:     add hl,de
        push hl
        ld e,c
2$:     ld (hl),a
        inc hl
        dec e
        jr nz,2$
        pop hl
        ld e,#32
        djnz 1$
        ret

; Draws the text at HL, which it leaves past the zero.
_pen_text::
        ld a,(hl)
        inc hl
        or a
        ret z
        push hl
        call pen_letter
        pop hl
        jr _pen_text

pen_letter::
        push af
        ld bc,(_pen + PEN_WIDE)
        ld a,(_pen + PEN_X)
        and #7
        jr z,1$
        inc c                   ; off the grid, a letter reaches into one more cell
1$:     call pen_colour
        pop af
        call find_glyph
        ld de,(_pen + PEN_X)
        ld b,#8
2$:     call start_row
        ld a,(hl)
        inc hl
        call pen_pixels
        call end_row
        djnz 2$
        ld hl,#_pen + PEN_OVERLAP
        ld a,(_pen + PEN_X)
        sub (hl)
        ld e,a
        jr nz,put_pen
        ld a,d                  ; at the right edge, text goes on below
        add a,#8
        ld d,a
put_pen:
        ld (_pen + PEN_X),de
        ret

; Draws the ink of the frame at HL, which it leaves past the frame. The pen stays.
pen_picture::
        ld de,(_pen + PEN_X)
        ld b,#PICTURE_ROWS
1$:     call start_row
        .rept 2
        inc hl
        ld a,(hl)
        inc hl
        call pen_pixels
        .endm
        call end_row
        djnz 1$
        jr put_pen

start_row:
        ld a,e
        ld (_pen + PEN_X),a
        ret

end_row:
        ld a,(_pen + PEN_TALL)
        ld c,a
        ld a,(_pen + PEN_Y)
        add a,c
        ld (_pen + PEN_Y),a
        ret

; Draws the eight pixels of A, and moves the pen past them. Keeps BC, DE and HL.
pen_pixels::
        exx
        ld bc,(_pen + PEN_WIDE - 1)
        call stretch
        exx
        ret

; Draws A, B times as wide.
stretch:
        srl b
        jr c,flip_pixels
        ld c,a
        call stretch_half
stretch_half:
        ld e,#4
1$:     rl c                    ; each of the top four bits of C goes into A twice
        rla
        rrca
        rlca
        rla
        dec e
        jr nz,1$
        push bc
        call stretch
        pop bc
        ret

flip_pixels:
        ld b,a
        ld de,(_pen + PEN_X)
        ld a,e
        add a,#8
        ld (_pen + PEN_X),a
        inc b
        dec b
        ret z
        ld c,#0
        and #7
        jr z,2$
1$:     srl b
        rr c
        dec a
        jr nz,1$
2$:     .rept 3
        srl e
        .endm
        ld a,(_pen + PEN_TALL)
3$:     ex af,af'
        ld a,d
        or a
        rra
        scf
        rra
        or a
        rra
        xor d
        and #0xF8
        xor d
        ld h,a
        ld a,d
        rlca
        rlca
        and #0xE0
        or e
        ld l,a
        ld a,(hl)
        xor b
        ld (hl),a
        inc l
        ld a,(hl)
        xor c
        ld (hl),a
        inc d
        ex af,af'
        dec a
        jr nz,3$
        ret
