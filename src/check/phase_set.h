/* Sets of phases, so that one flood serves them all. */
#pragma once

#include "check/scenario.h"

enum { PHASES_PER_WORD = 64, PHASE_WORDS = PHASE_COUNT / PHASES_PER_WORD };

typedef struct {
    uint64_t words[PHASE_WORDS];
} PhaseSet;

#define PHASES_ALL ((PhaseSet){{G_MAXUINT64, G_MAXUINT64, G_MAXUINT64, G_MAXUINT64}})

static inline PhaseSet phases_one(Phase phase)
{
    PhaseSet set = {0};
    set.words[phase / PHASES_PER_WORD] = (uint64_t)1 << phase % PHASES_PER_WORD;
    return set;
}

static inline bool phases_have(PhaseSet set, Phase phase)
{
    return set.words[phase / PHASES_PER_WORD] >> phase % PHASES_PER_WORD & 1;
}

static inline bool phases_any(PhaseSet set)
{
    return set.words[0] | set.words[1] | set.words[2] | set.words[3];
}

static inline PhaseSet phases_or(PhaseSet a, PhaseSet b)
{
    for (int i = 0; i < PHASE_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline PhaseSet phases_and(PhaseSet a, PhaseSet b)
{
    for (int i = 0; i < PHASE_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline PhaseSet phases_without(PhaseSet a, PhaseSet b)
{
    for (int i = 0; i < PHASE_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

/* Those whose bits in `mask` are as in `value`. */
PhaseSet phases_matching(Phase mask, Phase value);

/* What they become on taking `keys` and throwing `switches`, and what would become them. */
PhaseSet phases_after(PhaseSet set, Phase keys, Phase switches);
PhaseSet phases_before(PhaseSet set, Phase keys, Phase switches);
