#include "check/phase_set.h"

enum { BITS_WITHIN_WORD = 6 };

/* The phases of a word that have each bit. */
static const uint64_t having[BITS_WITHIN_WORD] = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC,
                                                  0xF0F0F0F0F0F0F0F0, 0xFF00FF00FF00FF00,
                                                  0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

static PhaseSet with_bit(int bit)
{
    PhaseSet set;
    for (int i = 0; i < PHASE_WORDS; i++)
        set.words[i] =
            bit < BITS_WITHIN_WORD ? having[bit] : -(uint64_t)(i >> (bit - BITS_WITHIN_WORD) & 1);
    return set;
}

static PhaseSet toggle_bit(PhaseSet set, int bit)
{
    PhaseSet toggled;
    for (int i = 0; i < PHASE_WORDS; i++)
        toggled.words[i] = bit < BITS_WITHIN_WORD ? (set.words[i] & having[bit]) >> (1 << bit) |
                                                        (set.words[i] & ~having[bit]) << (1 << bit)
                                                  : set.words[i ^ 1 << (bit - BITS_WITHIN_WORD)];
    return toggled;
}

static PhaseSet toggle(PhaseSet set, unsigned bits)
{
    for (; bits; bits &= bits - 1)
        set = toggle_bit(set, __builtin_ctz(bits));
    return set;
}

PhaseSet phases_matching(Phase mask, Phase value)
{
    PhaseSet set = PHASES_ALL;
    for (unsigned bits = mask; bits; bits &= bits - 1) {
        const int bit = __builtin_ctz(bits);
        set = (value >> bit & 1 ? phases_and : phases_without)(set, with_bit(bit));
    }
    return set;
}

PhaseSet phases_after(PhaseSet set, Phase keys, Phase switches)
{
    for (unsigned bits = keys; bits; bits &= bits - 1) {
        const int bit = __builtin_ctz(bits);
        set = phases_and(phases_or(set, toggle_bit(set, bit)), with_bit(bit));
    }
    return toggle(set, switches);
}

PhaseSet phases_before(PhaseSet set, Phase keys, Phase switches)
{
    for (unsigned bits = keys; bits; bits &= bits - 1) {
        const int bit = __builtin_ctz(bits);
        set = phases_and(set, with_bit(bit));
        set = phases_or(set, toggle_bit(set, bit));
    }
    return toggle(set, switches);
}
