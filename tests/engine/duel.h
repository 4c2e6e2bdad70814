/* One game on both engines, played with the same keys. */
#pragma once

#include "engine/rig.h"
#include "playtest/playtest.h"

typedef struct {
    GameFile *file;
    Game game;         /* to change before a start */
    CameraMode camera; /* of the open engine; likewise */
    Playtest *original;
    Spectrum *open;
    Variables drawn; /* as they were when the last tick drew its view */
    int ticks;
} Duel;

/* With the real game. NULL when the test is skipped. */
Duel *duel_new(void);
void duel_free(Duel *duel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Duel, duel_free)

/* Takes both to the first tick after READY, from ants in the same cells. */
void duel_start(Duel *duel);

typedef struct {
    uint64_t original, open;
} TickCost;

/* Meddles as rig_meddle() does, and says how many T-states the tick took. */
TickCost duel_tick(Duel *duel, KeySet keys);
