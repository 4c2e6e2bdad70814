/* Moves an eye through the city as time passes.
 *
 * A walker has a body that the game's rules move, a tick at a time, with the eye gliding after it.
 * It looks freely, and steps in whichever of the four directions is nearest to the way it is
 * steered. It is alone: there is no ant to stand on. A flier goes anywhere, through walls too. A
 * follower looks out of a running game's player. */
#pragma once

#include "render/ground/crowd.h"
#include "rules/simulation.h"

typedef enum { GAIT_WALK, GAIT_FLY, GAIT_FOLLOW } Gait;

typedef enum {
    STEER_FORWARD = 1 << 0,
    STEER_BACK = 1 << 1,
    STEER_LEFT = 1 << 2,
    STEER_RIGHT = 1 << 3,
    STEER_UP = 1 << 4, /* a walker jumps */
    STEER_DOWN = 1 << 5,
    STEER_TURN_LEFT = 1 << 6, /* a walker turns to the next of the four directions */
    STEER_TURN_RIGHT = 1 << 7,
    STEER_LOOK_UP = 1 << 8,
    STEER_LOOK_DOWN = 1 << 9,
    STEER_FAST = 1 << 10
} Steering;

#define ROAMER_TICK_SECONDS (1 / 6.5) /* the original game's average */
#define ROAMER_EYE_HEIGHT 0.7

typedef struct {
    Gait gait;
    Eye eye;
    Steering held;
    Steering tapped; /* pressed and not yet acted on, so that a short press is not lost */
    State before, after;
    Place from;     /* where the eye was when this tick began */
    double part;    /* how much of the tick has passed */
    double seconds; /* that the tick lasts */
    double turning; /* degrees still to turn */
    bool hurt;      /* the walker's last landing was a bad fall */
} Roamer;

/* A walker on the first free place at or above `voxel`. */
void roamer_enter(Roamer *roamer, const City *city, Voxel voxel, double heading);

/* Turns at once to the nearest of the four directions that has no wall just ahead. */
void roamer_face_open_way(Roamer *roamer, const City *city);

/* To GAIT_WALK or GAIT_FLY, from where the eye is. */
void roamer_set_gait(Roamer *roamer, const City *city, Gait gait);

/* Becomes a follower, and glides to this state of the game in `seconds`. */
void roamer_follow(Roamer *roamer, const State *state, double seconds);

void roamer_press(Roamer *roamer, Steering steering);
void roamer_release(Roamer *roamer, Steering steering);

/* By degrees to the left and up. */
void roamer_look(Roamer *roamer, double turn, double tilt);

/* False once it has come to rest, and will stay so until it is steered or the city changes. */
bool roamer_advance(Roamer *roamer, const World *world, double seconds);
