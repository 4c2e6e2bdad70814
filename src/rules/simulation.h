/* SPDX-License-Identifier: 0BSD
 * The rules on the host. A State is a plain value and the World is never written to, so any number
 * of threads may play in one World. game/attempt.h makes a World and an Attempt from a Game.
 *
 *     State state = {0};
 *     simulation_begin(&state, &world, &attempt);
 *     while (!simulation_tick(&state, &world, HELD_V).ended) {}
 */
#pragma once

#include "rules/rules.h"

typedef struct {
    const uint8_t (*columns)[CITY_SIDE]; /* the city without its ants, as [y][x]; not owned */
    uint8_t tweaks;
    uint8_t camera;                       /* a CameraMode */
    uint32_t random_calls[MESSAGE_COUNT]; /* how often each message calls random, from message 1 */
} World;

typedef struct {
    uint32_t messages; /* bit n: the Saying n was played */
    bool footstep;
    bool ended;
    uint8_t scanner; /* a Scanner, or 0 if it stayed as it was */
} TickEvents;

/* The state before the two ticks that precede READY. Of the old state only the ants' positions
 * count. */
void simulation_set_up(State *state, const World *world, const Attempt *attempt);

/* Sets up, then goes on to just before the first tick after READY. */
void simulation_begin(State *state, const World *world, const Attempt *attempt);

TickEvents simulation_tick(State *state, const World *world, HeldKeys keys);

/* Moves one object by the rules of motion alone (falling, rising, walking), as its flags say. */
void simulation_advance(State *state, const World *world, ObjectIndex index);
