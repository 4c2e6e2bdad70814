#include "formats/audio/listener.h"

#include "formats/tape/files.h"
#include <math.h>

enum {
    PILOT_CYCLE = 2 * 2168,
    ZERO_CYCLE = 2 * 855,
    ONE_CYCLE = 2 * 1710,
    LONGEST_SYNC = 1200,
    LONGEST_CYCLE = 4150, /* under a pilot tone's, which may follow with no pause */
    PILOT_PULSES_NEEDED = 256,
    /* What a click in the pilot tone costs. The ROM would start counting again, too. */
    CLICK_PENALTY = 32,
    SHORTEST_BLOCK = 3,
    PULSES_BETWEEN_CHECKS = 1 << 12,
    /* Far more than two hours of hiss. A TZX or PZX may repeat a pulse almost for ever. */
    MOST_PULSES = 1 << 28
};

static const float least_stretch = 0.65f, most_stretch = 1.55f, pilot_tolerance = 0.15f;
static const float following = 1 / 64.0f; /* the share of each cycle in the speed */

static Listener *listener_new(void)
{
    Listener *listener = g_new0(Listener, 1);
    listener->tape = tape_begin(TAPE_TAP);
    listener->fault_time = -1;
    listener->stretch = 1;
    return listener;
}

void listener_free(Listener *listener)
{
    g_byte_array_unref(listener->tape);
    g_free(listener);
}

static void follow_speed(Listener *listener, float cycle, float usual)
{
    listener->stretch += (cycle / usual - listener->stretch) * following;
    listener->stretch = CLAMP(listener->stretch, least_stretch, most_stretch);
}

static void hear_pilot(Listener *listener, float pulse)
{
    float cycle = listener->previous + pulse, stretch = cycle / PILOT_CYCLE;
    if (listener->pilot_pulses >= PILOT_PULSES_NEEDED && pulse < LONGEST_SYNC * listener->stretch) {
        listener->hearing = HEARING_SYNC;
    } else if (fabsf(stretch / listener->stretch - 1) < pilot_tolerance) {
        listener->pilot_pulses = MIN(listener->pilot_pulses + 1, 2 * PILOT_PULSES_NEEDED);
        follow_speed(listener, cycle, PILOT_CYCLE);
    } else {
        listener->pilot_pulses = MAX(listener->pilot_pulses - CLICK_PENALTY, 0);
        if (listener->pilot_pulses == 0)
            listener->stretch = CLAMP(stretch, least_stretch, most_stretch);
    }
}

static bool add_bit(Listener *listener, float cycle)
{
    bool bit = cycle > (ZERO_CYCLE + ONE_CYCLE) / 2.0f * listener->stretch;
    uint8_t *byte = &listener->block[listener->bit_count++ / 8];
    *byte = *byte << 1 | bit;
    return bit;
}

static void note_fault(Listener *listener)
{
    if (listener->fault_time < 0)
        listener->fault_time = listener->time;
}

static void end_block(Listener *listener)
{
    size_t size = listener->bit_count / 8;
    const uint8_t *block = listener->block;
    listener->hearing = HEARING_PILOT;
    listener->bit_count = 0;
    if (size < SHORTEST_BLOCK)
        return;
    listener->pilot_pulses = 0;

    /* Hiss after a block may pass for more of it. */
    size_t expected = block[0] == FLAG_HEADER ? HEADER_SIZE + BLOCK_OVERHEAD : listener->expected;
    if (expected && size > expected && tape_parity(block, expected) == 0)
        size = expected;
    bool is_sound = size >= expected && tape_parity(block, size) == 0;
    bool is_header = is_sound && block[0] == FLAG_HEADER && size == expected;
    if (!is_sound || (is_header && listener->expected))
        note_fault(listener);
    listener->expected = is_header ? tape_header_decode(block + 1).size + BLOCK_OVERHEAD : 0;
    listener->has_program |= is_header && block[1] == FILE_PROGRAM;
    if (is_sound)
        listener->sound_bytes += size;
    tape_append_raw(listener->tape, TAPE_TAP, block, size);
}

/* The last pulse of a block runs on into the silence, so the last bit has only its first half. */
static void hear_second_half(Listener *listener, float pulse)
{
    float half = listener->previous, longest = LONGEST_CYCLE * listener->stretch;
    size_t usual_size =
        listener->block[0] == FLAG_HEADER ? HEADER_SIZE + BLOCK_OVERHEAD : listener->expected;
    listener->hearing = HEARING_FIRST_HALF;
    if (half + pulse > longest || listener->bit_count + 1 == 8 * usual_size) {
        if (2 * half < longest)
            add_bit(listener, 2 * half);
    } else {
        follow_speed(listener, half + pulse,
                     add_bit(listener, half + pulse) ? ONE_CYCLE : ZERO_CYCLE);
    }
    if (half + pulse > longest || listener->bit_count == 8 * sizeof listener->block)
        end_block(listener);
}

static void hear_pulse(Listener *listener, float pulse)
{
    switch (listener->hearing) {
    case HEARING_PILOT: hear_pilot(listener, pulse); break;
    case HEARING_SYNC:
        /* Two short pulses are the sync; one was a click. */
        listener->hearing =
            pulse < LONGEST_SYNC * listener->stretch ? HEARING_FIRST_HALF : HEARING_PILOT;
        break;
    case HEARING_FIRST_HALF: listener->hearing = HEARING_SECOND_HALF; break;
    case HEARING_SECOND_HALF: hear_second_half(listener, pulse); break;
    }
    listener->previous = pulse;
    listener->time += pulse;
}

/* Ends a block that the recording stops in. */
static void finish(Listener *listener)
{
    if (listener->hearing == HEARING_SECOND_HALF)
        hear_second_half(listener, LONGEST_CYCLE * most_stretch);
    end_block(listener);
    if (listener->expected)
        note_fault(listener);
}

Listener *listener_hear(PulseSource *pulses, GCancellable *cancellable)
{
    Listener *listener = listener_new();
    Pulse pulse = {0};
    bool high = false;
    float held = 0; /* since the last edge */
    for (int count = 0; count < MOST_PULSES && pulses->next(pulses, &pulse); count++) {
        if (count % PULSES_BETWEEN_CHECKS == 0 && g_cancellable_is_cancelled(cancellable))
            break;
        if (pulse.length > 0 && pulse.high != high) {
            hear_pulse(listener, held);
            high = pulse.high;
            held = 0;
        }
        held += (float)pulse.length;
    }
    hear_pulse(listener, held);
    finish(listener);
    return listener;
}
