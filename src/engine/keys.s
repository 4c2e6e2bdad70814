; SPDX-License-Identifier: 0BSD
; The keys of the direct controls, which are looked at in every frame.
        .include "map.inc"
        .include "opcodes.inc"

WATCHED = ACTION_COUNT + 1      ; the last gives up
MASKS_OF_1 = 0x01F7

        .area _DATA
masks:  .ds 2 * WATCHED         ; from the last: its key's half-row, and its bit
_held_actions::
        .ds 2
_pressed_actions::
        .ds 2

        .area _CODE

; Notes which actions are held, and adds those that have just gone down to those pressed. It is part
; of the interrupt, and changes only AF and HL.
note_presses::
        ld a,(CHOSEN_SCHEME)
        or a
        ret z
        push bc
        push de
        ld de,#0
        xor a
        in a,(ULA)
        or #0xE0
        inc a
        jr z,2$
        ld hl,#masks
        ld b,#WATCHED
1$:     ld a,(hl)
        inc hl
        in a,(ULA)
        and (hl)
        inc hl
        cp #1
        rl e
        rl d
        djnz 1$
2$:     call _joystick
        or e
        ld e,a
        ld hl,#_held_actions
        call note_byte
        ld e,d
        call note_byte
        pop de
        pop bc
        ret

note_byte:
        ld a,(hl)
        ld (hl),e
        cpl
        and e
        inc hl
        inc hl
        or (hl)
        ld (hl),a
        dec hl
        ret

; The Kempston joystick's five bits.
_joystick::
        ld a,(joystick_absent)
        cpl
        and #0x1F
        ret z
        ld l,a
        xor a
        in a,(KEMPSTON)
        and l
        ret

        .area _FRONT

; Notes presses outside the interrupt, which then notes none until resume_noting. To disable it for
; so long would lose it now and then, and the music a frame.
        .macro NOTE_PRESSES_ALONE
        ld a,#OP_LD_HL
        ld (noting_presses),a
        call note_presses
        .endm

        .if WITH_CHASERS
_note_presses_now::
        NOTE_PRESSES_ALONE
        jr resume_noting
        .endif

; Returns the actions that have gone down since the last call.
_take_presses::
        NOTE_PRESSES_ALONE
        ld de,(_pressed_actions)
        ld hl,#0
        ld (_pressed_actions),hl
resume_noting:
        ld a,#OP_CALL
        ld (noting_presses),a
        ret

; Gives the half-row of the key A in D, and its bit in E.
find_masks:
        ld de,#0x7F80
1$:     rlc d
        sub #HALF_ROW_KEYS
        jr nc,1$
        add a,#HALF_ROW_KEYS + 1
2$:     rlc e
        dec a
        jr nz,2$
        ret

_is_key_held::
        call find_masks
        ld a,d
        in a,(ULA)
        cpl
        and e
        ret

; Takes up the keys that have been chosen.
_use_chosen_keys::
        ld hl,#MASKS_OF_1
        ld (masks),hl
        ld hl,#masks + 2 * WATCHED
        ld bc,#CHOSEN_KEYS
1$:     ld a,(bc)
        inc c
        call find_masks
        dec hl
        ld (hl),e
        dec hl
        ld (hl),d
        ld a,c
        cp #<(CHOSEN_KEYS + ACTION_COUNT)
        jr nz,1$
        ret
