; SPDX-License-Identifier: 0BSD
; Finds the sprite frames, through the FrameTable of map.h.
        .include "map.inc"
        .include "paging.inc"

FIRST_LOW_FRAME = 0x68
LOW_FRAMES_END = 0x80
FIRST_HIGH_FRAME = 0xDC

        .area _CODE

; HL = the frame A. Changes AF.
frame_address::
        cp #FIRST_LOW_FRAME
        jr c,2$
        or a
        jp p,1$
        sub #FIRST_HIGH_FRAME - LOW_FRAMES_END
1$:     sub #FIRST_LOW_FRAME - OWN_FRAME_COUNT
2$:     add a,#<FRAME_ENTRIES
        ld l,a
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
