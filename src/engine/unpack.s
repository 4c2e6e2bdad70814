; SPDX-License-Identifier: 0BSD
; Undoes the packing that docs/developers/packing.md describes. It trusts its input.

FIRST_LAST_DISTANCE = 1
FIRST_OTHER_DISTANCE = 128
PAIR_LOW_BITS = 5
LOW_BITS = 7

; A holds the bits that are left of a byte, then a 1, then zeros. The next goes into the carry.
        .macro get_bit
        add a,a
        call z,next_bits
        .endm

        .area _FRONT

; Unpacks from HL to DE, and leaves each just past its bytes. Changes AF and BC.
; The last distance is on the top of the stack, and the other is in IX.
_unpack::
        push ix
        ld ix,#FIRST_OTHER_DISTANCE
        ld bc,#FIRST_LAST_DISTANCE
        push bc
        ld a,#0x80
next_step:
        get_bit
        jr nc,1$
        call get_number
        ldir
        get_bit
        jr nc,copy_new
        get_bit
        jr c,2$
        jr 3$
1$:     get_bit
        jr nc,copy_new
2$:     ex (sp),ix
3$:     call get_number
        ex (sp),hl
; Copies BC bytes from HL back. The place in the packed bytes is on the stack.
copy:   push hl
        push de
        ex de,hl
        or a
        sbc hl,de
        pop de
        ldir
        pop hl
        ex (sp),hl
        jr next_step

copy_new:
        pop ix
        call get_number
        inc bc
        push bc
        call get_distance
        ex (sp),hl
        push hl
        ld hl,#0
        or a
        adc hl,bc
        pop bc
        jr nz,copy
        pop hl
        pop ix
        ret

; BC = the distance of a copy whose length is BC.
get_distance:
        push de
        ld e,#LOW_BITS + 1
        inc b
        djnz 1$
        dec c
        dec c
        jr nz,1$
        ld e,#PAIR_LOW_BITS + 1
1$:     call get_number
        dec bc
        jr append_bits

; BC = a number.
get_number:
        push de
        ld bc,#1
        ld e,b
1$:     inc e
        get_bit
        jr nc,1$
; Shifts one bit fewer than E into BC, and takes DE back from the stack.
append_bits:
        dec e
        jr z,2$
1$:     get_bit
        rl c
        rl b
        dec e
        jr nz,1$
2$:     pop de
        ret

; The carry is set, since the 1 has just left A.
next_bits:
        ld a,(hl)
        inc hl
        rla
        ret
