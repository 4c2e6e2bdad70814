/* Seeded random levels of full size that can be won: rooms behind four doors and four gates, with
 * 20 treasures, a pair of portals, spikes and pick-ups. */
#pragma once

#include "game/game.h"

typedef struct {
    const char *name;
    int rooms, side; /* how many each way, and the size of each with one wall */
    uint8_t goals;
    int chasers;
    uint8_t chaser_kinds; /* as bits */
    int clutter;          /* low blocks and pillars in each room */
    int loops;            /* gaps in walls, besides those that are needed */
} RoomsKind;

enum { ROOMS_KIND_COUNT = 8 };
extern const RoomsKind rooms_kinds[ROOMS_KIND_COUNT];

Game *rooms_game(const RoomsKind *kind, guint32 seed);
