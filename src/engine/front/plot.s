; SPDX-License-Identifier: 0BSD
; The pen's inner loops.

SCREEN = 0x4000
SCREEN_SIZE = 6912

        .area _FRONT

; Blacks out the attributes first, so that the pixels go unseen.
_clear_screen::
        ld hl,#SCREEN + SCREEN_SIZE - 1
        ld de,#SCREEN + SCREEN_SIZE - 2
        ld bc,#SCREEN_SIZE - 1
        ld (hl),#0
        lddr
        ret

; Flips the pixels of A at the pen, in each of _pen_tall rows.
_flip_pixels::
        or a
        ret z
        ld h,a
        ld l,#0
        ld a,(_pen_y)
        ld d,a
        ld a,(_pen_x)
        ld e,a
        and #7
        jr z,2$
        ld b,a
1$:     srl h
        rr l
        djnz 1$
2$:     ld b,h
        ld c,l
        srl e
        srl e
        srl e
        ld a,(_pen_tall)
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
