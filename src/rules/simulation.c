/* SPDX-License-Identifier: 0BSD
 * The host's side of the rules. They are compiled into this one file, with no exported name that
 * could be interposed, so that a tick is inlined as a whole. */
#include <string.h>

#pragma GCC visibility push(hidden)
#include "rules/ants.c"
#include "rules/camera.c"
#include "rules/grenade.c"
#include "rules/motion.c"
#include "rules/people.c"
#include "rules/set_up.c"
#include "rules/tick.c"
#pragma GCC visibility pop

enum { LOW_TAP = 27, HIGH_TAP = 30 };

/* Makes `calls` calls of random and returns the last bit. The bits fed in depend only on bits
 * LOW_TAP and above, so that many come at once. */
static bool shift_random(uint32_t calls)
{
    uint8_t *bytes = VARIABLES.random;
    uint32_t bits = (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
    bool last = false;
    while (calls) {
        uint32_t count = calls < LOW_TAP ? calls : LOW_TAP;
        uint32_t feed = bits << (31 - LOW_TAP) ^ bits << (31 - HIGH_TAP);
        last = bits >> (32 - count) & 1;
        bits = bits << count | feed >> (32 - count);
        calls -= count;
    }
    for (int i = 0; i < 4; i++)
        bytes[i] = bits >> (24 - 8 * i);
    return last;
}

bool rules_random(void)
{
    return shift_random(1);
}

static uint8_t target_column(uint8_t x, uint8_t y)
{
    if (!IN_CITY(x, y))
        return 0;
    uint8_t column = in_hand.world->columns[y - CITY_SIDE][x - CITY_SIDE];
    for (const Object *ant = FIRST_ANT; ant != END_OF_ANTS; ant++)
        if (ant->x == x && ant->y == y && ant->z < CITY_HEIGHT && ant != in_hand.lifted_ant)
            column ^= 1 << ant->z;
    return column;
}

static void target_say(uint8_t saying)
{
    in_hand.events.messages |= SAYING_BIT(saying);
    shift_random(in_hand.world->random_calls[saying - 1]);
}

static void target_footstep(void)
{
    in_hand.events.footstep = true;
    shift_random(FOOTSTEP_RANDOM_CALLS);
}

static void pick_up(const State *state, const World *world)
{
    state_copy(&in_hand.state, state);
    in_hand.world = world;
    in_hand.events = (TickEvents){0};
}

void world_add_thing(World *world, LevelThing thing)
{
    world->things_at_x[thing.x] |= (uint64_t)1 << world->thing_count;
    world->things_at_y[thing.y] |= (uint64_t)1 << world->thing_count;
    world->things[world->thing_count++] = thing;
}

void simulation_set_up(State *state, const World *world, const Attempt *attempt)
{
    pick_up(state, world);
    rules_set_up(attempt);
    state_copy(state, &in_hand.state);
}

void simulation_begin(State *state, const World *world, const Attempt *attempt)
{
    pick_up(state, world);
    rules_set_up(attempt);
    rules_enter();
    while (rules_tick(0))
        continue;
    rules_enter();
    state_copy(state, &in_hand.state);
}

__attribute__((flatten)) TickEvents simulation_tick(State *state, const World *world, HeldKeys keys)
{
    pick_up(state, world);
    in_hand.events.ended = !rules_tick(keys);
    state_copy(state, &in_hand.state);
    return in_hand.events;
}

void simulation_advance(State *state, const World *world, ObjectIndex index)
{
    pick_up(state, world);
    rules_take(&OBJECTS[index]);
    target_lift_ant();
    rules_advance();
    target_drop_ant();
    rules_put_back();
    state_copy(state, &in_hand.state);
}
