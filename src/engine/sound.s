; SPDX-License-Identifier: 0BSD
; The beeper. This is in uncontended memory, which keeps the notes in tune.
        .include "map.inc"

ULA = 0xFE
SPEAKER = 0x10
NOISE = 15

        .area _CODE

; Plays the sound A, coded as in a message: bits 4-6 are its length less one, and bits 0-3 its note.
_play_sound::
        push af
        and #0x0F
        call play_once
        pop af
        sub #0x10
        jp m,_play_sound
        ret

play_once:
        ld b,#0
        cp #NOISE
        jr z,noise
        add a,a
        ld c,a
        ld hl,#notes
        add hl,bc
        ld c,(hl)
        inc hl
        ld b,(hl)
        ld a,(view_border)
1$:     xor #SPEAKER
        out (ULA),a
        ld e,c
2$:     dec e
        jr nz,2$
        djnz 1$
        ret

_engine_play_footstep::
        ld b,#FOOTSTEP_RANDOM_CALLS
noise:  call _rules_random
        neg
        and #SPEAKER
        ld hl,#view_border
        or (hl)
        out (ULA),a
        djnz noise
        ret

; Semitones up from 482 Hz: the delay in a half wave, and the half waves in 39 ms.
notes:
        .db 225, 38
        .db 212, 40
        .db 200, 42
        .db 189, 45
        .db 178, 47
        .db 168, 50
        .db 158, 53
        .db 149, 56
        .db 141, 60
        .db 133, 63
        .db 125, 67
        .db 118, 71
        .db 111, 75
        .db 105, 80
        .db 99, 84
