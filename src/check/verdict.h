/* What came of trying to prove a spot. */
#pragma once

#include "check/spots.h"

typedef enum {
    VERDICT_UNTRIED,
    VERDICT_PROVED,
    VERDICT_NO_WAY,        /* the survey rules it out, or it is misplaced */
    VERDICT_FATAL_MESSAGE, /* not tried, since the game might crash */
    VERDICT_CORNERED,      /* every choice of keys is defeated by `tick` */
    VERDICT_LATE,          /* the quickest win that was found takes until `tick` */
    VERDICT_NO_PLAN,       /* no order was found in which all that is asked can be done */
    VERDICT_NOT_CLEARED,   /* the chaser at `cell` was not */
    /* In the next five the search stalled at `cell`. */
    VERDICT_EATEN,       /* and with more energy it wins */
    VERDICT_NO_ANT,      /* none served as a step there */
    VERDICT_NOT_FOUND,   /* the player got no nearer to the friend */
    VERDICT_STALLED,     /* nor to a thing or the way out */
    VERDICT_LEFT_BEHIND, /* the friend came no farther */
    VERDICT_DISAGREED    /* the rules won; the machine code parted from them at `tick` */
} VerdictKind;

typedef struct {
    VerdictKind kind;
    int tick;          /* from 1; for a proof, its last */
    Cell cell;         /* the place to look at, if there was no win */
    int bites;         /* in a proof, of both people */
    int ticks_allowed; /* for a late win, with all the time that there is to pick up */
    bool certain;      /* every way to play was tried, and none wins */
} Verdict;

/* Why a spot is not proved, and what might mend it, as a clause; NULL if it is proved or untried.
 * The caller frees it. */
char *verdict_describe(const Verdict *verdict);

/* All zeros is nothing tried. */
typedef struct {
    Verdict of[SPOT_MAX_COUNT];
} Verdicts;

static inline int verdicts_count(const Verdicts *verdicts, int spot_count, VerdictKind kind)
{
    int count = 0;
    for (int index = 0; index < spot_count; index++)
        count += verdicts->of[index].kind == kind;
    return count;
}

static inline int verdicts_tried(const Verdicts *verdicts, int spot_count)
{
    return spot_count - verdicts_count(verdicts, spot_count, VERDICT_UNTRIED);
}

static inline bool verdicts_prove(const Verdicts *verdicts, int index)
{
    return verdicts->of[index].kind == VERDICT_PROVED;
}

/* Levels that could not be read have no spots, and prove nothing. */
static inline bool verdicts_all_proved(const Verdicts *verdicts, int spot_count)
{
    return spot_count && verdicts_count(verdicts, spot_count, VERDICT_PROVED) == spot_count;
}
