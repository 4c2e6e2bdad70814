#include "spectrum/tape_deck.h"

enum {
    /* A loader times edges by reading the port in a tight loop that counts in B. */
    LOADER_LONGEST_LOOP = 500,
    LOADER_READS = 10,
    /* The edge that ends the last pulse is held this long before the level falls. */
    LAST_EDGE_TSTATES = SPECTRUM_HZ / 1000,
    /* More blocks in a row than this with no sound in them are a loop that never ends. */
    MOST_SILENT_STEPS = 1 << 17
};

struct TapeDeck {
    libspectrum_tape *tape;
    TapeLoading loading;
    bool playing, ended, level;
    bool heard; /* the level of the last pulse that had any length */
    uint32_t until_edge;
    int edge_flags; /* libspectrum's, for the edge to come */
    bool edge_is_coming;
    uint64_t played, length;

    uint32_t since_read;
    uint8_t last_counter;
    int loader_reads;
};

TapeDeck *tape_deck_new(libspectrum_tape *tape, TapeLoading loading)
{
    TapeDeck *deck = g_new0(TapeDeck, 1);
    deck->tape = tape;
    deck->loading = loading;
    deck->ended = !libspectrum_tape_present(tape) || libspectrum_tape_nth_block(tape, 0);
    return deck;
}

void tape_deck_free(TapeDeck *deck)
{
    libspectrum_tape_free(deck->tape);
    g_free(deck);
}

bool tape_deck_level(const TapeDeck *deck)
{
    return deck->level;
}

static uint64_t measure(const TapeDeck *deck)
{
    uint64_t length = 0;
    libspectrum_tape_iterator at;
    for (libspectrum_tape_block *block = libspectrum_tape_iterator_init(&at, deck->tape); block;
         block = libspectrum_tape_iterator_next(&at))
        length += libspectrum_tape_block_length(block);
    return length;
}

double tape_deck_progress(TapeDeck *deck)
{
    if (!deck->length)
        deck->length = measure(deck);
    return deck->ended || deck->played >= deck->length ? 1 : (double)deck->played / deck->length;
}

void tape_deck_play(TapeDeck *deck)
{
    deck->playing = !deck->ended;
}

static void find_edge(TapeDeck *deck)
{
    deck->edge_is_coming = true;
    if (libspectrum_tape_get_next_edge(&deck->until_edge, &deck->edge_flags, deck->tape)) {
        deck->until_edge = 0;
        deck->edge_flags = LIBSPECTRUM_TAPE_FLAGS_TAPE;
    }
}

/* libspectrum's flags say what happens to the level at the start of a pulse. */
static void begin_pulse(TapeDeck *deck)
{
    find_edge(deck);
    int flags = deck->edge_flags;
    if (flags & (LIBSPECTRUM_TAPE_FLAGS_LEVEL_LOW | LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH))
        deck->level = flags & LIBSPECTRUM_TAPE_FLAGS_LEVEL_HIGH;
    else if (!(flags & LIBSPECTRUM_TAPE_FLAGS_NO_EDGE))
        deck->level = !deck->level;
}

static void end_pulse(TapeDeck *deck)
{
    int stops = LIBSPECTRUM_TAPE_FLAGS_STOP | LIBSPECTRUM_TAPE_FLAGS_STOP48;
    deck->edge_is_coming = false;
    deck->ended = deck->edge_flags & LIBSPECTRUM_TAPE_FLAGS_TAPE;
    deck->playing = !deck->ended && !(deck->edge_flags & stops);
    if (!deck->playing) {
        deck->level = !deck->heard;
        deck->until_edge = LAST_EDGE_TSTATES;
    }
}

/* Leaves the deck stopped, or within a pulse that has time left. */
static void settle(TapeDeck *deck)
{
    for (int steps = 0; deck->playing && !(deck->edge_is_coming && deck->until_edge); steps++) {
        if (steps == MOST_SILENT_STEPS)
            deck->edge_flags = LIBSPECTRUM_TAPE_FLAGS_TAPE;
        if (deck->edge_is_coming || steps == MOST_SILENT_STEPS)
            end_pulse(deck);
        else
            begin_pulse(deck);
    }
}

uint32_t tape_deck_advance(TapeDeck *deck, uint32_t tstates)
{
    settle(deck);
    if (deck->playing || deck->level) {
        tstates = MIN(tstates, deck->until_edge);
        deck->until_edge -= tstates;
        deck->played += tstates;
        deck->heard = deck->level;
        if (deck->playing)
            settle(deck);
        else
            deck->level = deck->until_edge > 0;
    }
    deck->since_read = MIN(deck->since_read + tstates, LOADER_LONGEST_LOOP);
    return tstates;
}

void tape_deck_notice_read(TapeDeck *deck, uint8_t counter)
{
    uint8_t change = counter - deck->last_counter;
    bool counting = deck->since_read < LOADER_LONGEST_LOOP && (change == 1 || change == 0xFF);
    deck->loader_reads = counting ? MIN(deck->loader_reads + 1, LOADER_READS) : 0;
    deck->last_counter = counter;
    deck->since_read = 0;
    if (deck->loader_reads == LOADER_READS)
        tape_deck_play(deck);
}

static void wind_past_block(TapeDeck *deck)
{
    libspectrum_tape_block *block = libspectrum_tape_current_block(deck->tape);
    deck->played += libspectrum_tape_block_length(block);
    deck->ended = block == libspectrum_tape_peek_last_block(deck->tape);
    libspectrum_tape_select_next_block(deck->tape);
    deck->playing = deck->edge_is_coming = deck->level = false;
}

static bool is_silent(libspectrum_tape_block *block)
{
    return libspectrum_tape_block_metadata(block) ||
           libspectrum_tape_block_type(block) == LIBSPECTRUM_TAPE_BLOCK_PAUSE;
}

const uint8_t *tape_deck_take_block(TapeDeck *deck, size_t *length)
{
    if (deck->loading != TAPE_LOAD_FAST)
        return NULL;
    while (!deck->ended && is_silent(libspectrum_tape_current_block(deck->tape)))
        wind_past_block(deck);
    if (deck->ended)
        return NULL;
    libspectrum_tape_block *block = libspectrum_tape_current_block(deck->tape);
    if (libspectrum_tape_block_type(block) != LIBSPECTRUM_TAPE_BLOCK_ROM ||
        libspectrum_tape_state(deck->tape) != LIBSPECTRUM_TAPE_STATE_PILOT)
        return NULL;
    wind_past_block(deck);
    *length = libspectrum_tape_block_data_length(block);
    return libspectrum_tape_block_data(block);
}
