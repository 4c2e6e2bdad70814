; SPDX-License-Identifier: 0BSD
; Finds the sprite frames, through the FrameTable of map.h, and pages in their bank.
        .include "map.inc"
        .include "paging.inc"

FIRST_LOW_FRAME = FRAME_AMMO_BOX
LOW_FRAMES_END = 0x80
FIRST_HIGH_FRAME = FRAME_BOY

        .area _CODE

; HL = the frame A. A pose may be gone once another is asked for. Changes AF.
frame_address::
        cp #FIRST_LOW_FRAME
        jr c,2$
        or a
        jp p,1$
        sub #FIRST_HIGH_FRAME - LOW_FRAMES_END
1$:     sub #FIRST_LOW_FRAME - OWN_FRAME_COUNT
2$:     add a,#<FRAME_ENTRIES
        ld l,a
        .if WITH_THINGS
        sub #<FRAME_ENTRIES + FIRST_POSE_ENTRY
        cp #POSE_FRAME_COUNT
        jr c,pose_address
        .endif
ready_address:
        ld h,#>FRAME_ENTRIES
        ld h,(hl)
        ld a,h
        and #0xC0
        ld l,a
        ld a,(FRAMES_WINDOW)
        xor l
        xor h
        ld h,a
        ret

        .if WITH_THINGS
; The same for the pose A, whose entry is at L.
pose_address:
        ld h,a
        ld a,(POSES_CHUNK)
        or a
        jr z,ready_address
        push bc
        ld a,h
        ld h,#>FRAME_ENTRIES
        ld b,(hl)
        cp #POSE_FRAME_COUNT / 2
        rla                     ; bit 0 is set for the girl, and bit 3 for every other four
        and #9
        cp #8
        jr c,1$
        sub #6
1$:     ld c,a                  ; the slot
        add a,#<POSES_HELD
        ld l,a
        ld a,b
        cp (hl)
        ld (hl),a
        ld a,c
        rrca
        rrca
        ld l,a
        ld h,#>MAP_POSE_SLOTS
        call nz,fetch_pose
        pop bc
        ret
        .endif

; The frames can be read only after the first of these, and the city after the second. Changes AF.
page_frames::
        ld a,(FRAMES_BANK)
        or a
        ret z
        jr page_in
page_city::
        ld a,(FRAMES_BANK)
        or a
        ret z
        xor a
; Has a 128K show the bank A. Changes AF.
page_in::
        .if WITH_MUSIC
        ld (bank_shown),a       ; first, since the interrupt puts that back
        .endif
        push bc
        PAGE_IN
        pop bc
        ret

        .if WITH_THINGS
        .area _FRONT

; Puts the pose whose entry is B in the slot at HL. Changes AF and BC.
fetch_pose:
        push de
        push hl
        push bc
        ex de,hl
        ld a,b
        and #0xC0
        ld l,a
        ld a,b
        and #POSE_IS_MIRRORED - 1
        ld h,a
        ld bc,#FRAME_SIZE
        ld a,(POSES_CHUNK)
        call read_chunk
        pop af
        pop hl
        push hl
        and #POSE_IS_MIRRORED
        call nz,mirror_frame
        pop hl
        pop de
        ret

; Flips the frame at HL: each byte changes places with the one two on, and both are reversed.
mirror_frame:
        ld d,h
        ld e,l
        ld b,#FRAME_SIZE / 2
1$:     set 1,e
        ld a,(de)
        ld c,(hl)
        .rept 8
        rl c
        rra
        .endm
        rl c
        ld (de),a
        ld (hl),c
        inc e
        ld l,e
        res 1,l
        djnz 1$
        ret
        .endif
