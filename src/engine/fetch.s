; SPDX-License-Identifier: 0BSD
; Finds the game's chunks, wherever the host has put them.
        .include "map.inc"
        .include "paging.inc"

        .area _FRONT

; IX = the first piece of the chunk A. Changes BC.
find_chunk:
        ld ix,(HEADER_DIRECTORY)
        inc a
1$:     dec a
        ret z
2$:     call next_piece
        jr nz,2$
        jr 1$

; Moves IX on a piece. Z if the one that it leaves ends a chunk. Changes BC.
next_piece:
        bit PIECE_CONTINUES_BIT,PIECE_FLAGS(ix)
        ld bc,#PIECE_SIZE
        add ix,bc
        ret

; DE = the address of the chunk A, which is whole. Changes BC.
_chunk_address::
        push ix
        call find_chunk
        ld e,PIECE_ADDRESS(ix)
        ld d,PIECE_ADDRESS + 1(ix)
        pop ix
        ret

; Unpacks the chunk A to DE in the work area, having gathered its pieces at that area's end.
_fetch_chunk::
        push ix
        push de
        call find_chunk
        push ix
        ld hl,#MAP_WORK_END
1$:     call piece_length
        or a
        sbc hl,bc
        call next_piece
        jr nz,1$
        pop ix
        push hl
        ex de,hl
2$:     call copy_piece
        call next_piece
        jr nz,2$
        pop hl
        pop de
        pop ix
        ld a,#1
        ld (CONTROL_REDRAW),a
        jp _unpack

piece_length:
        ld c,PIECE_LENGTH(ix)
        ld b,PIECE_LENGTH + 1(ix)
        ret

; Copies the piece IX to DE, which moves on.
copy_piece:
        ld l,PIECE_ADDRESS(ix)
        ld h,PIECE_ADDRESS + 1(ix)
        ld a,PIECE_PLACE(ix)
        cp #PLACE_SPARE_BITS
        jr z,gather_bits
        or a
        push af
        call nz,page_in
        call piece_length
        ldir
        pop af
        ret z
        xor a
page_in:
        PAGE_IN
        ret

gather_bits:
        call piece_length
        add hl,hl
        add hl,hl
        ld a,h
        or #>ADDRESS_CITY
        ld h,a
1$:     push bc
        ld b,#4
2$:     ld c,(hl)
        inc hl
        .rept 2
        rl c
        rla
        .endm
        djnz 2$
        ld (de),a
        inc de
        pop bc
        dec bc
        ld a,b
        or c
        jr nz,1$
        ret
