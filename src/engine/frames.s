; SPDX-License-Identifier: 0BSD
; Finds the sprite frames.
        .include "map.inc"

        .area _CODE

; HL = the frame A. Changes AF.
frame_address::
        ld l,#0
        srl a
        rr l
        scf
        rra
        rr l
        ld h,a
; The frames can be read only after the first of these, and the city after the second. Changes AF.
page_frames::
page_city::
        ret
