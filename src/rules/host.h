/* SPDX-License-Identifier: 0BSD
 * The game in hand on the host: each thread plays in a State of its own, and what that flips is
 * laid over a constant city. Only simulation.c, which defines all this, includes it. */
#pragma once

#include "rules/simulation.h"

#define WITH_CHASERS 1
#define WITH_THINGS 1

#define PER_THREAD _Thread_local __attribute__((tls_model("initial-exec")))

typedef struct {
    State *state;
    const World *world;
    TickEvents events;
    uint8_t chaser_bits[CITY_SIDE][CITY_SIDE]; /* all zero between calls */
} GameInHand;

static PER_THREAD GameInHand in_hand;

#define VARIABLES in_hand.state->variables
#define PROGRESS in_hand.state->progress
#define OBJECTS in_hand.state->objects
#define SELF (*rules_held)
#define TWEAKS in_hand.world->tweaks
#define CAMERA in_hand.world->camera

static uint8_t target_look_ahead(void);
static bool target_is_solid(uint8_t column, uint8_t z);
static uint8_t distance_of(int8_t dx, int8_t dy);
static uint8_t target_column(uint8_t x, uint8_t y);
static void target_say(uint8_t saying);
static void target_footstep(void);
static void flip_chaser(const Object *chaser);
static bool target_next_thing(void);
static bool next_thing_at(uint8_t x, uint8_t y, uint8_t z);
static void target_remove_thing(void);
static void target_toggle_thing(void);
static void target_unload_things(void);

#define target_take(object) (rules_held = (object))
#define target_put_back()
#define DISTANCE(a, b) distance_of((a).x - (b).x, (a).y - (b).y)
#define target_next_thing_at(place) next_thing_at((place).x, (place).y, (place).z)
#define target_load_things(attempt) in_hand.world->thing_count
#define target_count_objects(count)
#define target_lift_ant() flip_chaser(rules_held)
#define target_drop_ant() flip_chaser(rules_held)
#define target_show_scanner(attribute) (in_hand.events.scanner = (attribute))
#define target_draw()
#define target_show_time() (void)0
