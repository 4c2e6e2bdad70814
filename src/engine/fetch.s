; SPDX-License-Identifier: 0BSD
; Finds the game's chunks, wherever the host has put them.
        .include "map.inc"

        .area _DATA
word:   .ds 2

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

; Unpacks the slice B of the chunk A to DE in the work area, having copied it to that area's end.
fetch_slice::
        push de
        inc b
        ld hl,#0
        ld d,h
        ld e,l
1$:     add hl,de
        push bc
        push hl
        call read_word
        pop hl
        pop bc
        inc hl
        inc hl
        djnz 1$
        ld b,d
        ld c,e
        ex de,hl
        ld hl,#MAP_WORK_END
        or a
        sbc hl,bc
        push hl
        ex de,hl
        call read_chunk
        pop hl
        pop de
        ld a,#1
        ld (CONTROL_REDRAW),a
        jp _unpack

; The same for C: the slice A of the levels.
_fetch_levels::
        ld b,a
        ld a,#CHUNK_LEVELS
        ld de,#MAP_WORK
        jr fetch_slice

; DE = the two bytes that are HL into the chunk A. Changes BC and HL.
read_word::
        push af
        ld de,#word
        ld bc,#2
        call read_chunk
        ld de,(word)
        pop af
        ret

; Copies BC bytes, from HL into the chunk A, to DE.
read_chunk::
        push ix
        push bc
        call find_chunk
1$:     ld c,PIECE_LENGTH(ix)
        ld b,PIECE_LENGTH + 1(ix)
        or a
        sbc hl,bc
        jr nc,2$
        push hl                 ; minus what is left of this piece
        add hl,bc
        ld c,PIECE_ADDRESS(ix)
        ld b,PIECE_ADDRESS + 1(ix)
        add hl,bc
        pop bc
        ex (sp),hl
        dec hl
        add hl,bc
        inc hl
        jr nc,3$
        ex (sp),hl              ; the rest are in later pieces
        xor a
        sub c
        ld c,a
        sbc a,a
        sub b
        ld b,a
        call copy_from_piece
        ld hl,#0
2$:     call next_piece
        jr 1$
3$:     sbc hl,bc
        ld b,h
        ld c,l
        pop hl
        call copy_from_piece
        pop ix
        ret

; Copies BC bytes from HL in the place of the piece IX to DE, which moves on.
copy_from_piece:
        ld a,PIECE_PLACE(ix)
        cp #PLACE_SPARE_BITS
        jr z,gather_bits
        or a
        call nz,page_in
        ldir                    ; keeps the zero flag
        ret z
        xor a
        jp page_in

gather_bits:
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

        .if WITH_CHASERS
; Puts the city A, from 0, in place of the one in memory. The spare bits stay.
_fetch_city::
        .rept 3
        add a,a
        .endm
        .ifne CITY_SLICES - 8
        .error 1
        .endif
        ld b,a
        ld de,#ADDRESS_CITY
1$:     push bc
        push de
        ld a,#CHUNK_CITIES
        ld de,#MAP_WORK
        call fetch_slice
        pop de
        ld hl,#MAP_WORK
        ld b,#>CITY_SLICE_SIZE
2$:     ld a,(de)
        and #~COLUMN_BLOCK_BITS
        or (hl)
        ld (de),a
        inc e
        inc l
        jr nz,2$
        inc d
        inc h
        djnz 2$
        pop bc
        inc b
        ld a,d
        or a
        jr nz,1$
        ret
        .endif
