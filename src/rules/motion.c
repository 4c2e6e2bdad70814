/* SPDX-License-Identifier: 0BSD
 * How any object moves: falling, landing, rising and walking. */
#include "rules/internal.h"

enum { BAD_FALL_STUN = 8 };

PER_THREAD Object *rules_held;
PER_THREAD Position rules_ahead;

/* The column that SELF is in, with the ceiling. */
static PER_THREAD uint8_t own_column;

const uint8_t rules_step_x[FACING_COUNT] = {0, 1, 0, 255};
const uint8_t rules_step_y[FACING_COUNT] = {1, 0, 255, 0};

void rules_face_player(void)
{
    uint8_t dx = SELF.x - PLAYER.x, dy = SELF.y - PLAYER.y, facing;
    if (dy == 0) {
        facing = dx & 0x80 ? FACING_X_UP : FACING_X_DOWN;
    } else {
        if (dy & 0x80)
            facing = dx & 0x80 ? FACING_X_UP : FACING_Y_UP;
        else
            facing = dx && !(dx & 0x80) ? FACING_X_DOWN : FACING_Y_DOWN;
        if (dx)
            facing |= 0xFC; /* these bits mean nothing, but the original leaves them set */
    }
    SELF.facing = facing;
}

static bool is_riding(void)
{
    if (!(SELF.flags & FLAG_RIDES))
        return false;
    const Object *other = rules_held == &PLAYER ? &FRIEND : &PLAYER;
    return other->x == SELF.x && other->y == SELF.y && (uint8_t)(other->z + 1) == SELF.z;
}

#if WITH_CHASERS
#define PASSES_OBSTACLE (PROGRESS.goals && rules_pass_obstacle())
#else
#define PASSES_OBSTACLE false
#endif

static void walk(void)
{
    if (!(SELF.flags & FLAG_MOVING))
        return;
    if (!target_is_solid(target_look_ahead(), SELF.z) || PASSES_OBSTACLE) {
        SELF.x = rules_ahead.x;
        SELF.y = rules_ahead.y;
        SELF.event = EVENT_STEP;
    } else if (SELF.flags & FLAG_STEPS_UP && !target_is_solid(own_column, SELF.z + 1)) {
        SELF.z++;
    }
}

static void rise(void)
{
    if (target_is_solid(own_column, SELF.z + 1))
        walk();
    else
        SELF.z++;
}

static void paralyse_ant_below(void)
{
    target_put_back(); /* the ant that is found may be SELF */
    Object *ant = FIRST_ANT;
    while (ant->x != SELF.x || ant->y != SELF.y)
        if (++ant == OBJECTS + OBJECT_COUNT)
            return;
    if (ant->boom || ant->stun == STUN_PARALYSED)
        return;
    ant->stun = STUN_PARALYSED;
    target_say(SAY_ANT_PARALYSED);
    target_take(rules_held);
}

static void land(void)
{
    if (SELF.fall < BAD_FALL) {
        SELF.stun = SELF.fall;
        SELF.event = EVENT_STEP;
    } else {
        SELF.stun = BAD_FALL_STUN * SELF.fall;
        SELF.fall = 0;
        SELF.event = EVENT_BAD_FALL;
    }
#if WITH_CHASERS
    if (PROGRESS.goals) {
        rules_paralyse_chaser_below();
        return;
    }
#endif
    if (SELF.z == 1)
        paralyse_ant_below();
}

static void go_home(void)
{
    SELF.x = SELF.home_x;
    SELF.y = SELF.home_y;
    SELF.z = SELF.home_z;
    SELF.fall = 0;
    SELF.stun = 0;
    SELF.pose = POSE_STANDING;
}

void rules_advance(void)
{
    if (SELF.boom) {
        if (--SELF.boom == 0)
            go_home();
        return;
    }
    own_column = target_column(SELF.x, SELF.y);
    if (SELF.z && !target_is_solid(own_column, SELF.z - 1) && !is_riding()) {
        if (!(SELF.flags & FLAG_WEIGHTLESS)) {
            if (++SELF.fall == 1)
                walk();
            else
                SELF.z--;
            return;
        }
        SELF.fall = 0;
    }
    if (target_is_solid(own_column, SELF.z)) {
        SELF.event = EVENT_BITTEN;
        rise();
    } else if (SELF.stun) {
        SELF.stun--;
        SELF.fall = 0;
    } else if (SELF.fall >= LANDING_FALL) {
        land();
    } else {
        SELF.fall = 0;
        if (SELF.flags & FLAG_JUMPING)
            rise();
        else
            walk();
    }
}
