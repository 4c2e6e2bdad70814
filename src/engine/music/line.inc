; SPDX-License-Identifier: 0BSD
; Reads a line of a channel's track. X is the channel's letter, and BC points into the track.
;
; An effect's parameters come after the line's last command, the last effect's first. So its
; command pushes the code that reads them, and the last command returns through each in turn.

; The sign of a portamento's slide plus its limit, once it is there, is this or 0.
LIMIT_BELOW = 0x80
NO_LIMIT = 1

        .macro EACH count,command
        .rept count
        .db command - a_commands
        .endm
        .endm

; For each first byte, where its code is in the channel's page.
        .macro COMMAND_TABLE
command_table:
        EACH 1,a_on_end
        EACH 1,a_on_slide
        EACH 1,a_on_portamento
        EACH 1,a_on_sample_offset
        EACH 1,a_on_ornament_offset
        EACH 1,a_on_gate
        EACH 2,a_next
        EACH 1,a_on_envelope_slide
        EACH 1,a_on_tempo
        EACH 6,a_next
        EACH 1,a_on_plain_sample
        EACH 15,a_on_envelope_and_sample
        EACH 32,a_on_noise
        EACH 16,a_on_ornament
        EACH 96,a_on_note
        EACH 1,a_on_no_envelope
        EACH 1,a_on_spacing
        EACH 14,a_on_envelope
        EACH 1,a_on_rest
        EACH 15,a_on_volume
        EACH 1,a_on_done
        EACH 31,a_on_sample
        EACH 16,a_on_ornament_and_sample
        .endm

        .macro TAKE_BYTE
        ld a,(bc)
        inc bc
        .endm

        .macro TAKE_WORD
        TAKE_BYTE
        ld l,a
        TAKE_BYTE
        ld h,a
        .endm

; Each is entered with its first byte in A. They must all begin in one page.
        .macro COMMANDS X
X'_commands:
X'_on_ornament_and_sample:
        add a,a
        add a,#<(PT3_ORNAMENTS - 2 * 0xF0)
        call follow_pointer
        ld (X'_ornament),hl
X'_on_plain_sample:
        xor a
        ld (X'_envelope_bit),a
X'_take_sample:
        ld (X'_ornament_line),a
        TAKE_BYTE
        add a,#PT3_SAMPLES
X'_set_sample:
        call follow_pointer
        ld (X'_sample),hl
X'_next:
        TAKE_BYTE
        ld l,a
        ld h,#>command_table
        ld l,(hl)
        ld h,#>X'_commands
        jp (hl)

X'_on_sample:
        add a,a
        add a,#<(PT3_SAMPLES - 2 * 0xD0)
        jp X'_set_sample

X'_on_envelope_and_sample:
        call take_envelope
        ld (X'_envelope_bit),a
        xor a
        jp X'_take_sample

X'_on_envelope:
        dec a
        call take_envelope
X'_set_envelope_bit:
        ld (X'_envelope_bit),a
X'_restart_ornament:
        xor a
        ld (X'_ornament_line),a
        jp X'_next

X'_on_no_envelope:
        xor a
        jp X'_set_envelope_bit

X'_on_ornament:
        add a,a
        add a,#PT3_ORNAMENTS - 2 * 0x40
        call follow_pointer
        ld (X'_ornament),hl
        jp X'_restart_ornament

X'_on_volume:
        .rept 4
        add a,a
        .endm
        ld (X'_volume),a
        jp X'_next

X'_on_spacing:
        TAKE_BYTE
        ld (X'_spacing),a
        jp X'_next

X'_on_noise:
        ld (noise_period),a
        jp X'_next

X'_on_end:
        call next_pattern
        jp X'_next

X'_on_note:
        sub #0x50
        ld (X'_note),a
X'_on_rest:
        cp #0xC0
        sbc a,a
        ld (X'_is_on),a
        xor a
        ld (X'_sample_line),a
        ld (X'_ornament_line),a
        ld (X'_fade),a
        ld (X'_noise_sum),a
        ld (X'_envelope_sum),a
        ld (X'_slide_wait),a
        ld (X'_gate_wait),a
        ld h,a
        ld l,a
        ld (X'_slide),hl
        ld (X'_tone_sum),hl
X'_on_done:
        ret

; The line's note is where it goes to, so it keeps what was playing before.
X'_on_portamento:
        ld hl,(X'_slide)
        push hl
        ld a,(X'_note)
        push af
        ld hl,#X'_take_portamento
X'_later:
        push hl
        jp X'_next
X'_on_slide:
        ld hl,#X'_take_slide
        jr X'_later
X'_on_sample_offset:
        ld hl,#X'_take_sample_offset
        jr X'_later
X'_on_ornament_offset:
        ld hl,#X'_take_ornament_offset
        jr X'_later
X'_on_gate:
        ld hl,#X'_take_gate
        jr X'_later
X'_on_envelope_slide:
        ld hl,#take_envelope_slide
        jr X'_later
X'_on_tempo:
        ld hl,#take_tempo
        jr X'_later

X'_take_sample_offset:
        TAKE_BYTE
        ld (X'_sample_line),a
        ret

X'_take_ornament_offset:
        TAKE_BYTE
        ld (X'_ornament_line),a
        ret

X'_take_gate:
        TAKE_WORD
        ld (X'_gate_times),hl
        ld a,l
        ld (X'_gate_wait),a
        xor a
        ld (X'_slide_wait),a
        ld h,a
        ld l,a
        ld (X'_slide),hl
        ret
        .endm

; Reads the channel's next line, if it is due.
        .macro NEXT_ROW X
X'_row: ld a,#0
        BYTE X'_lines_left
        dec a
        jr nz,1$
        ld bc,#0
        WORD X'_track
        call X'_next
        ld (X'_track),bc
        ld a,#0
        BYTE X'_spacing
1$:     ld (X'_lines_left),a
        .endm

; What does not fit a channel's page.
        .macro LINE X
X'_take_slide:
        TAKE_BYTE
        ld (X'_slide_delay),a
        ld hl,#least_delay
        cp (hl)
        adc a,#0
        ld (X'_slide_wait),a
        TAKE_WORD
        ld a,#NO_LIMIT
        jp X'_set_step

X'_take_portamento:
        TAKE_BYTE
        ld (X'_slide_delay),a
        ld (X'_slide_wait),a
        inc bc                  ; the distance, which old trackers stored, is found afresh
        inc bc
        ld a,(X'_note)
        ld (X'_target),a
        ld e,a
        pop af
        ld (X'_note),a
        call find_interval
        pop hl
        ld a,(keeps_slide)
        or a
        jr nz,1$
        ld hl,(X'_slide)
1$:     ld (X'_slide),hl
        call aim_portamento
        ld (X'_limit),de
X'_set_step:
        ld (X'_step),hl
        ld (X'_limit_side),a
        xor a
        ld (X'_gate_wait),a
        ret
        .endm

        .macro START_CHANNEL X
        ld bc,#first_line
        call X'_next
        xor a
        ld (X'_note),a
        inc a
        ld (X'_lines_left),a
        .endm

        .macro LINE_HELPERS
; HL = what the pointer that is A bytes into the module points to. Changes DE.
follow_pointer:
        ld l,a
        ld h,#0
        ld de,#0
        WORD module
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        add hl,de
        ret

; Starts the shape in the low bits of A. The period, alone of all words, has its high byte first.
; Returns USES_ENVELOPE.
take_envelope:
        and #0x0F
        ld (shape),a
        TAKE_BYTE
        ld h,a
        TAKE_BYTE
        ld l,a
        ld (envelope_period),hl
        xor a
        ld (envelope_wait),a
        ld h,a
        ld l,a
        ld (envelope_slide),hl
        ld a,#USES_ENVELOPE
        ret

take_envelope_slide:
        TAKE_BYTE
        ld (envelope_delay),a
        ld (envelope_wait),a
        TAKE_WORD
        ld (envelope_step),hl
        ret

take_tempo:
        TAKE_BYTE
        ld (tempo),a
        ret

; DE = the period of the note A, less that of the note E.
find_interval:
        add a,a
        ld l,a
        ld h,#0
        BYTE periods_page
        ld d,h
        sla e
        ex de,hl
        ld a,(de)
        sub (hl)
        inc l
        inc e
        ld h,(hl)
        ld l,a
        ld a,(de)
        sbc a,h
        ld d,a
        ld e,l
        ret

; Given the slide in HL and that interval in DE, takes the step into HL and turns it toward the
; target. Returns the limit in DE, and its side in A.
aim_portamento:
        dec de
        add hl,de               ; negative if the period must grow
        TAKE_BYTE
        ld l,a
        ld a,(bc)
        xor h
        TAKE_BYTE
        ld h,a
        jp m,1$
        xor a
        sub l
        ld l,a
        sbc a,a
        sub h
        ld h,a
1$:     and #LIMIT_BELOW
        ret nz
        inc de
        ret

; Channel A's track has ended, and so the pattern has. Returns its next track in BC.
next_pattern:
        xor a
        ld (noise_period),a
        ld hl,#0
        WORD position
        dec a
        cp (hl)
        jr nz,1$
        ld hl,#0
        WORD loop_position
1$:     ld a,(hl)               ; three times the pattern's number
        inc hl
        ld (position),hl
        ld l,a
        ld h,#0
        add hl,hl
        ld de,#0
        WORD patterns
        add hl,de
        ld de,(module)
        ld (pattern_stack),sp
        ld sp,hl
        pop hl
        add hl,de
        ld b,h
        ld c,l
        pop hl
        add hl,de
        ld (b_track),hl
        pop hl
        add hl,de
        ld (c_track),hl
        ld sp,#0
        WORD pattern_stack
        ret
        .endm
