; SPDX-License-Identifier: 0BSD
; What a level with its own chasers and things adds to drawing. Chasers and doors are solid in the
; city, so they are lifted out of it while the maps are filled in.
        .include "view/figures.inc"

        .if WITH_CHASERS

        .area _DATA
drawn_from:                     ; the origin and the view
        .ds 3
are_lifted:
        .ds 1

        .area _CODE

; Lifts them if this picture will read the city.
lift_solid_figures::
        IS_OWN_LEVEL
        ret z
        ld a,(CONTROL_REDRAW)
        .if WITH_THINGS
        ld hl,#_rules_things_changed
        or (hl)
        .endif
        ld c,a
        ld hl,#drawn_from
        ld de,#VARIABLE_ORIGIN
        ld b,#3
1$:     ld a,(de)
        xor (hl)
        or c
        ld c,a
        ld a,(de)
        ld (hl),a
        inc hl
        inc e
        djnz 1$
        ld a,c
        ld (are_lifted),a
        jr flip_solid_figures

drop_solid_figures::
        ld hl,#are_lifted
        ld a,(hl)
        ld (hl),#0
flip_solid_figures:
        or a
        ret z
        ld de,#ADDRESS_OBJECTS + OBJECT_SIZE * (OBJECT_FIRST_ANT - 1) + OBJECT_FLAGS
        ld a,(ENGINE_OBJECTS_DRAWN)
        sub #OBJECT_FIRST_ANT - 1
        ld c,a
        jr 2$
1$:     ld hl,#OBJECT_SIZE
        add hl,de
        ld a,(hl)
        ex de,hl
        and #FLAG_ENDED
        ld a,#OBJECT_Z - OBJECT_FLAGS
        call z,flip_figure
2$:     dec c
        jp nz,1$

        .if WITH_THINGS
        ld a,(PROGRESS_THING_COUNT)
        or a
        ret z
        ld c,a
        ld de,#_rules_things + THING_CODE
3$:     ld a,(de)
        and #~(CODE_TOGGLED + LINK_COUNT - 1)
        cp #FRAME_DOOR
        ld a,#OBJECT_Z - THING_CODE
        call z,flip_figure
        ld a,e
        add a,#THING_SIZE
        ld e,a
        dec c
        jp nz,3$
        .endif
        ret

; Flips the city's bit at the place whose z lies A bytes on from DE. Keeps C and DE.
flip_figure:
        add a,e
        ld l,a
        ld h,d
        ld a,(hl)
; The same at the height A, and the x and y that lie before HL.
flip_at_height::
        dec l
        ld b,(hl)
        dec l
        ld l,(hl)
        ld h,b
        jp flip_place

        .endif
        .if WITH_THINGS

; Goes on from the objects, with their C. Things cost nothing until one changes or the view does.
update_things::
        ld hl,#_rules_things_changed
        ld a,(tiles_changed)
        or (hl)
        ret z
        ld (hl),#0
        ld a,(PROGRESS_THING_COUNT)
        or a
        ret z
        ld b,a
        ld hl,#_rules_things
        ld ix,#LOOKS + FIRST_THING_SLOT
1$:     SKIP_IF_FAR 2$
        push bc
        push hl
        push ix
        call update_thing
        pop ix
        pop hl
        pop bc
2$:     INC_IXL
        INC_IXL
        .rept THING_SIZE
        inc l
        .endm
        djnz 1$
        ret

; The thing at HL has the slot IXL, and with carry it is near.
update_thing:
        call c,locate_figure
        jp nc,hide_figure
        TO_FIELD OBJECT_Z, THING_CODE
        ld a,(hl)
        and #~CODE_TOGGLED
        ld e,a
        cp #CODE_FLIP
        jp c,show_figure
        ld e,#FRAME_SIGN
        cp #CODE_SIGN
        jp nc,show_figure

; A flip is a block or nothing. For a frame its slot has its code, as it last was in view. One that
; comes into view has been culled as it is, so an old code costs only a needless look.
        ld a,(hl)
        cp 1(ix)
        ret z
        ld 1(ix),a
        ld a,b
        and #LAST_ROW
        ld d,a
        ld e,c
        dec e
        push de
        call place_level
        pop de
        ld c,a
        jp show_level

        .endif
