; SPDX-License-Identifier: 0BSD
; What the files that draw figures share. docs/developers/engine.md explains the method.
        .include "view/view.inc"

; Each object and each thing has a slot, which says how it was last drawn. A slot is an even offset
; in the page LISTS, and 0 is none. It has a link and a look, of two bytes each:
;
;   link   the key, which is 32 height + row; and the next slot of the column's list
;   look   the column of its right half, or 0 when it is not in view; and the frame
;
; A list is in the order of drawing: by key, and then from the last slot to the first.
SLOT_SIZE = 2
PLAYER_SLOT = SLOT_SIZE
FRIEND_SLOT = PLAYER_SLOT + SLOT_SIZE
FIRST_ANT_SLOT = PLAYER_SLOT + SLOT_SIZE * OBJECT_FIRST_ANT
FIRST_THING_SLOT = PLAYER_SLOT + SLOT_SIZE * OBJECT_MAX_COUNT

; Also in the page LISTS.
TRACED_FRAMES = FIRST_THING_SLOT + SLOT_SIZE * THING_MAX_COUNT * WITH_THINGS ; outline.s
HEADS = 0xC0                    ; each list's first slot, by the column of the right halves
MARKED_COLUMNS = 0xE0           ; those to paint, with the player's first

; The looks lie at LOOKS plus a slot. For each column, MARKS has the row after its last marked cell,
; or 0, and a bit further on the row of its first.
        .if WITH_THINGS
LOOKS = (LISTS + 1) * 256
MARKS = LOOKS + 0xC0
        .else
LOOKS = LISTS * 256 + 0x40
MARKS = LOOKS + 0x40
        .endif
FIRST_MARK_BIT = 5

FIGURE_ROWS = 4
REACH = 19                      ; in cells, from the middle of those that can be in view

; Moves HL from a slot's link to its look.
        .macro TO_LOOK
        .if WITH_THINGS
        inc h
        .else
        set 6,l
        .endif
        .endm

; NZ in a level with its own chasers, things or goals. There a figure is drawn over whatever shares
; its place, and its bit in the city is never seen. In a classic level it replaces them. Changes A.
        .macro IS_OWN_LEVEL
        ld a,(PROGRESS_GOALS)
        or a
        .endm

; Moves HL on from one field of an object to another.
        .macro TO_FIELD from, to
        .rept to - from
        inc l
        .endm
        .endm

; With IX at the page of LOOKS and a slot, and C from least_x: goes on to `done` if the figure at HL
; is far from the view and was not in it. Rows and columns repeat on the far side of the world, so
; every figure needs this test. Otherwise it leaves carry set if the figure is near.
        .macro SKIP_IF_FAR done, ?near
        ld a,(hl)
        sub c
        cp #2 * REACH + 1
        jr c,near
        ld a,<LOOKS(ix)
        or a
        jr z,done
near:
        .endm
