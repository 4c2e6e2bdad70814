/* SPDX-License-Identifier: 0BSD
 * Puts a level's own chasers and things into the city, and takes them out again. */
#include "rules/internal.h"
#include <stddef.h>
#include <string.h>

#if WITH_CHASERS

void rules_leave_city(void)
{
    rules_held = &GRENADE;
    while (rules_held + 1 != END_OF_ANTS) {
        target_take(rules_held + 1);
        target_lift_ant();
    }
    memset(FIRST_ANT, 0, sizeof(Object[CHASER_MAX_COUNT]));
#if WITH_THINGS
    target_unload_things();
#endif
    memset(&PROGRESS, 0, sizeof(LevelProgress));
    target_count_objects(OBJECT_COUNT);
}

#if WITH_THINGS
static void set_up_things(void)
{
    for (rules_things_passed = 0; target_next_thing();) {
        if (THING.code == FRAME_TREASURE)
            PROGRESS.treasures_left++;
        if (THING.code == FRAME_EXIT)
            PROGRESS.has_exit = true;
        if (IS_LINKED(THING.code, FRAME_DOOR) &&
            !target_is_solid(target_column(THING.x, THING.y), THING.z))
            target_toggle_thing();
    }
}
#endif

static void set_up_chaser(const LevelChaser *chaser)
{
    _Static_assert(offsetof(LevelChaser, period) == offsetof(Object, fall), "they begin alike");
    memcpy(&SELF, chaser, offsetof(LevelChaser, period));
    SELF.countdown = SELF.period = chaser->period;
    SELF.home_x = SELF.x;
    SELF.home_y = SELF.y;
    SELF.home_z = SELF.z;
    SELF.flags = FLAG_MOVING;
    if (SELF.period == 1)
        SELF.stun = STUN_PARALYSED; /* it would rest on every tick */
    else
        PROGRESS.chasers_left++;
    target_drop_ant();
}

void rules_set_up_level(const Attempt *attempt)
{
    static PER_THREAD const LevelChaser *chaser;
    PROGRESS.goals = attempt->goals;
    PROGRESS.chaser_count = attempt->chaser_count;
    chaser = attempt->chasers;
#if WITH_THINGS
    PROGRESS.thing_count = target_load_things(attempt);
    set_up_things();
#endif
    rules_held = &GRENADE;
    while (rules_held + 1 != END_OF_ANTS) {
        target_take(rules_held + 1);
        set_up_chaser(chaser++);
        target_put_back();
    }
    target_count_objects(OBJECT_FIRST_ANT + PROGRESS.chaser_count);
    if (!(PROGRESS.goals & GOAL_RESCUE)) {
        FRIEND.x = 0;
        FRIEND.y = 0;
        FRIEND.z = HEIGHT_AWAY;
    }
}

#endif
