; SPDX-License-Identifier: 0BSD
; Keeps LEVELS right where figures come and go in a classic level. There ants show in the city's
; bits, and a figure replaces the block at its own height, so that its place shows none.
        .include "view/figures.inc"

; The places to look at again, once every slot is up to date. No strip is in use until then.
NOTED = BUFFERS * 256 + 8

        .area _CODE

; People and the grenade are seldom inside a block. Until one has been, the places that they leave
; need no look.
forget_reviews::
        ld a,#FIRST_ANT_SLOT
        ld (first_reviewed + 1),a
        ret

; The maps have scrolled by B rows and C columns.
begin_reviews::
        ld (scrolled + 1),bc
        ld hl,#NOTED
        ld (noted_end + 1),hl
        ret

; Where an ant joins another figure, its bit may uncover a block. Keeps BC, DE and HL.
note_shared_place::
        push bc
        push de
        push hl
        ld hl,#0
        call note_any_place
        pop hl
        pop de
        pop bc
        ret

; These take the slot IXL, a key in D and a column in E. A place keeps a block that is higher than
; the figure, and one that shows no block gets none by a lone figure's coming.
note_taken_place::
        ld hl,#0
        ld c,#1
        jr note_place
note_left_place::
        LD_A_IXL
first_reviewed:
        cp #0
        ret c
scrolled:
        ld hl,#0
note_any_place:
        ld c,#0
note_place:
        .if WITH_CHASERS
        IS_OWN_LEVEL
        ret nz
        .endif
        ld a,e
        scf
        sbc a,l
        cp #LAST_COLUMN + 1
        ret nc
        ld e,a
        ld a,d
        rlca
        rlca
        rlca
        and #7
        inc a
        ld b,a
        ld a,d
        and #LAST_ROW
        sub h
        cp #LAST_ROW + 1
        ret nc
        ld d,a
        call level_address
        ld a,b
        cp (hl)
        ret c
        ld a,(hl)
        cp c
        ret c
noted_end:
        ld hl,#0
        ld (hl),e
        inc l
        ld (hl),d
        inc l
        ld (noted_end + 1),hl
        ret

finish_reviews::
        ld hl,(noted_end + 1)
1$:     ld a,l
        cp #<NOTED
        ret z
        dec l
        ld d,(hl)
        dec l
        ld e,(hl)
        push hl
        call review_place
        pop hl
        jr 1$

review_place:
        push de
        call place_level
        pop de
        ld c,a
        or a
        jr z,show_level
        dec a
        rrca
        rrca
        rrca
        or d
        ld b,a
        ld a,e
        add a,#HEADS
        ld l,a
        ld h,#LISTS
1$:     inc l
        ld a,(hl)
        or a
        jr z,show_level
        ld l,a
        ld a,(hl)
        sub b
        jr nz,1$
        ld c,a
        ld a,l
        cp #FIRST_ANT_SLOT
        jr nc,show_level
        ld a,c
        ld (first_reviewed + 1),a
; Has the place DE show the level C. Changes every register.
show_level::
        call level_address
        ld a,c
        cp (hl)
        ret z
        push de
        ld (hl),c
        LEVELS_RIGHT
        ld (hl),c
        ld a,#2
        call classify_columns
        pop de
        inc e
        jp mark_place
