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
#include <stddef.h>
#include <string.h>

typedef struct {
    const uint8_t (*columns)[CITY_SIDE]; /* the city without its ants, as [y][x]; not owned */
    uint8_t tweaks;
    uint8_t camera;                     /* a CameraMode */
    uint32_t random_calls[SAYING_LAST]; /* how often each message calls random, from message 1 */

    /* world_add_thing() sets these. */
    uint8_t thing_count;
    LevelThing things[THING_MAX_COUNT];          /* as they were placed */
    uint64_t things_at_x[256], things_at_y[256]; /* a bit for each that has that coordinate */
} World;

/* Things act only in an attempt that has goals. */
void world_add_thing(World *world, LevelThing thing);

typedef struct {
    uint64_t messages; /* bit n: the Saying n was played */
    bool footstep;
    bool ended;
    uint8_t scanner; /* a Scanner, or 0 if it stayed as it was */
} TickEvents;

#define SAYING_BIT(saying) ((uint64_t)1 << (saying))

static inline int counter_value(Counter counter)
{
    return counter.high << 8 | counter.low;
}

static inline Counter counter_from(int value)
{
    return (Counter){value >> 8, value & 0xFF};
}

static inline int state_object_count(const State *state)
{
    return PROGRESS_OBJECT_COUNT(state->progress);
}

/* How many of its first bytes are in use: a multiple of 8, and the same all through an attempt. A
 * tick neither reads nor writes the rest, so that many are enough to store. */
static inline size_t state_size(const State *state)
{
    return offsetof(State, objects) + sizeof(Object) * state_object_count(state);
}

enum { CLASSIC_STATE_SIZE = offsetof(State, objects) + sizeof(Object[OBJECT_COUNT]) };

/* Copies the bytes that are in use. */
static inline void state_copy(State *to, const State *from)
{
    if (from->progress.goals)
        memcpy(to, from, state_size(from));
    else
        memcpy(to, from, CLASSIC_STATE_SIZE);
}

/* Whatever the goals are, and with or without a friend. */
static inline bool state_is_won(const State *state)
{
    return state->objects[OBJECT_FRIEND].state == FRIEND_RESCUED;
}

/* Whether one is in the air or going off. */
static inline bool state_has_live_grenade(const State *state)
{
    return state->variables.fuse || state->objects[OBJECT_GRENADE].boom;
}

/* Whether the thing with this index has been taken, or opened. */
static inline bool state_is_gone(const State *state, int thing)
{
    return state->gone[thing / 8] >> thing % 8 & 1;
}

/* False for the friend of a level that has none, and for a chaser that has vanished. */
static inline bool object_is_present(const Object *object)
{
    return object->z < HEIGHT_AWAY;
}

static inline ChaserKind object_chaser_kind(const Object *chaser)
{
    return chaser->base == FRAME_CLIMBER  ? CHASER_CLIMBER
           : chaser->base == FRAME_GUARD  ? CHASER_GUARD
           : chaser->base == FRAME_ZOMBIE ? CHASER_ZOMBIE
                                          : CHASER_ANT;
}

/* As the goal `clear` counts it. */
static inline bool object_is_cleared(const Object *chaser)
{
    return chaser->stun == STUN_PARALYSED && !(chaser->flags & FLAG_KEPT_STILL);
}

/* The state before the two ticks that precede READY. Of the old state only the ants' positions
 * count, and only if both it and the attempt are classic. */
void simulation_set_up(State *state, const World *world, const Attempt *attempt);

/* Sets up, then goes on to just before the first tick after READY. */
void simulation_begin(State *state, const World *world, const Attempt *attempt);

TickEvents simulation_tick(State *state, const World *world, HeldKeys keys);

/* Moves one object by the rules of motion alone (falling, rising, walking), as its flags say. */
void simulation_advance(State *state, const World *world, ObjectIndex index);
