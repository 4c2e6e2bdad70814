#include "spectrum/tape_deck.h"

#include <string.h>

enum {
    /* A loader reads the port in a tight loop. */
    LOADER_LONGEST_LOOP = 500,
    LOADER_READS = 10,
    /* It looks at what it has read within this many bytes of code. */
    LOADER_TEST_SIZE = 8,
    COUNTER_COUNT = 6,
    /* The edge that ends the last pulse is held this long before the level falls. */
    LAST_EDGE_TSTATES = SPECTRUM_HZ / 1000
};

struct TapeDeck {
    PulseSource *tape;
    TapeLoading loading;
    bool playing, ended, level, wanted;
    bool heard; /* the level of the last pulse that had any length */
    Pulse pulse;
    bool is_in_pulse;
    uint32_t until_edge;

    uint32_t since_read;
    uint8_t counters[COUNTER_COUNT]; /* the registers at the last read */
    int loader_reads;
    uint16_t loader_address; /* of the read that started the motor */
};

TapeDeck *tape_deck_new(PulseSource *tape, TapeLoading loading)
{
    TapeDeck *deck = g_new0(TapeDeck, 1);
    deck->tape = tape;
    deck->loading = loading;
    return deck;
}

void tape_deck_free(TapeDeck *deck)
{
    pulse_source_free(deck->tape);
    g_free(deck);
}

bool tape_deck_level(const TapeDeck *deck)
{
    return deck->level;
}

double tape_deck_progress(const TapeDeck *deck)
{
    return deck->ended ? 1 : deck->tape->progress(deck->tape);
}

bool tape_deck_has_ended(const TapeDeck *deck)
{
    return deck->ended;
}

bool tape_deck_was_wanted(TapeDeck *deck)
{
    bool wanted = deck->wanted;
    deck->wanted = false;
    return wanted;
}

void tape_deck_play(TapeDeck *deck)
{
    deck->wanted = true;
    deck->playing = !deck->ended;
}

void tape_deck_pause(TapeDeck *deck)
{
    deck->playing = deck->is_in_pulse = deck->level = false;
}

static void stop(TapeDeck *deck)
{
    deck->playing = deck->is_in_pulse = false;
    deck->level = !deck->heard;
    deck->until_edge = LAST_EDGE_TSTATES;
}

/* Leaves the deck stopped, or within a pulse that has time left. */
static void settle(TapeDeck *deck)
{
    while (deck->playing && !(deck->is_in_pulse && deck->until_edge)) {
        if (deck->is_in_pulse && deck->pulse.stops) {
            stop(deck);
        } else if (deck->tape->next(deck->tape, &deck->pulse)) {
            deck->is_in_pulse = true;
            deck->level = deck->pulse.high;
            deck->until_edge = deck->pulse.length;
        } else {
            deck->ended = true;
            stop(deck);
        }
    }
}

uint32_t tape_deck_advance(TapeDeck *deck, uint32_t tstates)
{
    settle(deck);
    if (deck->playing || deck->level) {
        tstates = MIN(tstates, deck->until_edge);
        deck->until_edge -= tstates;
        deck->heard = deck->level;
        if (deck->playing)
            settle(deck);
        else
            deck->level = deck->until_edge > 0;
    }
    deck->since_read = MIN(deck->since_read + tstates, LOADER_LONGEST_LOOP);
    return tstates;
}

typedef enum { TESTS_UNKNOWN, TESTS_EAR, TESTS_KEYS } PortTest;

/* Which bits of the port the code after a read goes on to look at. */
static PortTest port_test(const Spectrum *spectrum)
{
    enum {
        RRA = 0x1F,
        AND = 0xE6,
        OR = 0xF6,
        BITS = 0xCB,
        BIT_6_A = 0x77,
        EAR = 0x40,
        KEYS = 0x1F
    };
    uint8_t ear = EAR;
    for (int i = 0; i < LOADER_TEST_SIZE; i++) {
        const uint8_t code = spectrum->memory[(uint16_t)(spectrum->cpu.pc + i)];
        const uint8_t operand = spectrum->memory[(uint16_t)(spectrum->cpu.pc + i + 1)];
        if ((code == AND && operand == ear) || (code == BITS && operand == BIT_6_A))
            return TESTS_EAR;
        if ((code == AND && operand <= KEYS) || (code == OR && operand == (uint8_t)~KEYS))
            return TESTS_KEYS;
        if (code == RRA)
            ear >>= 1;
    }
    return TESTS_UNKNOWN;
}

static bool counts(uint8_t before, uint8_t now)
{
    return (uint8_t)(now - before) == 1 || (uint8_t)(before - now) == 1;
}

/* The ROM's loader and its copies time edges by counting in B. A loop that counts in another
 * register may instead be waiting for a key, and one that counts in none may wait for an edge. */
static bool reads_like_a_loader(TapeDeck *deck, const Spectrum *spectrum)
{
    const Z80 *cpu = &spectrum->cpu;
    const uint8_t now[COUNTER_COUNT] = {cpu->b, cpu->c, cpu->d, cpu->e, cpu->h, cpu->l};
    bool in_b = counts(deck->counters[0], cpu->b), in_any = false;
    for (int i = 0; i < COUNTER_COUNT; i++)
        in_any |= counts(deck->counters[i], now[i]);
    memcpy(deck->counters, now, sizeof now);
    if (deck->since_read >= LOADER_LONGEST_LOOP)
        return false;
    const PortTest test = in_b ? TESTS_EAR : port_test(spectrum);
    return test == TESTS_EAR || (in_any && test != TESTS_KEYS);
}

void tape_deck_notice_read(TapeDeck *deck, const Spectrum *spectrum)
{
    if (deck->playing && spectrum->cpu.pc == deck->loader_address &&
        deck->since_read < LOADER_LONGEST_LOOP) {
        deck->wanted = true;
    } else if (!reads_like_a_loader(deck, spectrum)) {
        deck->loader_reads = 0;
    } else if (++deck->loader_reads == LOADER_READS) {
        deck->loader_reads = 0;
        deck->loader_address = spectrum->cpu.pc;
        tape_deck_play(deck);
    }
    deck->since_read = 0;
}

const uint8_t *tape_deck_take_block(TapeDeck *deck, size_t *length)
{
    const uint8_t *block = deck->loading == TAPE_LOAD_FAST && !deck->ended && deck->tape->take_block
                               ? deck->tape->take_block(deck->tape, length)
                               : NULL;
    if (block) {
        tape_deck_pause(deck);
        deck->wanted = true;
    }
    return block;
}
