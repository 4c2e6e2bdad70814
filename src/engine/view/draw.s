; SPDX-License-Identifier: 0BSD
; Brings the view up to date, doing as little as the origin's move allows. No byte of the screen is
; written with anything but its new value, so nothing flickers.
        .include "view/view.inc"

MOST_STEPS = 4                  ; along each axis; a longer move fills the maps afresh
QUICKEST_SHIFT = 0x0100         ; with it, classify.s stops at the view's last row

; T-states after the interrupt. From then on, even a view with nothing to paint is not compared before
; the beam has left it.
BEAM_FAR_ENOUGH = 28000

        .area _DATA
tiles_changed::                 ; whether WANTED differs from last tick's, as the screen sees it
        .ds 1
_view_overprinted::             ; set by whatever else has written in the view
        .ds 1
view_in_use:
        .ds 1

        .area _CODE

_engine_draw::
        push ix
        .if WITH_CHASERS
        call lift_solid_figures
        .endif
        call follow_origin
        ld hl,#_view_overprinted
        ld a,(hl)
        or a
        jr z,1$
        ld (hl),#0
        ld (tiles_changed),a
        call forget_screen
        .ifeq WITH_COLOUR
        call recolour_view
        .endif
1$:     call update_figures
        call paint_view
        pop ix
        ret

paint_view:
        call compose_figures
        ld hl,#tiles_changed
        ld a,(hl)
        ld (hl),#0
        jr c,2$                 ; no tile may be painted until every figure's cells have passed
        or a
        jr z,2$
        call may_wait
        call c,wait_for_beam
        call paint_upper_rows
        call write_strips       ; the beam is past the player, and cannot yet be back at him
        jp paint_lower_rows

2$:     push af
        call may_wait           ; the player is painted before the beam comes to the view
        jr nc,.+3
        halt
        call paint_figures
        pop af
        or a
        ret z
        call paint_upper_rows
        jp paint_lower_rows

; With carry if painting can wait for the beam: under the following camera, unless two ticks are due.
may_wait:
        ld a,(_engine_camera)
        or a
        ret z
        ld a,(_pace)
        or a
        ret z
        ld a,(_credit)
        cp #2 * FRAMES_PER_SECOND
        ret

; What is painted behind the beam all shows in the next frame.
wait_for_beam:
        halt
        ld bc,#BEAM_FAR_ENOUGH / 26
1$:     dec bc                  ; 26 T-states a turn
        ld a,b
        or c
        jr nz,1$
        ret

; Brings LEVELS and WANTED to the origin and the view, and returns the rows and the columns by
; which they scrolled in B and C. When they are filled afresh, B is more than a view's rows.
follow_origin:
        ld a,(VARIABLE_VIEW)
        and #3
        ld hl,#CONTROL_REDRAW
        bit 0,(hl)
        ld (hl),#0
        jp nz,start_afresh
        ld hl,#view_in_use
        cp (hl)
        jp nz,change_view

        call origin_in_view
        ld hl,(origin_uv)
        ld a,e
        sub l
        ld e,a
        ld a,d
        sub h
        ld d,a
        or e
        ld b,a
        ld c,a
        ret z
        ld (tiles_changed),a
        ld a,e
        add a,#MOST_STEPS
        cp #2 * MOST_STEPS + 1
        jp nc,rebuild
        ld a,d
        add a,#MOST_STEPS
        cp #2 * MOST_STEPS + 1
        jp nc,rebuild

        push de
        ld a,e
        ld hl,#origin_uv
        ld bc,#0xFF01           ; what a step up in u adds to the rows and the columns
        call scroll_axis
        pop de
        push de
        ld a,d
        ld hl,#origin_uv + 1
        ld bc,#0x0101
        call scroll_axis
        call set_shift
        pop de
        ld a,d
        sub e
        ld b,a
        ld a,d
        add a,e
        ld c,a
        ret

; Adds A to the coordinate at HL, a step at a time.
scroll_axis:
        or a
        ret z
        jp p,1$
        ld e,a
        xor a
        sub b
        ld b,a
        ld c,#-1
        xor a
        sub e
1$:     push af
        push bc
        push hl
        ld a,(hl)
        add a,c
        ld (hl),a
        call scroll_once
        pop hl
        pop bc
        pop af
        dec a
        jr nz,1$
        ret

; The origin has moved by B rows and C columns, each 1 or -1: a row and a column come into view.
scroll_once:
        ld a,(column_shift)
        add a,c
        ld l,a
        ld a,(row_shift)
        add a,b
        ld h,a
        call shift_maps
        ld de,#0
        dec c
        jr nz,2$
        ld e,#LAST_COLUMN
2$:     djnz 3$
        ld d,#LAST_ROW
3$:     push de
        call cull_column
        pop de
        push de
        call cull_row
        pop de
        push de
        inc e
        dec e
        jr nz,4$
        inc e
4$:     ld a,#1
        call classify_columns
        pop af
        or a
        jp z,classify_first_row
        jp classify_last_row

start_afresh:
        ld hl,#_view_overprinted
        ld (hl),#1
        push af
        call forget_figures
        call make_tiles
        call use_level_colours
        pop af
        jr change_picture
change_view:
        ld c,a
        xor (hl)
        rra
        ld a,c
        jr nc,same_picture
change_picture:
        push af
        call load_tiles
        call forget_blocks
        pop af
same_picture:
        ld (view_in_use),a
        call aim_turns
        call aim_diagonal
rebuild:
        call origin_in_view
        ld (origin_uv),de
        call set_shift
        ld hl,#QUICKEST_SHIFT
        call shift_maps
        call cull_view
        ld e,#1
        ld a,#LAST_COLUMN
        call classify_columns
        ld a,#0x80
        ld b,a
        ld (tiles_changed),a
        ret

; DE = the origin, turned as the view is. Changes A.
origin_in_view:
        ld de,(VARIABLE_ORIGIN)
        jp to_view

; Sets shift from origin_uv. Changes A and DE.
set_shift:
        ld de,(origin_uv)
        ld a,e
        add a,d
        ld (shift),a
        ld a,d
        sub e
        ld (shift + 1),a
        ret
