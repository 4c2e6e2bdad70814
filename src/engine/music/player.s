; SPDX-License-Identifier: 0BSD
; Plays Pro Tracker 3 modules on the 128K's sound chip. index.h says how it is called, and
; docs/developers/music-player.md how it works. It trusts a module, since formats/music/pt3.c has
; checked it.
;
; For speed each variable is the operand of the instruction that reads it most, and each channel has
; its own copy of the code. The stack pointer reads tables, so no interrupt may come.
        .include "map.inc"
        .include "paging.inc"

AY_SELECT = 0xFFFD
AY_DATA_BEFORE_OUTI = 0xC0      ; the port's high byte is BF once OUTI has counted it down
AY_NOISE = 6
AY_MIXER = 7
AY_VOLUMES = 8
AY_ENVELOPE = 11
AY_SHAPE = 13
USES_ENVELOPE = 0x10
NO_SHAPE = 0xFF
NO_TUNE_YET = 0xFF
STACK_SIZE = 6 * PT3_MOST_COMMANDS + 16 ; an effect pushes three words at most

; Names the operand of the instruction above.
        .macro BYTE name
name = . - 1
        .endm
        .macro WORD name
name = . - 2
        .endm

        .include "music/line.inc"
        .include "music/sound.inc"

        .area _DATA             ; empty, but the linker asks for it
        .area _FRONT

index:  .ds MUSIC_PLAY - MUSIC_INDEX

        ld a,#MUSIC_KEY_ROW
        in a,(ULA)
        and #MUSIC_KEY_BIT
        cp #MUSIC_KEY_BIT
        BYTE key_before
        jr nz,note_key
choose: ld hl,(MUSIC_CUE)       ; and in H whether it is off
        ld e,h
        ld h,#>index
        ld a,(hl)
        ld (MUSIC_HAS_TUNE),a
        dec e
        and e
        ld l,a
        cp #NO_TUNE_YET
        BYTE playing
        jp nz,change_tune
        or a
        ret z
        ld a,(hl)
        PAGE_IN                 ; the same code goes on in the tune's bank
        jp play_frame

note_key:
        ld (key_before),a
        or a
        jr nz,choose
        ld hl,#MUSIC_IS_OFF
        ld a,(hl)
        xor #1
        ld (hl),a
        jr choose

registers:
        .ds AY_SHAPE
shape:  .ds 1
envelope_shift:                 ; what this frame's samples add to the envelope's period
        .ds 1
registers_end:

        .bndry 256
        COMMAND_TABLE
        COMMANDS a
        .bndry 256
        COMMANDS b
        .bndry 256
        COMMANDS c

        LINE a
        LINE b
        LINE c
        LINE_HELPERS

        .macro TAKE_STACK
        ld (callers_stack),sp
        ld sp,#stack
        .endm

; Reading a line costs up to half as much as all the rest, so it is shared between two frames:
; channel A's part is read at the end of the frame before.
play_frame:
        TAKE_STACK
        ld a,#1
        BYTE frames_left
        dec a
        jr nz,count_frame
        NEXT_ROW b
        NEXT_ROW c
        ld a,#0
        BYTE tempo
count_frame:
        ld (frames_left),a
        xor a
        ld (registers + AY_MIXER),a
        ld (envelope_shift),a
        SOUND a,0
        SOUND b,1
        SOUND c,2
        SHARED_SOUND

        ld bc,#AY_SELECT
        ld de,#(>AY_SELECT) * 256 + AY_DATA_BEFORE_OUTI
        ld hl,#registers
        xor a
        .rept AY_SHAPE
        ld b,d
        out (c),a
        ld b,e
        outi
        inc a
        .endm
        bit 7,(hl)
        jr nz,read_ahead        ; any write to the shape starts the envelope again
        ld b,d
        out (c),a
        ld b,e
        outi
        ld a,#NO_SHAPE
        ld (shape),a
read_ahead:
        ld a,(frames_left)
        dec a
        jr nz,leave
        ld sp,#stack
        NEXT_ROW a
leave:  ld sp,#0
        WORD callers_stack
        ret

; A and HL are the entry of the tune that is wanted, or A is 0. This frame is silent.
change_tune:
        ld (playing),a
        ld de,#AY_VOLUMES * 256
1$:     ld bc,#AY_SELECT
        out (c),d
        ld b,#AY_DATA_BEFORE_OUTI - 1
        out (c),e
        inc d
        ld a,d
        cp #AY_ENVELOPE
        jr nz,1$
        ld a,l
        or a
        ret z
        ld a,(hl)
        PAGE_IN
        TAKE_STACK
        call take_entry
        call take_header
        START_CHANNEL a
        START_CHANNEL b
        START_CHANNEL c
        ld hl,#end_of_track
        ld (a_track),hl
        ld hl,#registers
        ld de,#registers + 1
        ld bc,#registers_end - registers - 1
        ld (hl),b
        ldir
        xor a
        ld (noise_shift),a
        ld (envelope_wait),a
        ld h,a
        ld l,a
        ld (envelope_period),hl
        ld (envelope_slide),hl
        dec a
        ld (shape),a
        ld a,#1
        ld (frames_left),a
        jp read_ahead

take_entry:
        inc l
        ld e,(hl)
        inc l
        ld d,(hl)
        ld (module),de
        inc l
        ld a,(hl)
        ld (periods_page),a
        ld (a_periods_page),a
        ld (b_periods_page),a
        ld (c_periods_page),a
        inc l
        ld a,(hl)
        ld (a_volume + 1),a
        ld (b_volume + 1),a
        ld (c_volume + 1),a
        inc l
        ld e,(hl)
        inc l
        ld d,(hl)
        ld (keeps_slide),de     ; and least_delay
        ret

take_header:
        ld de,(module)
        ld hl,#PT3_TEMPO
        add hl,de
        ld a,(hl)
        ld (tempo),a
        ld hl,#PT3_LOOP
        add hl,de
        ld c,(hl)
        ld b,#0
        ld hl,#PT3_POSITIONS
        add hl,de
        ld (position),hl
        add hl,bc
        ld (loop_position),hl
        ld a,#PT3_PATTERNS
        call follow_pointer
        ld (patterns),hl
        ret

; Each channel begins with this line: ornament 0, sample 1, full volume, a line at a time, a rest.
first_line:
        .db 0xF0, 2, 0xCF, 0xB1, 1, 0xC0
end_of_track:
        .db 0

keeps_slide:
        .ds 1
least_delay:
        .ds 1

        .ds STACK_SIZE
stack:
