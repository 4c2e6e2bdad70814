; SPDX-License-Identifier: 0BSD
; Loads the blocks that packed_tape.h describes and starts the game. BASIC calls it where it lies in
; the program, after a CLEAR below TAPE_LOADER. It returns only if the game needs a 128K.
;
; The host adds a byte that is 1 for such a game, and then each block's address and length.
        .include "map.inc"
        .include "paging.inc"

LD_BYTES = 0x0556
TAPE_LOADING_ERROR = 0x1A
FLAGS = 1                       ; from IY
IN_128_BASIC = 4                ; its bit
BANK_WINDOW = 0xC000
WAITING_LOW = SCREEN_ADDRESS
WAITING_TAIL = WAITING_LOW + TAPE_LOW_SIZE

        .area _CODE             ; link.py puts an empty one after all else
blocks:
        .area _DATA             ; empty, but SDCC has the linker look for it
        .area _FRONT

        ld h,b                  ; USR leaves its address in BC
        ld l,c
        ld de,#TAPE_LOADER
        ld bc,#TAPE_LOADER_END - TAPE_LOADER
        ldir
        jp 1$
1$:     ld hl,#blocks
        ld a,(hl)
        inc hl
        or a
        jr z,next_block

        di                      ; with no paging, the second of these writes over the first
        ld de,#BANK_WINDOW
        call page_in
        ld (de),a
        xor a
        call page_in
        ld (de),a
        ld a,#1
        call page_in
        ex de,hl
        cp (hl)
        ex de,hl
        push af
        xor a
        call page_in
        pop af
        ei
        ret nz
        res IN_128_BASIC,FLAGS(iy) ; or a +3's interrupt would write in bank 7

next_block:
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        push bc
        push bc
        pop ix
        ld a,#0xFF
        scf
        call LD_BYTES
        jr c,1$
        rst 8
        .db TAPE_LOADING_ERROR
1$:     pop hl
        ld de,#HEADING_CONTENT
        add hl,de
        ld a,(hl)
        ld e,#HEADING_SIZE - HEADING_CONTENT
        add hl,de
        or a
        jr z,start_game
        ld de,#SCREEN_ADDRESS
        cp #CONTENT_SCREEN
        jr nz,2$
        call _unpack
        jr 3$
2$:     di
        call page_in
        ld d,#>BANK_WINDOW
        call _unpack
        xor a
        call page_in
3$:     pop hl
        jr next_block

page_in:
        PAGE_IN
        ret

start_game:
        di
        ld sp,#TAPE_LOADER_END
        push hl
        ld hl,#SCREEN_ATTRIBUTES
        ld de,#SCREEN_ATTRIBUTES + 1
        ld bc,#SCREEN_END - SCREEN_ATTRIBUTES - 1
        ld (hl),a
        ldir
        pop hl
        ld de,#SCREEN_ADDRESS
        call _unpack
        push de
        ld de,#TAPE_LOADER_END
        call _unpack
        xor a
        ld h,a
        ld l,a
        sbc hl,de
        ld b,h
        ld c,l
        ld hl,#WAITING_TAIL
        ldir

        ld de,#ADDRESS_CITY
next_bits:
        pop bc
        or a
        sbc hl,bc
        jr z,finish
        add hl,bc
        push bc
        ld c,(hl)
        inc hl
        ld b,#4
1$:     ld a,(de)
        xor c
        and #COLUMN_BLOCK_BITS
        xor c
        ld (de),a
        inc de
        sla c
        sla c
        djnz 1$
        jr next_bits

; The last copy goes over the loader, so it runs from the screen.
finish: ld hl,#last_copy
        ld de,#WAITING_LOW + TAPE_MOST_WAITING
        push de
        ld bc,#LAST_COPY_SIZE
        ldir
        ld hl,#WAITING_LOW
        ld de,#TAPE_MEMORY_START
        ld bc,#TAPE_LOW_SIZE
        ret
last_copy:
        ldir
        jp ENGINE_START
LAST_COPY_SIZE = . - last_copy
