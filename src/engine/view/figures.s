; SPDX-License-Identifier: 0BSD
; Keeps each column's list of the figures in view, and marks the cells that they come to or leave.
        .include "view/figures.inc"

        .area _DATA
friend_state:
        .ds 1

        .area _FRONT

; For when the work area has been used, or the frames have changed.
forget_figures::
        ld hl,#LISTS * 256
        ld de,#LISTS * 256 + 1
        ld bc,#2 * 256 - 1
        ld (hl),l
        ldir
        ld a,h                  ; the two columns beside the view pass for marked, and so never are
        ld (MARKS),a
        ld (MARKS + LAST_COLUMN + 1),a
        jp forget_reviews

        .area _CODE

; Brings the slots up to date, after the maps have scrolled by B rows and C columns.
update_figures::
        call begin_reviews
        ld a,(_engine_tweaks)
        and #TWEAK_ROOF_JUMP
        rrca
        add a,#CITY_HEIGHT + 1
        ld (heights + 1),a
        ld a,(FRIEND_OBJECT + OBJECT_STATE)
        ld hl,#friend_state
        cp (hl)
        jr z,1$
        ld (hl),a               ; she may gain an outline without moving
        ld a,h
        ld (tiles_changed),a

1$:     ld de,#CENTRED_V * 256 + CENTRED_U
        call from_view
        ld a,(VARIABLE_ORIGIN)
        add a,e
        sub #REACH
        ld c,a
        ld hl,#ADDRESS_OBJECTS
        ld de,#OBJECT_SIZE
        ld a,(ENGINE_OBJECTS_DRAWN)
        ld b,a
        ld ix,#(LOOKS & 0xFF00) + PLAYER_SLOT
2$:     SKIP_IF_FAR 3$
        push hl
        exx
        pop hl
        call update_object
        exx
3$:     INC_IXL
        INC_IXL
        add hl,de
        djnz 2$
        .if WITH_THINGS
        call update_things
        .endif
        .if WITH_CHASERS
        call drop_solid_figures
        .endif
        jp finish_reviews

; With carry if the near figure whose x, y and z are at HL is in view: HL is at z, B is the key, and
; C is the column of the right half.
locate_figure::
        ld e,(hl)
        inc l
        ld d,(hl)
        TO_FIELD 1, OBJECT_Z
        call to_view
        ld bc,(shift)
        ld a,e
        add a,d
        sub c
        cp #LAST_COLUMN + 1
        ret nc
        ld c,a
        inc c
        ld a,d
        sub e
        sub b
        sub (hl)
        sub (hl)
        cp #LAST_ROW + 1
        ret nc
        ld b,a
        ld a,(hl)
heights:
        cp #0
        ret nc
        rrca
        rrca
        rrca
        or b
        ld b,a
        scf
        ret

; The object at HL has the slot IXL, and with carry it is near.
update_object:
        call c,locate_figure
        jr nc,hide_figure
        TO_FIELD OBJECT_Z, OBJECT_BASE
        ld e,(hl)
        TO_FIELD OBJECT_BASE, OBJECT_FACING
        ld a,(VARIABLE_VIEW)
        add a,(hl)
        and #3
        add a,e
        ld e,a
        TO_FIELD OBJECT_FACING, OBJECT_POSE
        ld a,(hl)
        or a
        jp m,1$
        add a,a
        add a,a
        add a,e
1$:     ld e,a
        jr show_figure

hide_figure::
        ld c,#0
; Gives the slot IXL the key B, the column C and the frame E.
show_figure::
        LD_A_IXL
        ld l,a
        ld h,#LISTS
        ld d,(hl)
        TO_LOOK
        ld a,(hl)
        cp c
        jr nz,moved
        or a
        ret z
        ld a,d
        cp b
        jr nz,moved
        inc l
        ld a,e
        cp (hl)
        ld (hl),a
        ld e,c
        ld a,(tiles_changed)
        jr nz,1$
        or a
        ret z                   ; it is on the screen already
1$:     push de
        call show_place
        pop de
        jp note_left_place

moved:  ld a,(hl)
        ld (hl),c
        inc l
        ld (hl),e
        ld e,a
        push de
        push bc
        or a
        call nz,unlink
        pop de
        ld a,e
        or a
        call nz,link
        pop de
        ld a,e
        or a
        ret z
        push de
        call uncover_place
        pop de
        jp note_left_place

; Takes the slot IXL out of the list of the column A.
unlink: add a,#HEADS - 1
        ld c,a
        LD_A_IXL
        ld l,a
        ld h,#LISTS
        inc l
        ld b,(hl)
1$:     ld l,c
        inc l
        ld c,(hl)
        cp c
        jr nz,1$
        ld (hl),b
        ret

; Puts it into the list of the column in A and E, with the key D.
link:   add a,#HEADS - 1
        ld l,a
        ld h,#LISTS
        ld b,h
1$:     ld c,l
        inc c
        ld a,(bc)
        or a
        jr z,2$
        ld l,a
        ld a,(hl)
        cp d
        jr c,1$
        jr nz,2$
        call note_shared_place
        LD_A_IXL
        cp l
        jr c,1$
2$:     LD_A_IXL
        ld l,a
        ld (hl),d
        inc l
        ld a,(bc)
        ld (hl),a
        LD_A_IXL
        ld (bc),a
show_place:
        push de
        call mark_place
        pop de
        jp note_taken_place

; A figure has left the key D and the column E. When all the tiles are to be compared, that is the
; quicker way to paint it out.
uncover_place:
        ld a,(tiles_changed)
        or a
        jr z,mark_place
        ld a,d
        and #LAST_ROW
        ld d,a
        jp forget_cells

; Marks for painting the cells of the place with the key D and the column E, in whole characters.
mark_place::
        ld a,d
        and #LAST_ROW - 1
        ld c,a
        jr nz,1$
        ld c,#FIRST_ROW - 1
1$:     rr d
        adc a,#FIGURE_ROWS
        inc a
        and #~1
        cp #LAST_ROW + 1
        jr c,2$
        ld a,#LAST_ROW + 1
2$:     ld b,a
        call mark_column
        dec e
; Marks the column E from the row C up to the row B.
mark_column:
        ld a,e
        add a,#<MARKS
        ld l,a
        ld h,#>MARKS
        ld a,(hl)
        or a
        jr z,2$
        cp b
        jr nc,1$
        ld (hl),b
1$:     set FIRST_MARK_BIT,l
        ld a,c
        cp (hl)
        ret nc
        ld (hl),c
        ret
2$:     ld (hl),b
        set FIRST_MARK_BIT,l
        ld (hl),c
marked_end == . + 1
        ld hl,#LISTS * 256 + MARKED_COLUMNS
        ld (hl),e
        inc l
        ld (marked_end),hl
        ret
