; SPDX-License-Identifier: 0BSD
; Works out a frame's registers. Nothing here may call or push.

; A line of a sample has these bits in its first byte, about a shift of five bits,
FADES = 7
FADES_IN = 6
; and these in its second, above its volume. Its tone's shift follows.
HAS_NO_NOISE = 7                ; then the five bits shift the envelope
SUMS_TONE = 6
SUMS_SHIFT = 5
MIXER_BITS = 0x90

LOUDEST = 15

; Moves on through the sample or ornament whose loop and length are in C and B, from the line in A.
        .macro NEXT_LINE line
        inc a
        cp b
        jr c,. + 3
        ld a,c
        ld (line),a
        .endm

; A count of 0 stays so, and goes to `idle`. Any other falls by one in A, with Z once it has run out.
        .macro COUNT_DOWN count,idle
        ld a,#0
        BYTE count
        sub #1
        jr c,idle
        .endm

; X is the channel's letter, and N its number.
        .macro SOUND X,N
X'_sound:
        ld a,#0
        BYTE X'_is_on
        or a
        jp z,X'_set_volume

        ld sp,#0
        WORD X'_ornament
        pop bc
        ld hl,#0
        WORD X'_ornament_line
        ld a,l
        add hl,sp
        NEXT_LINE X'_ornament_line
        ld a,#0
        BYTE X'_note
        add a,(hl)
        add a,a
        jr nc,1$
        xor a
1$:     ld l,a
        ld h,#0
        BYTE X'_periods_page
        ld sp,hl
        pop de

        ld sp,#0
        WORD X'_sample
        pop bc
        ld hl,#0
        WORD X'_sample_line
        ld a,l
        add hl,hl
        add hl,hl
        add hl,sp
        NEXT_LINE X'_sample_line
        ld sp,hl
        pop bc
        pop hl

        ld sp,#0
        WORD X'_tone_sum
        add hl,sp
        bit SUMS_TONE,b
        jr z,2$
        ld (X'_tone_sum),hl
2$:     add hl,de
        ld de,#0
        WORD X'_slide
        add hl,de
        ld (registers + 2 * N),hl

        COUNT_DOWN X'_slide_wait,5$
        jr nz,4$
        ld hl,#0
        WORD X'_step
        add hl,de
        ld (X'_slide),hl
        ld de,#0
        WORD X'_limit
        add hl,de
        ld a,h
        and #LIMIT_BELOW
        cp #NO_LIMIT
        BYTE X'_limit_side
        ld a,#0
        BYTE X'_slide_delay
        jr nz,4$
        ld a,#0
        BYTE X'_target
        ld (X'_note),a
        xor a
        ld h,a
        ld l,a
        ld (X'_slide),hl
4$:     ld (X'_slide_wait),a

5$:     ld a,b
        and #MIXER_BITS
        .rept 4 - N
        rrca
        .endm
        ld hl,#registers + AY_MIXER
        or (hl)
        ld (hl),a

        ld a,c
        rrca
        bit HAS_NO_NOISE,b
        jr nz,6$
        add a,#0
        BYTE X'_noise_sum
        ld (noise_shift),a
        bit SUMS_SHIFT,b
        jr z,9$
        ld (X'_noise_sum),a
        jr 9$
6$:     or #0xE0                ; extends the sign of five bits
        cp #0xF0
        jr nc,7$
        and #0x0F
7$:     add a,#0
        BYTE X'_envelope_sum
        bit SUMS_SHIFT,b
        jr z,8$
        ld (X'_envelope_sum),a
8$:     ld l,#<envelope_shift
        add a,(hl)
        ld (hl),a

9$:     ld e,#0
        BYTE X'_fade
        bit FADES,c
        jr z,12$
        ld a,e
        bit FADES_IN,c
        jr nz,10$
        cp #-LOUDEST
        jr z,12$
        dec a
        jr 11$
10$:    cp #LOUDEST
        jr z,12$
        inc a
11$:    ld e,a
        ld (X'_fade),a
12$:    ld a,b
        and #LOUDEST
        add a,e
        cp #LOUDEST + 1
        jr c,13$
        add a,a
        ccf
        sbc a,a
        and #LOUDEST
13$:    ld hl,#0
        WORD X'_volume          ; its row of the table
        or l
        ld l,a
        ld a,c
        rrca                    ; the lowest bit keeps the envelope out
        ld a,(hl)
        jr c,X'_set_volume
        or #0
        BYTE X'_envelope_bit
X'_set_volume:
        ld (registers + AY_VOLUMES + N),a

        COUNT_DOWN X'_gate_wait,2$
        jr nz,1$
        ld hl,#X'_is_on
        ld a,(hl)
        cpl
        ld (hl),a
        ld hl,#0
        WORD X'_gate_times      ; on, and then off
        or a
        ld a,l
        jr nz,1$
        ld a,h
1$:     ld (X'_gate_wait),a
2$:
        .endm

; The noise and the envelope, of which the chip has one each.
        .macro SHARED_SOUND
shared_sound:                   ; ends the scope of the last channel's numbered labels
        ld a,#0
        BYTE noise_period
        add a,#0
        BYTE noise_shift
        ld (registers + AY_NOISE),a

        ld a,(envelope_shift)
        ld l,a
        add a,a
        sbc a,a
        ld h,a
        ld de,#0
        WORD envelope_period
        add hl,de
        ld de,#0
        WORD envelope_slide
        add hl,de
        ld (registers + AY_ENVELOPE),hl

        COUNT_DOWN envelope_wait,2$
        jr nz,1$
        ld hl,#0
        WORD envelope_step
        add hl,de
        ld (envelope_slide),hl
        ld a,#0
        BYTE envelope_delay
1$:     ld (envelope_wait),a
2$:
        .endm
