; SPDX-License-Identifier: 0BSD
; The interrupt, which keeps the pace. It takes the place of the ROM's, so the engine is free of IY
; and of what a 128K machine does between frames.
        .include "map.inc"
        .include "paging.inc"

        .area _DATA
_pace::                         ; ticks a second, or 0
        .ds 1
_credit::                       ; grows by the pace in each frame
        .ds 1
joystick_absent::
        .ds 1

        .area _FRAME

on_frame::
        push af
        push hl
        ld hl,#_credit
        ld a,(_pace)
        add a,(hl)
        jr c,1$
        ld (hl),a
1$:     xor a                   ; with no interface the port shows the ULA's bus, which is FF now
        in a,(KEMPSTON)
        cpl
        and #3                  ; no joystick is held both left and right
        sub #1
        sbc a,a
        ld (joystick_absent),a
noting_presses::
        call note_presses
        .if WITH_MUSIC
        call play_music
        .endif
        pop hl
        pop af
        ei
        ret

; Waits until a tick is due. The ticks after a slow one come early, so that the rate holds.
; The interrupt is offered for only 32 T-states, so it is never shut out for longer.
_wait_for_tick::
        ld a,(_pace)
        or a
        ret z
        ld hl,#_credit
        ld a,#FRAMES_PER_SECOND - 1
1$:     di
        cp (hl)
        jr c,2$
        ei
        halt
        jr 1$
2$:     ei
        cpl                     ; less a tick's worth
        di
        add a,(hl)
        ld (hl),a
        ei
        ret

; The time that a message took is not made up for, so play does not race after it.
_forget_lost_time::
        ld a,#FRAMES_PER_SECOND
        ld hl,#_credit
        cp (hl)
        ret nc
        ld (hl),a
        ret

        .if WITH_MUSIC
        .area _DATA
bank_shown::                    ; or about to be
        .ds 1

        .area _CODE
play_music:
        push bc
        push de
        ld a,#MUSIC_FIRST_BANK
        PAGE_IN
        call MUSIC_PLAY
        ld a,(bank_shown)
        PAGE_IN
        pop de
        pop bc
        ret
        .endif
