/* SPDX-License-Identifier: 0BSD
 * What a level may hold and ask for. Tapes store these numbers, so a new one goes at the end. */
#pragma once

enum { CHASER_MAX_COUNT = 21, THING_MAX_COUNT = 64 };

/* Keys, doors, switches, flips and portals are numbered from 1 to this. */
enum { LINK_COUNT = 4 };

/* A sign plays one of the messages from 1 to this. */
enum { SIGN_MAX_NUMBER = 48 };

typedef enum {
    CHASER_ANT,
    CHASER_CLIMBER,
    CHASER_GUARD,
    CHASER_ZOMBIE,
    CHASER_KIND_COUNT
} ChaserKind;

typedef enum {
    THING_TREASURE,
    THING_AMMO,
    THING_ENERGY,
    THING_TIME,
    THING_KEY,
    THING_DOOR,
    THING_SWITCH,
    THING_FLIP,
    THING_PORTAL,
    THING_SPIKES,
    THING_SIGN,
    THING_EXIT,
    THING_KIND_COUNT
} ThingKind;

typedef enum {
    GOAL_RESCUE = 1,
    GOAL_COLLECT = 2,
    GOAL_CLEAR = 4,
    GOAL_ESCAPE = 8,
    GOAL_ALL = 15
} Goal;

/* As a pace: a tick runs only for a key. */
enum { PACE_TURNS = 255 };
