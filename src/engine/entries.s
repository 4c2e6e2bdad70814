; SPDX-License-Identifier: 0BSD
; The fixed addresses that layout.h promises, and setting up the machine. It is linked first.

STACK_TOP = 0xB700
VECTORS = 0xB300                ; 257 bytes, each half of the address of the area _FRAME
ATTR_P = 0x5C8D                 ; system variables
P_FLAG = 0x5C91
CHANS = 0x5C4F
BLACK_ON_WHITE = 56

        .area _ENTRIES (ABS)
        .org 0x8000
        jp start
        jp begin
        jp _engine_play_message
        jp _engine_draw
_pass_title::
        ret
        .org 0x800F
_pass_any_key::
        ret
        .org 0x8012
_pass_attempt_end::
        ret
_pass_set_up::
        ret
_pass_tick::
        ret
        .org 0x801C
        jp _show_finale

        .area _CODE
        .area _TILES
        .area _VIEW
        .area _FRAME
        .area _DATA
        .area _FRONT

start:  ld hl,#_run_from_title
        jr take_over
begin:  ld hl,#_run_from_rescue
take_over:
        di
        ld sp,#STACK_TOP
        push hl
        ld hl,#VECTORS
        ld de,#VECTORS + 1
        ld bc,#256
        ld a,h
        ld i,a
        ld (hl),#>on_frame
        ldir
        im 2
        ei

        ld hl,#BLACK_ON_WHITE   ; the colours in which each message starts
        ld (ATTR_P),hl
        xor a
        ld (P_FLAG),a
        out (0xFE),a

        ld hl,(CHANS)           ; the loader may have silenced the screen's channel
        ld c,(hl)
        inc hl
        ld b,(hl)
        ld de,#4
        add hl,de
        ld (hl),c
        inc hl
        ld (hl),b
        ret
