/* The things and chasers that a level places, and their names. */
#pragma once

#include "game/city.h"
#include "rules/kinds.h"

typedef struct {
    uint8_t kind;   /* a ThingKind */
    uint8_t number; /* from 1, or 0 for a kind that has none */
    Cell cell;
} Thing;

typedef struct {
    uint8_t kind;   /* a ChaserKind */
    uint8_t period; /* it rests one tick in so many; 0 is 256 */
    uint8_t facing; /* a Facing, which is the way that a guard sets out */
    Cell home;
} Chaser;

/* Whether it is a block at some times and not at others. */
static inline bool thing_is_gate(Thing thing)
{
    return thing.kind == THING_DOOR || thing.kind == THING_FLIP;
}

/* As files spell them. */
const char *thing_kind_name(ThingKind kind);
const char *chaser_kind_name(ChaserKind kind);
const char *goal_name(Goal goal);

/* Translated. */
const char *thing_kind_label(ThingKind kind);
const char *chaser_kind_label(ChaserKind kind);
const char *goal_label(Goal goal);
char *thing_label(Thing thing); /* with its number: "Key 2" */

/* The highest number that one of this kind may have, or 0 if it has none. */
int thing_number_limit(ThingKind kind);

/* With its kind's usual period. */
Chaser chaser_new(ChaserKind kind, Cell home);
