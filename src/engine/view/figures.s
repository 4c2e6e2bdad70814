; SPDX-License-Identifier: 0BSD
; Lists the objects that are in view, and keeps LEVELS right where they come and go.
        .include "view/view.inc"

; Moves HL on from one field of an object to another.
        .macro TO_FIELD from, to
        .rept to - from
        inc l
        .endm
        .endm

        .area _CODE

; Writes this tick's list of figures.
list_figures::
        ld a,(lists_page)
        ld h,a
        ld l,#FIGURES + 1
        ld (hl),#END_OF_FIGURES
        ld a,(_engine_tweaks)
        and #TWEAK_ROOF_JUMP
        rrca
        add a,#7
        ld (heights + 1),a
        ld hl,#ADDRESS_OBJECTS
        ld a,(ENGINE_OBJECTS_DRAWN)
1$:     ex af,af'
        push hl
        call place_object
        call c,list_figure
        pop hl
        ld de,#OBJECT_SIZE
        add hl,de
        ex af,af'
        dec a
        jr nz,1$
        ret

; With carry if the object at HL is in view: B = 32 height + row, C = its column, E = its frame.
place_object::
        ld e,(hl)
        inc l
        ld d,(hl)
        TO_FIELD 1, OBJECT_Z
        call to_view
        ld a,(origin_uv)        ; rows and columns repeat on the far side of the world
        sub e
        add a,#64
        cp #128
        ret nc
        ld bc,(shift)
        ld a,e
        add a,d
        sub c
        cp #LAST_COLUMN + 1
        ret nc
        ld c,a                  ; the column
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
        ld b,a                  ; 32 height + row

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
        scf
        ret

list_figure:
        call find_figure        ; a later object takes over the place of an earlier one
        jr z,2$
        ld a,l
        cp #FIGURES + MOST_FIGURES * FIGURE_SIZE
        ret z                   ; the list is full
2$:     ld (hl),b
        inc hl
        ld (hl),c
        inc hl
        ld (hl),e
        ret z
        inc l
        inc l
        ld (hl),#END_OF_FIGURES
        ret

; Z and HL = the figure with B = 32 height + row and C = column; or NZ and HL = the list's end.
find_figure:
        ld a,(lists_page)
        ld h,a
        ld l,#FIGURES - 3
1$:     inc l
        inc l
        inc l
        inc l
        ld a,(hl)
        dec l
        cp c
        jr z,2$
        inc a
        jr nz,1$
        dec a
        ret
2$:     ld a,(hl)
        cp b
        jr nz,1$
        ret

; Looks again at the place of each figure in the page A. Ants change the city as they move, and a
; figure replaces the block at its own height. So a place that shows no block stays so.
review_taken_places::
        ld bc,#0
        ld hl,#review_block
        jr review_places
; The same for last tick's figures, less B rows and C columns.
review_left_places::
        ld hl,#review_place
review_places:
        ld (review + 1),hl
        ld h,a
        ld l,#FIGURES
next_place:
        ld a,(hl)
        and #LAST_ROW
        sub b
        ld d,a
        inc l
        ld a,(hl)
        cp #END_OF_FIGURES
        ret z
        inc l
        inc l
        sub c
        ld e,a
        cp #LAST_COLUMN + 1
        jr nc,next_place
        ld a,d
        cp #LAST_ROW + 1
        jr nc,next_place
        push hl
        push bc
review: call review_place
        pop bc
        pop hl
        jr next_place

review_block:
        call level_address
        ld a,(hl)
        or a
        ret z
review_place:
        push de
        call place_level
        pop de
        or a
        jr z,1$
        push af
        dec a
        rrca
        rrca
        rrca
        or d
        ld b,a
        ld c,e
        call find_figure
        pop bc
        ld a,b
        jr nz,1$
        xor a
1$:     ld c,a
        call level_address
        ld a,c
        cp (hl)
        ret z
        ld (hl),c
        LEVELS_RIGHT
        ld (hl),c
        ld a,#1
        ld (tiles_changed),a
        push de
        call classify_column
        pop de
        inc e
        jp classify_column
