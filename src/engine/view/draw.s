; SPDX-License-Identifier: 0BSD
; Brings the view up to date, doing as little as the origin's move allows. No byte of the screen is
; written with anything but its new value, so nothing flickers.
        .include "view/view.inc"

        .area _DATA
lists_page::
        .ds 1
tiles_changed::                 ; whether WANTED differs from last tick's, as the screen sees it
        .ds 1
_view_overprinted::             ; set by whatever else has written in the view
        .ds 1
view_in_use:
        .ds 1

        .area _CODE

_engine_draw::
        push ix
        ld a,(lists_page)
        and #1
        xor #LISTS + 1
        ld (lists_page),a
        call follow_origin
        push bc
        call list_figures
        pop bc
        call last_page
        call review_places
        ld a,(lists_page)
        ld bc,#0
        call review_places

        ld hl,#_view_overprinted
        ld a,(hl)
        or a
        jr z,1$
        ld (hl),#0
        ld (tiles_changed),a
        call forget_screen
1$:     call compose_figures
        ld a,(lists_page)
        call paint_buffers
        call paint_background
        pop ix
        ld a,(lists_page)
        jp forget_covered

last_page:
        ld a,(lists_page)
        xor #1
        ret

paint_background:
        ld hl,#tiles_changed
        ld a,(hl)
        ld (hl),#0
        or a
        jp nz,paint_changes
        call last_page
        jp paint_uncovered

; Brings LEVELS and WANTED to the origin and the view, and returns the rows and the columns by
; which they scrolled in B and C.
follow_origin:
        ld a,(VARIABLE_VIEW)
        and #3
        ld hl,#CONTROL_REDRAW
        bit 0,(hl)
        ld (hl),#0
        ld hl,#view_in_use
        jr nz,change_picture
        cp (hl)
        jr nz,change_view

        ld hl,(origin_uv)
        call place_origin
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
        ld a,d
        or a
        jr z,1$
        ld a,e
        or a
        jr nz,rebuild
1$:     ld a,d
        sub e
        ld b,a
        ld a,d
        add a,e
        ld c,a
        inc a
        and #~2
        jr nz,rebuild

        ld a,c                  ; one step: a column and a row come into view
        ld (tiles_changed),a
        push bc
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
4$:     call classify_column
        pop de
        ld a,d
        or #FIRST_ROW
        ld d,a
        call classify_row
        pop bc
        ret

change_view:
        ld c,a
        xor (hl)
        rra
        ld a,c
        jr nc,same_picture
change_picture:
        push af
        call load_tiles
        ld a,#1
        ld (_view_overprinted),a
        pop af
same_picture:
        ld (view_in_use),a
        call aim_turns
        call aim_diagonal
        call place_origin
rebuild:
        ld e,#LAST_COLUMN
1$:     push de
        call cull_column
        pop de
        dec e
        jp p,1$
        ld e,#LAST_COLUMN
2$:     push de
        call classify_column
        pop de
        dec e
        jr nz,2$
        call last_page          ; last tick's figures have left no trace in the new maps
        ld h,a
        ld l,#FIGURES + 1
        ld (hl),#END_OF_FIGURES
        ld (tiles_changed),a
        ret

; Sets origin_uv, which it leaves in DE, and shift. Changes A.
place_origin:
        ld de,(VARIABLE_ORIGIN)
        call to_view
        ld (origin_uv),de
        ld a,e
        add a,d
        ld (shift),a
        ld a,d
        sub e
        ld (shift + 1),a
        ret
