; SPDX-License-Identifier: 0BSD
; Plays the messages: their sounds, counters and colours for the view. The rest goes to printer.s.
        .include "map.inc"

CODE_END = 0xFF

        .area _FRONT

; IX = where the message A, from 1, begins in its chunk.
find_message:
        add a,#MESSAGE_INDEX_SHIFT
        and #MESSAGE_INDEX_MASK
        add a,a
        ld l,a
        ld h,#0
        ld a,#CHUNK_MESSAGE_INDEX
        call read_word
        push de
        pop ix
        ret

; A = the byte at IX, which moves on, and C = the one after. Z if A is the end.
take_byte:
        push ix
        pop hl
        inc ix
        ld a,#CHUNK_MESSAGES
        call read_word
        ld a,e
        ld c,d
        cp #CODE_END
        ret

; A = whether the message A has anything but sounds and the view's colours.
_message_prints::
        push ix
        call find_message
1$:     call take_byte
        jr z,3$
        or a
        jp m,1$
        inc ix
        cp #CODE_VIEW
        jr z,1$
        cp #CODE_ACCENTED
        jr nz,2$
        ld a,c
        cp #SHIFT_COUNT
        jr c,1$
2$:     xor a
3$:     inc a                   ; CODE_END becomes 0
        pop ix
        ret

_engine_play_message::
        push ix
        ld (message_stack + 1),sp
        ld (playing + 1),a
        call find_message
        call reset_colours
        call end_shift
1$:     call next_message_byte
        call print_byte
        jr 1$

; Plays on from IX up to a byte for the printer, and returns that in A. At the message's end it
; returns from _engine_play_message.
next_message_byte::
        call take_byte
        jr z,message_stack
        ld hl,#next_message_byte
        push hl
        or a
        jp m,play_sound
        inc ix
        cp #CODE_VIEW
        jp z,tint_view
        cp #CODE_COUNTER
        jr z,print_counter
        dec ix
        pop hl
        ret
message_stack:
        ld sp,#0
        pop ix
        jp _forget_lost_time

; Plays the sound A: bits 4-6 are its steps less one, and bits 0-3 its note.
play_sound:
        push af
        and #PITCH_MASK
        call play_step
playing:
        ld a,#0
        sub #MESSAGE_TITLE_TUNE
        jr nz,1$
        call _is_title_tune_over
        or a
        jr nz,message_stack
1$:     pop af
        sub #0x10
        jp m,play_sound
end_shift:
        xor a
        ld (sound_shift),a
        ret

; Prints the two-byte number at C in the page of the variables.
print_counter:
        ld l,c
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
        call print_letter
        pop hl
        jr 1$
