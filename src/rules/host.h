/* SPDX-License-Identifier: 0BSD
 * The game in hand on the host: each thread has a copy of the State that it is playing, and the
 * ants are laid over a constant city. Only simulation.c, which defines all this, includes it. */
#pragma once

#include "rules/simulation.h"

#define PER_THREAD _Thread_local __attribute__((tls_model("initial-exec")))

typedef struct {
    State state;
    const World *world;
    TickEvents events;
    const Object *lifted_ant; /* out of the city while it moves */
} GameInHand;

static PER_THREAD GameInHand in_hand;

#define VARIABLES in_hand.state.variables
#define OBJECTS in_hand.state.objects
#define TWEAKS in_hand.world->tweaks
#define CAMERA in_hand.world->camera

static uint8_t target_column(uint8_t x, uint8_t y);
static void target_say(uint8_t saying);
static void target_footstep(void);

#define target_lift_ant() (in_hand.lifted_ant = rules_held)
#define target_drop_ant() (in_hand.lifted_ant = 0)
#define target_show_scanner(attribute) (in_hand.events.scanner = (attribute))
#define target_draw()
#define target_show_time()
