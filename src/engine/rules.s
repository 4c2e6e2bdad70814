; SPDX-License-Identifier: 0BSD
; How the rules reach the objects, the city and the things. A cell of the city has the top bits of
; both coordinates set, so its address is y and twice x, turned right together by one bit.
        .include "map.inc"

        .area _DATA
_rules_self::
        .ds OBJECT_SIZE

        .area _CODE

_target_look_ahead::
        ld hl,(_rules_self)
        ld a,(_rules_self + OBJECT_FACING)
        rrca
        jr c,1$
        inc h
        rrca
        jr nc,2$
        dec h
        dec h
        jr 2$
1$:     inc l
        rrca
        jr nc,2$
        dec l
        dec l
2$:     ld (_rules_ahead),hl
        ld a,l
        ld l,h
; x is in A and y in L.
_target_column::
        ld h,a
        and l
        rla
        sbc a,a
        ret z
        ld a,h
        add a,a
        ld h,l
        sra h
        rra
        ld l,a
        ld a,(hl)
        and #COLUMN_BLOCK_BITS
        ret

; The column is in A and z in L.
_target_is_solid::
        ld h,a
        ld a,l
        sub #CITY_HEIGHT + 1
        jr nc,2$
        ld a,h
        inc l
1$:     rrca
        dec l
        jr nz,1$
        ld a,l
        rla
        ret
2$:     ld a,#1
        ret nz
        ld a,(_engine_tweaks)
        and #TWEAK_ROOF_JUMP
        sub #1
        sbc a,a
        and #1
        ret

_distance_between::
        ld a,(de)
        sub (hl)
        jp p,1$
        neg
1$:     ld c,a
        inc de
        inc hl
        ld a,(de)
        sub (hl)
        jp p,2$
        neg
2$:     add a,c
        ret

_target_take::
        ld (_rules_held),hl
        ld de,#_rules_self
copy_object:
        .rept OBJECT_SIZE
        ldi
        .endm
        ret

_target_put_back::
        ld hl,#_rules_self
        ld de,(_rules_held)
        jp copy_object

_target_flip_ant::
        .if WITH_CHASERS
        ld a,(_rules_self + OBJECT_FLAGS)
        and #FLAG_ENDED
        ret nz
        .endif
        ld hl,(_rules_self)
        ld a,(_rules_self + OBJECT_Z)
; Flips the city's bit at x = L, y = H and z = A, if it has one. Keeps C and DE.
flip_place::
        cp #CITY_HEIGHT
        ret nc
        ld b,a
        inc b
        ld a,l
        and h
        ret p                   ; outside the city
        ld a,l
        add a,a
        sra h
        rra
        ld l,a
        ld a,#0x80
1$:     rlca
        djnz 1$
        xor (hl)
        ld (hl),a
        ret

; Changes only AF and HL.
_rules_random::
        ld hl,#VARIABLE_RANDOM
        ld a,(hl)
        and #0x48
        add a,#0x38             ; bit 6 is now bit 3 XOR bit 6
        rlca
        rlca
        ld l,#<(VARIABLE_RANDOM + 3)
        .rept 3
        rl (hl)
        dec l
        .endm
        rl (hl)
        sbc a,a
        and #1
        ret

        .if WITH_CHASERS
_target_count_objects::
        ld (ENGINE_OBJECTS_DRAWN),a
        ret
        .endif

        .if WITH_THINGS
; HL = the thing after those passed, and B = how many are left. If none is, its caller returns false.
first_thing:
        ld a,(_rules_things_passed)
        ld l,a
        ld a,(PROGRESS_THING_COUNT)
        sub l
        ld b,a
        ld h,#>_rules_things
        sla l
        sla l
        or a
        ret nz
        pop hl
        ret

_target_next_thing::
        call first_thing
1$:     inc l
        inc l
        bit 7,(hl)
        jr z,found_thing
        inc l
        inc l
        djnz 1$
        xor a
        ret

; One that has gone has a height that no place has.
_next_thing_at::
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld c,(hl)
        call first_thing
        ld a,e
1$:     cp (hl)
        jr z,4$
        inc l
2$:     inc l
3$:     inc l
        inc l
        djnz 1$
        xor a
        ret
4$:     inc l
        ld a,(hl)
        cp d
        ld a,e
        jr nz,2$
        inc l
        ld a,(hl)
        cp c
        ld a,e
        jr nz,3$
; HL is at its z.
found_thing:
        ld a,(PROGRESS_THING_COUNT)
        sub b
        inc a
        ld (_rules_things_passed),a
        dec l
        dec l
        ld de,#_rules_thing
        ld bc,#3
        ldir
        ld a,(hl)
        and #CODE_TOGGLED - 1
        ld (de),a
        ld a,#1
        ret

; HL = the code of the thing that was found, which is about to change.
change_thing:
        ld a,(_rules_things_passed)
        ld (_rules_things_changed),a
        add a,a
        add a,a
        dec a
        ld l,a
        ld h,#>_rules_things
        ret

_target_remove_thing::
        call change_thing
        dec l
        set 7,(hl)
        ret

_target_toggle_thing::
        call change_thing
toggle_thing:
        ld a,(hl)
        xor #CODE_TOGGLED
        ld (hl),a
        dec l
        ld a,(hl)
        and #HEIGHT_AWAY - 1
        jp flip_at_height

_copy_things::
        ld de,#_rules_things
        ld a,d
        ld (ADDRESS_THINGS_PAGE),a
        ld bc,#256
        ldir
        ret

_target_unload_things::
        ld a,#1
        ld (_rules_things_changed),a
        ld a,(PROGRESS_THING_COUNT)
        or a
        ret z
1$:     push af
        ld (_rules_things_passed),a
        call change_thing
        bit 7,(hl)
        call nz,toggle_thing
        pop af
        dec a
        jr nz,1$
        ret

        .area _PAGES
_rules_things::
        .ds 256

        .area _DATA
_rules_things_changed::
        .ds 1
        .endif
