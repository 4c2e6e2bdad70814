/* When two states of one attempt are the same to a search. Every byte counts, but for the few that
 * state_key_init() names, so a field that is added to the State counts without a word here. */
#pragma once

#include "rules/simulation.h"

enum { STATE_WORDS = sizeof(State) / sizeof(uint64_t) };

typedef struct {
    int word_count;
    union {
        State bits; /* those that count are set */
        uint64_t words[STATE_WORDS];
    } mask;
    uint32_t salts[STATE_WORDS][2];
} StateKey;

/* States that are equal by it have the same future until the time of one of them is up. */
void state_key_init(StateKey *key, const State *start);

static inline uint64_t state_key_word(const StateKey *key, const State *state, int index)
{
    uint64_t word;
    memcpy(&word, (const uint8_t *)state + index * sizeof word, sizeof word);
    return word & key->mask.words[index];
}

static inline uint64_t state_key_hash(const StateKey *key, const State *state)
{
    uint64_t sum = 0;
    for (int i = 0; i < key->word_count; i++) {
        const uint64_t word = state_key_word(key, state, i);
        sum += (uint64_t)((uint32_t)word + key->salts[i][0]) *
               ((uint32_t)(word >> 32) + key->salts[i][1]);
    }
    return (sum ^ sum >> 32) * 0x9E3779B97F4A7C15u;
}

bool state_key_equal(const StateKey *key, const State *a, const State *b);
