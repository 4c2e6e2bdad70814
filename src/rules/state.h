/* SPDX-License-Identifier: 0BSD
 * The variables and objects, byte for byte as both engines hold them in memory. Coordinates here
 * are the game's: the city is 128-255. */
#pragma once

#include "rules/kinds.h"
#include <stdint.h>

enum { CITY_SIDE = 128, CITY_HEIGHT = 6, ANT_COUNT = 5, VIEW_COUNT = 4, MESSAGE_COUNT = 17 };

typedef enum {
    OBJECT_PLAYER,
    OBJECT_FRIEND,
    OBJECT_GRENADE,
    OBJECT_FIRST_ANT,
    OBJECT_COUNT = OBJECT_FIRST_ANT + ANT_COUNT, /* in a classic level */
    OBJECT_MAX_COUNT = OBJECT_FIRST_ANT + CHASER_MAX_COUNT
} ObjectIndex;

/* The first frame of each figure. A thing with a number has a frame for each. */
typedef enum {
    FRAME_CLIMBER = 0x00,
    FRAME_GUARD = 0x08,
    FRAME_ZOMBIE = 0x10,
    FRAME_TREASURE = 0x18,
    FRAME_AMMO,
    FRAME_ENERGY,
    FRAME_TIME,
    FRAME_KEY,
    FRAME_DOOR = FRAME_KEY + LINK_COUNT,
    FRAME_SWITCH = FRAME_DOOR + LINK_COUNT,
    FRAME_PORTAL = FRAME_SWITCH + LINK_COUNT,
    FRAME_SPIKES = FRAME_PORTAL + LINK_COUNT,
    FRAME_SIGN,
    FRAME_EXIT,
    FRAME_AMMO_BOX = 0x68,
    FRAME_GIRL = 0x6C,
    FRAME_BOY = 0xDC,
    FRAME_PLANE = 0xF0,
    FRAME_BLAST = 0xF4,
    FRAME_ANT = 0xF8
} FrameBase;

typedef enum { TWEAK_TURN_KEYS = 1, TWEAK_ROOF_JUMP = 2, TWEAK_PARALYSE = 4 } Tweak;

typedef enum { CAMERA_CLASSIC, CAMERA_FOLLOW } CameraMode;

typedef enum {
    KEY_SCHEME_ORIGINAL,
    KEY_SCHEME_QAOP,
    KEY_SCHEME_KEMPSTON,
    KEY_SCHEME_SINCLAIR,
    KEY_SCHEME_COUNT
} KeyScheme;

typedef enum { FACING_Y_UP, FACING_X_UP, FACING_Y_DOWN, FACING_X_DOWN, FACING_COUNT } Facing;

typedef enum {
    FLAG_RIDES = 1, /* may stand on the other person */
    FLAG_JUMPING = 2,
    FLAG_MOVING = 4,
    FLAG_WEIGHTLESS = 8,
    FLAG_STEPS_UP = 16,
    FLAG_ENDED = 32,      /* a chaser that is out for good, and has no bit in the city */
    FLAG_ARRIVED = 64,    /* the friend has come through a portal, and waits for the player */
    FLAG_KEPT_STILL = 128 /* a chaser that test-play has paralysed, which does not clear it */
} ObjectFlag;

typedef enum {
    EVENT_STEP = 1,
    EVENT_BAD_FALL = 2,
    EVENT_BITTEN = 4,
    EVENT_BLOWN_UP = 8
} ObjectEvent;

typedef enum { GRENADE_THROWN = 1, GRENADE_BURST = 2, GRENADE_HIT = 4 } GrenadeEvent;

typedef enum { POSE_STANDING, POSE_WALKING, POSE_ARMS_OUT, POSE_LYING, POSE_FALLING } Pose;

typedef enum { FRIEND_LOST, FRIEND_FOUND, FRIEND_RESCUED } FriendState;

enum {
    LANDING_FALL = 2, /* from this fall on, an object lands and is stunned */
    BAD_FALL = 5,
    STUN_PARALYSED = 255,
    HEIGHT_AWAY = 128,     /* and above: the z of someone or something that is not in the level */
    TICKS_UNLIMITED = 255, /* as ticks_left */
    TICKS_BEFORE_READY = 2,
    TICKS_PER_TIME_UNIT = 3
};

typedef struct {
    uint8_t x, y, z;
    uint8_t base;
    uint8_t facing; /* only the low two bits count */
    uint8_t fall;
    uint8_t stun;
    uint8_t flags;
    uint8_t pose;
    uint8_t boom;
    uint8_t home_x, home_y, home_z;
    union {
        uint8_t period; /* an ant's */
        uint8_t state;  /* the friend's */
    };
    union {
        uint8_t countdown;     /* an ant's */
        uint8_t last_distance; /* the friend's */
    };
    uint8_t event;
} Object;

typedef struct {
    uint8_t high, low;
} Counter;

typedef struct {
    uint8_t origin_x, origin_y;
    uint8_t view;
    uint8_t unused[5];
    uint8_t random[4];
    uint8_t border;
    uint8_t grenade_events;
    uint8_t fuse;
    Counter ammo, player_energy, friend_energy;
    uint8_t divider;
    Counter time;
    uint8_t ticks_left;
} Variables;

/* A thing's code is its frame, but for these. Each is that of number 1, and the rest follow. */
typedef enum {
    CODE_FLIP = 0x30,
    CODE_SIGN = 0x40,
    CODE_TOGGLED = 0x80 /* added while the city's bit in its place is flipped by it */
} ThingCode;

/* One that has been taken or opened has HEIGHT_AWAY added to its z. */
typedef struct {
    uint8_t x, y, z;
    uint8_t code;
} LevelThing;

/* How far a level with its own chasers, things or goals has got. All zero in a classic level. */
typedef struct {
    uint8_t goals; /* Goal bits */
    uint8_t chaser_count, thing_count;
    uint8_t has_exit;
    uint8_t keys;     /* bit n - 1: key n is held */
    uint8_t switches; /* bit n - 1: switch n has been entered an odd number of times */
    uint8_t treasures_left, treasures_taken;
    uint8_t chasers_left; /* that can still move */
    uint8_t has_knocked;  /* a door has refused the player, who has not moved since */
    /* The rest is for the scanner, and has no bearing on play. */
    uint8_t wanted_key; /* the code of the key to the last door that refused him, or 0 */
    uint8_t wanted;     /* the index of the thing that it points to, plus one, or 0 */
    uint8_t last_distance;
    uint8_t unused[2];
} LevelProgress;

#define PROGRESS_OBJECT_COUNT(progress)                                                            \
    ((uint8_t)((progress).goals ? OBJECT_FIRST_ANT + (progress).chaser_count : OBJECT_COUNT))

/* Everything that a tick reads and writes, but for the city. It is all bytes, with no padding. The
 * objects that a level does not use come last, and are zero. */
typedef struct {
    Variables variables;
    LevelProgress progress;
    /* A bit for each thing, low first. A Spectrum has these in its LevelThings instead. */
    uint8_t gone[THING_MAX_COUNT / 8], toggled[THING_MAX_COUNT / 8];
    Object objects[OBJECT_MAX_COUNT];
} State;
