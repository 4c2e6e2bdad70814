/* SPDX-License-Identifier: 0BSD
 * The variables and objects, byte for byte as both engines hold them in memory. Coordinates here
 * are the game's: the city is 128-255. */
#pragma once

#include <stdint.h>

enum { CITY_SIDE = 128, CITY_HEIGHT = 6, ANT_COUNT = 5, VIEW_COUNT = 4, MESSAGE_COUNT = 17 };

typedef enum {
    OBJECT_PLAYER,
    OBJECT_FRIEND,
    OBJECT_GRENADE,
    OBJECT_FIRST_ANT,
    OBJECT_COUNT = OBJECT_FIRST_ANT + ANT_COUNT
} ObjectIndex;

/* The first frame of each figure. */
typedef enum {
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
    FLAG_STEPS_UP = 16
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
    TICKS_UNLIMITED = 255, /* as ticks_left */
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

/* Everything that a tick reads and writes, but for the city. */
typedef struct {
    Object objects[OBJECT_COUNT];
    Variables variables;
} State;
