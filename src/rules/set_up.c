/* SPDX-License-Identifier: 0BSD
 * The state at the start of an attempt. */
#include "rules/internal.h"
#include <string.h>

enum {
    ORIGIN_BEHIND_START = 23,
    GRENADE_HOME_Y = 64, /* far from the city */
    FRIEND_FIRST_STUN = 4,
    TICKS_BEFORE_READY = 2
};

/* A figure that appears at its home on its first move. */
static void place_at_home(Object *object, const Position *home)
{
    object->boom = 1;
    object->home_x = home->x;
    object->home_y = home->y;
    object->home_z = home->z;
}

static void set_up_people(const Attempt *attempt)
{
    PLAYER.base = attempt->girl ? FRAME_GIRL : FRAME_BOY;
    PLAYER.facing = FACING_Y_DOWN;
    PLAYER.flags = FLAG_RIDES;
    place_at_home(&PLAYER, &attempt->start);

    FRIEND.x = attempt->spot.x;
    FRIEND.y = attempt->spot.y;
    FRIEND.z = attempt->spot.z;
    FRIEND.base = attempt->girl ? FRAME_BOY : FRAME_GIRL;
    FRIEND.stun = FRIEND_FIRST_STUN;
    FRIEND.flags = FLAG_RIDES | FLAG_STEPS_UP;
    FRIEND.pose = POSE_LYING;

    GRENADE.base = FRAME_AMMO_BOX;
    GRENADE.flags = FLAG_STEPS_UP;
    GRENADE.boom = 1;
    GRENADE.home_y = GRENADE_HOME_Y;
}

static void set_up_ants(const Attempt *attempt)
{
    for (uint8_t i = 0; i != ANT_COUNT; i++) {
        Object *ant = FIRST_ANT + i;
        memset((uint8_t *)ant + sizeof(Position), 0, sizeof(Object) - sizeof(Position));
        ant->base = FRAME_ANT;
        ant->flags = FLAG_MOVING;
        ant->period = CLASSIC_ANT_PERIOD(i, attempt->ant_period, attempt->rescues_done);
        ant->countdown = i ? ANT_COUNT - i : 1;
        place_at_home(ant, &attempt->ant_homes[i]);
    }
}

void rules_set_up(const Attempt *attempt)
{
#if WITH_CHASERS
    if (PROGRESS.goals | attempt->goals)
        rules_leave_city();
#endif
    memset(OBJECTS, 0, OBJECT_FIRST_ANT * sizeof(Object));
    set_up_people(attempt);
#if WITH_CHASERS
    if (attempt->goals)
        rules_set_up_level(attempt);
    else
#endif
        set_up_ants(attempt);

    memset(&VARIABLES, 0, sizeof(Variables));
    memset(VARIABLES.unused, 1, sizeof VARIABLES.unused); /* as the original leaves them */
    memset(VARIABLES.random, 1, sizeof VARIABLES.random);
    VARIABLES.origin_x = attempt->start.x;
    VARIABLES.origin_y = attempt->start.y - ORIGIN_BEHIND_START;
    VARIABLES.ammo.low = attempt->ammo;
    VARIABLES.player_energy.low = attempt->energy;
    VARIABLES.friend_energy.low = attempt->energy;
    VARIABLES.divider = 1;
    VARIABLES.time = attempt->time;
    VARIABLES.ticks_left = TICKS_BEFORE_READY;
}
