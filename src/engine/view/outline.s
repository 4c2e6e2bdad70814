; SPDX-License-Identifier: 0BSD
; Where blocks hide the player or the found friend, draws their silhouette, in paper with an edge of
; ink, over everything else.
        .include "view/figures.inc"

; A page keeps two traced frames for each person, which are enough for a walk.
WALKING_BIT = 4                 ; of a frame's number
        .if WITH_THINGS
        .area _PAGES
outlines:
        .ds 4 * FRAME_SIZE
        .else
outlines = (LISTS + 1) * 256
        .endif

        .area _CODE

; Draws into the strip their halves that are in the column IXL.
outline_people::
        ld a,(_engine_camera)
        or a
        ret z
        ld a,(FRIEND_OBJECT + OBJECT_STATE)
        or a
        ld l,#FRIEND_SLOT
        call nz,outline_half
        ld l,#PLAYER_SLOT
outline_half:
        ld h,#LISTS
        push hl
        TO_LOOK
        LD_A_IXL
        inc a
        sub (hl)
        pop hl
        cp #2
        ret nc
        add a,a
        ld c,a
        push hl
        call take_half
        pop hl
        ret z
        cpl
        ld b,a
        push bc
        push de
        ld a,e                  ; which of the four it is
        and #WALKING_BIT
        add a,l
        sub #PLAYER_SLOT
        rrca
        ld c,a
        add a,#TRACED_FRAMES
        ld l,a
        ld a,e
        cp (hl)
        ld (hl),a
        ex af,af'
        ld a,c
        rrca
        rrca
        ld l,a
        ld h,#>outlines
        push hl
        ex af,af'
        call nz,trace_frame
        pop hl
        pop de
        pop bc
        jp compose_half

; Traces the frame A to HL. A pixel is an edge if it is not clear and one of the four beside it is.
; B and C gather those for a line's two halves.
trace_frame:
        ex de,hl
        call frame_address
        ex de,hl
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
        ld a,l
        and #FRAME_SIZE - 1
        jp nz,1$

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
        inc a
        and #FRAME_SIZE - 1
        jp nz,2$
        ret
