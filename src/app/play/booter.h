/* Starts games off the window's thread, with the ROM that the user chose. Of requests that come
 * while it is busy, only the last is answered. */
#pragma once

#include "playtest/playthrough.h"

typedef struct {
    Start start;
    GArray *script; /* of KeySet, to follow; or NULL */
    bool from_tape; /* with the tape's real pulses; `start` does not count */
} BootOrder;

/* Takes `run`, which is NULL after an error. */
typedef void Booted(gpointer data, Playthrough *run, const Game *game, const GError *error);

typedef struct Booter Booter;

Booter *booter_new(Booted *booted, gpointer data);
void booter_free(Booter *booter);

void booter_request(Booter *booter, GameFile *file, const Game *game, const BootOrder *order);

/* No answer will come to the requests so far. */
void booter_cancel(Booter *booter);
bool booter_is_busy(const Booter *booter);
