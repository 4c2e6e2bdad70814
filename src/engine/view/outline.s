; SPDX-License-Identifier: 0BSD
; Where blocks hide the player or the found friend, draws their silhouette, in paper with an edge of
; ink, over everything else.
        .include "view/view.inc"

OUTLINE = SHOWN * 256           ; a frame, in two of the rows above the view

        .area _CODE

; Goes on from compose_figures.
outline_people::
        call page_frames
        ld a,(FRIEND_OBJECT + OBJECT_STATE)
        or a
        ld hl,#FRIEND_OBJECT
        call nz,place_object
        call c,outline_figure
        ld hl,#PLAYER_OBJECT
        call place_object
        call c,outline_figure
        jp page_city

; Takes what place_object returns.
outline_figure:
        ld a,e
        ld e,c
        call take_figure
        call hidden_triangles
        push bc
        inc e
        call hidden_triangles
        pop af
        ld c,a
        or b
        ret z
        exx
        call trace_frame
        ld l,#<OUTLINE + 2
        exx
        push bc
        push de
        ld a,b
        call compose_hidden
        pop de
        pop bc
        exx
        res 1,l
        exx
        dec e
        ld a,c
; Draws only the triangles in A.
compose_hidden:
        or a
        ret z
        cpl
        ld b,a
        jp compose_half

; Makes OUTLINE from the frame at HL, and leaves H at its page. A pixel is an edge if it is not
; clear and one of the four beside it is. B and C gather those for a line's two halves.
trace_frame:
        ex de,hl
        ld hl,#OUTLINE
        ld bc,#0xFFFF
1$:     ex de,hl                ; going down: the mask, and in place of the ink the mask above
        ld a,(hl)
        inc l
        cpl
        or (hl)
        inc l
        cpl
        ex de,hl
        ld (hl),a
        inc l
        ld (hl),b
        inc l
        ld b,c
        ld c,a
        bit 6,l
        jp z,1$

        ld bc,#0xFFFF
        dec l
2$:     ld a,(hl)               ; going up, with the mask below in B and C
        or c
        ld c,a
        dec l
        ld e,(hl)
        dec l
        ld a,(hl)
        or b
        ld b,a
        dec l
        ld d,(hl)
        inc l

        ld a,e
        rla
        ld a,d
        rla
        or b
        ld b,a
        ld a,d
        scf
        rra
        or b
        or d
        xor d
        ld (hl),a
        inc l
        inc l

        ld a,d
        rra
        ld a,e
        rra
        or c
        ld c,a
        ld a,e
        scf
        rla
        or c
        or e
        xor e
        ld (hl),a

        ld b,d
        ld c,e
        ld a,l
        sub #4
        ld l,a
        jp nc,2$
        ret
