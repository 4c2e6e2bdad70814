/* What one figure can do in one column, found by asking the rules. Only guards and
 * zombies, who keep to one floor, are left to chaser_reach.c.
 *
 * A figure is in one of a column's slots: a height, and whether it has had its one step on air. A
 * fall offers no choice, so it is a single move, which lasts until the figure can act again. Facing
 * is left out, because turning takes no time on a shortest way. */
#pragma once

#include "game/city.h"
#include "rules/rules.h"

enum { HEIGHT_COUNT = 8, SLOT_ON_AIR = HEIGHT_COUNT, SLOT_COUNT = 2 * HEIGHT_COUNT, NO_SLOT = 255 };

typedef enum { MOVER_PLAYER, MOVER_FRIEND, MOVER_ANT, MOVER_CLIMBER, MOVER_COUNT } Mover;

/* A move that stays in its column. */
typedef struct {
    uint8_t slot;
    uint8_t ticks;
    bool needs_wall; /* happens only on walking into something */
    bool bad_fall;
} Move;

typedef struct {
    uint16_t sources;                    /* the slots with a Move to this one, as bits */
    uint16_t free_targets, wall_targets; /* those that its Moves lead to, without and with a wall */
    uint8_t ahead; /* the slot that a step into an open cell leads to, or NO_SLOT */
    bool at_rest;  /* with no key held, the figure stays */
    uint8_t count;
    Move moves[2];
} SlotMoves;

typedef struct {
    SlotMoves slots[COLUMN_FULL + 1][SLOT_COUNT];
} MoveTable;

static inline int slot_height(int slot)
{
    return slot % HEIGHT_COUNT;
}

/* Made on first use and kept. Any thread may ask. */
const MoveTable *move_table(Mover mover, uint8_t tweaks);

/* A place for the player, from the friend's, and the Facings in which it can draw the friend. */
typedef struct {
    int8_t dx, dy;
    uint8_t facings; /* as bits */
} Pull;

typedef struct {
    int count;
    Pull at[2 * FOLLOWING_DISTANCE * FOLLOWING_DISTANCE]; /* the nearest first */
} PullTable;

/* Likewise kept. */
const PullTable *pull_table(void);
