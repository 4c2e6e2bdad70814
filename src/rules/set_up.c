/* SPDX-License-Identifier: 0BSD
 * The state at the start of an attempt. */
#include "rules/internal.h"
#include <stddef.h>
#include <string.h>

enum {
    ORIGIN_BEHIND_START = 23,
    GRENADE_HOME_Y = 64, /* far from the city */
    FRIEND_FIRST_STUN = 4
};

/* A figure that appears at its home on its first move. */
static void place_at_home(Object *object, const Position *home)
{
    object->boom = 1;
    memcpy((uint8_t *)object + offsetof(Object, home_x), home, sizeof *home);
}

static void set_up_people(const Attempt *attempt)
{
    PLAYER.base = attempt->girl ? FRAME_GIRL : FRAME_BOY;
    PLAYER.facing = FACING_Y_DOWN;
    PLAYER.flags = FLAG_RIDES;
    place_at_home(&PLAYER, &attempt->start);

    memcpy(&FRIEND, &attempt->spot, sizeof(Position));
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
    /* Locals, and fields behind a pointer, take a Z80 several times the code. */
    static PER_THREAD const Position *home;
    static PER_THREAD uint8_t period, countdown;
    home = attempt->ant_homes;
    period = CLASSIC_ANT_PERIOD(1, attempt->ant_period, attempt->rescues_done);
    rules_held = &GRENADE;
    for (countdown = ANT_COUNT; countdown; countdown--) {
        target_take(rules_held + 1);
        memset((uint8_t *)&SELF + sizeof(Position), 0, sizeof(Object) - sizeof(Position));
        SELF.base = FRAME_ANT;
        SELF.flags = FLAG_MOVING;
        SELF.period = period;
        SELF.countdown = countdown;
        place_at_home(&SELF, home++);
        target_put_back();
    }
    FIRST_ANT->period = CLASSIC_ANT_PERIOD(0, 0, 0);
    FIRST_ANT->countdown = 1;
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
