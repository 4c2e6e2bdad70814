/* SPDX-License-Identifier: 0BSD
 * The host's side of the rules. They are compiled into this one file, with no exported name that
 * could be interposed, so that a tick is inlined as a whole. */
#include <stdlib.h>
#include <string.h>

#pragma GCC visibility push(hidden)
#include "rules/ants.c"
#include "rules/camera.c"
#include "rules/chasers.c"
#include "rules/goals.c"
#include "rules/grenade.c"
#include "rules/motion.c"
#include "rules/people.c"
#include "rules/set_up.c"
#include "rules/set_up_level.c"
#include "rules/things.c"
#include "rules/tick.c"
#include "rules/zombie.c"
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

static uint8_t target_look_ahead(void)
{
    rules_ahead.x = SELF.x + rules_step_x[SELF.facing & 3];
    rules_ahead.y = SELF.y + rules_step_y[SELF.facing & 3];
    return target_column(rules_ahead.x, rules_ahead.y);
}

static bool target_is_solid(uint8_t column, uint8_t z)
{
    enum { CEILING_HEIGHT = CITY_HEIGHT + 1 };
    if (z < CEILING_HEIGHT)
        return column >> z & 1;
    return z != CEILING_HEIGHT || !(TWEAKS & TWEAK_ROOF_JUMP);
}

static uint8_t distance_of(int8_t dx, int8_t dy)
{
    return abs(dx) + abs(dy);
}

typedef uint64_t ThingBits;

static ThingBits bits_of(const uint8_t bytes[sizeof(ThingBits)])
{
    return (ThingBits)bytes[0] | (ThingBits)bytes[1] << 8 | (ThingBits)bytes[2] << 16 |
           (ThingBits)bytes[3] << 24 | (ThingBits)bytes[4] << 32 | (ThingBits)bytes[5] << 40 |
           (ThingBits)bytes[6] << 48 | (ThingBits)bytes[7] << 56;
}

static ThingBits things_in_column(uint8_t x, uint8_t y)
{
    return in_hand.world->things_at_x[x] & in_hand.world->things_at_y[y];
}

static bool next_thing_of(ThingBits things)
{
    if (rules_things_passed >= PROGRESS.thing_count)
        return false;
    things = (things & ~bits_of(in_hand.state->gone)) >> rules_things_passed;
    if (!things)
        return false;
    rules_things_passed += __builtin_ctzll(things) + 1;
    THING = in_hand.world->things[rules_things_passed - 1];
    return rules_things_passed <= PROGRESS.thing_count;
}

static bool target_next_thing(void)
{
    return next_thing_of(UINT64_MAX);
}

static bool next_thing_at(uint8_t x, uint8_t y, uint8_t z)
{
    while (next_thing_of(things_in_column(x, y)))
        if (THING.z == z)
            return true;
    return false;
}

static void flip_thing_bit(uint8_t bytes[sizeof(ThingBits)])
{
    const int index = rules_things_passed - 1;
    bytes[index / 8] ^= 1 << index % 8;
}

static void target_remove_thing(void)
{
    flip_thing_bit(in_hand.state->gone);
}

static void target_toggle_thing(void)
{
    flip_thing_bit(in_hand.state->toggled);
}

static void target_unload_things(void)
{
    memset(in_hand.state->gone, 0, sizeof in_hand.state->gone);
    memset(in_hand.state->toggled, 0, sizeof in_hand.state->toggled);
}

static void flip_chaser(const Object *chaser)
{
    if (IN_CITY(chaser->x, chaser->y) && chaser->z < CITY_HEIGHT && !(chaser->flags & FLAG_ENDED))
        in_hand.chaser_bits[chaser->y - CITY_SIDE][chaser->x - CITY_SIDE] ^= 1 << chaser->z;
}

static void flip_chasers(void)
{
    const Object *end = END_OF_ANTS;
    for (const Object *chaser = FIRST_ANT; chaser != end; chaser++)
        flip_chaser(chaser);
}

static uint8_t target_column(uint8_t x, uint8_t y)
{
    if (!IN_CITY(x, y))
        return 0;
    uint8_t column = in_hand.world->columns[y - CITY_SIDE][x - CITY_SIDE] ^
                     in_hand.chaser_bits[y - CITY_SIDE][x - CITY_SIDE];
    if (!PROGRESS.thing_count)
        return column;
    ThingBits things = things_in_column(x, y) & bits_of(in_hand.state->toggled);
    for (; things; things &= things - 1) {
        const uint8_t z = in_hand.world->things[__builtin_ctzll(things)].z;
        if (z < CITY_HEIGHT)
            column ^= 1 << z;
    }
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

static void pick_up(State *state, const World *world)
{
    in_hand.state = state;
    in_hand.world = world;
    in_hand.events = (TickEvents){0};
    flip_chasers();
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
    memset((uint8_t *)state + state_size(state), 0, sizeof *state - state_size(state));
    flip_chasers();
}

void simulation_begin(State *state, const World *world, const Attempt *attempt)
{
    simulation_set_up(state, world, attempt);
    pick_up(state, world);
    rules_enter();
    while (rules_tick(0))
        continue;
    rules_enter();
    flip_chasers();
}

/* Under ASan the one huge function takes over a minute to compile. */
#ifdef __SANITIZE_ADDRESS__
#define FLATTENED
#else
#define FLATTENED __attribute__((flatten))
#endif

FLATTENED TickEvents simulation_tick(State *state, const World *world, HeldKeys keys)
{
    pick_up(state, world);
    in_hand.events.ended = !rules_tick(keys);
    flip_chasers();
    return in_hand.events;
}

void simulation_advance(State *state, const World *world, ObjectIndex index)
{
    pick_up(state, world);
    target_take(&OBJECTS[index]);
    if (index >= OBJECT_FIRST_ANT)
        rules_advance_chaser();
    else
        rules_advance();
    target_put_back();
    rules_say_now();
    flip_chasers();
}
