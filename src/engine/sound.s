; SPDX-License-Identifier: 0BSD
; The beeper. This is in uncontended memory, which keeps the notes in tune.
        .include "map.inc"

SPEAKER = 0x10

        .area _DATA
sound_shift::                   ; a SoundShift
        .ds 1
level:  .ds 1                   ; SPEAKER, if a low note's step ended half way through a wave

        .area _CODE

; Plays one step of the note or the noise A.
play_step::
        ld b,#0
        cp #PITCH_NOISE
        jr z,noise
        add a,a
        ld c,a
        ld hl,#notes
        add hl,bc
        ld d,(hl)
        inc hl
        ld b,(hl)
        ld hl,#SPEAKER * 0x101
        ld a,(sound_shift)
        cp #SHIFT_UP
        jr z,octave_up
        srl b
        ld c,d
        inc c
        or a
        jr z,waves
        ld l,#0                 ; an octave down, each pass is half a wave
        dec a
        jr z,waves
        ld h,l                  ; a rest
        jr waves

; The two halves share one delay, so that the wave is exactly half as long.
octave_up:
        ld a,d
        dec a
        srl d
        sub d
        ld c,a

; B times: flips the speaker by H and waits for D, then by L and for C.
waves:  ld a,(level)
        ld e,a
        ld a,(view_border)
        or e
1$:     xor h
        out (ULA),a
        ld e,d
2$:     dec e
        jr nz,2$
        nop
        xor l
        out (ULA),a
        ld e,c
3$:     dec e
        jr nz,3$
        djnz 1$
        and #SPEAKER
        ld (level),a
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
