; SPDX-License-Identifier: 0BSD
; The fixed addresses that layout.h promises, and setting up the machine. It is linked first.
        .include "map.inc"

        .area _ENTRIES (ABS)
        .org ENGINE_START
        jp start
        .org ENGINE_BEGIN
        jp begin
        .org ENGINE_PLAY_MESSAGE
        jp _engine_play_message
        .org ENGINE_DRAW
        jp _engine_draw
        .org ENGINE_AT_TITLE
_pass_title::
        ret
        .org ENGINE_AT_ANY_KEY
_pass_any_key::
        ret
        .org ENGINE_AT_TURN
_pass_turn::
        ret
        .org ENGINE_AT_ATTEMPT_END
_pass_attempt_end::
        ret
        .org ENGINE_AT_SET_UP
_pass_set_up::
        ret
        .org ENGINE_AT_TICK
_pass_tick::
        ret
        .org ENGINE_SHOW_ENDING
        jp _show_finale
        .org ENGINE_OBJECTS_DRAWN
        .db OBJECT_COUNT

        .area _CODE
        .area _TILES
        .area _FRAME
        .area _DATA
        .area _FRONT

start:  ld hl,#_run_from_title
        jr take_over
begin:  ld hl,#_run_from_rescue
take_over:
        di
        ld sp,#MAP_STACK_TOP
        push hl
        ld hl,#MAP_VECTORS
        ld de,#MAP_VECTORS + 1
        ld bc,#256
        ld a,h
        ld i,a
        ld (hl),#>on_frame
        ldir
        im 2
        ei
        xor a
        out (ULA),a
        ret
