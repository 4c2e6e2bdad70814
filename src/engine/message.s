; SPDX-License-Identifier: 0BSD
; Plays the messages. Their text goes to the ROM's printer, so its codes work as they do in BASIC.
        .include "map.inc"

CHAN_OPEN = 0x1601
SYSTEM_VARIABLES = 0x5C3A
LINES_BELOW = 0x5C89            ; 24 less the print position's row
VIEW_LAST_ROW = 15

CODE_VIEW = 0x7D
CODE_COUNTER = 0x7E
CODE_END = 0xFF
COUNTER_WIDTH = 4

        .area _FRONT

; HL = the stream byte of the message A, from 1.
find_message:
        ld e,a
        ld hl,#ADDRESS_MESSAGES
        ld a,#CODE_END
1$:     ld bc,#0
        cpir
        dec e
        jr nz,1$
        ret

; A = whether the message A has anything but sounds and the view's colours.
_message_prints::
        call find_message
1$:     inc hl
        ld a,(hl)
        cp #CODE_VIEW
        jr nz,2$
        inc hl
        jr 1$
2$:     inc a
        ret z
        dec a
        jp m,1$
        ld a,#1
        ret

_engine_play_message::
        push ix
        ld iy,#SYSTEM_VARIABLES
        call find_message
        ld a,(hl)
        push hl
        call CHAN_OPEN
next_byte:
        pop hl
        inc hl
        ld a,(hl)
        cp #CODE_END
        jr nz,1$
        pop ix
        jp forget_lost_time
1$:     cp #CODE_VIEW
        jr z,2$
        cp #CODE_COUNTER
        jr z,3$
        push hl
        or a
        jp m,4$
        call print
        jr next_byte
2$:     inc hl
        push hl
        ld a,(hl)
        call colour_view
        jr next_byte
3$:     inc hl
        push hl
        ld l,(hl)
        call print_counter
        jr next_byte
4$:     call _play_sound
        jr next_byte

; Prints A. If the position is then among the view's rows, or just was, the view needs repainting.
print:  ld hl,(LINES_BELOW)
        push hl
        rst 0x10
        pop hl
        ld a,(LINES_BELOW)
        cp l
        jr nc,1$
        ld a,l
1$:     cp #24 - VIEW_LAST_ROW
        ret c
        ld (_view_overprinted),a
        ret

; Prints the two-byte number at L in the page of the variables.
print_counter:
        ld h,#>ADDRESS_VARIABLES
        ld d,(hl)
        inc hl
        ld e,(hl)
        ld hl,#0
        call _spell_number
        ld hl,#_digits + DIGIT_COUNT - COUNTER_WIDTH - 1
        ld a,(hl)
        cp #0x20
        jr nz,2$
1$:     inc hl
2$:     ld a,(hl)
        or a
        ret z
        push hl
        call print
        pop hl
        jr 1$

; Sets the attributes of rows 1-15, columns 1-30 to A.
colour_view:
        ld hl,#0x5821
        ld c,#VIEW_LAST_ROW
1$:     ld b,#30
2$:     ld (hl),a
        inc hl
        djnz 2$
        inc hl
        inc hl
        dec c
        jr nz,1$
        ret
