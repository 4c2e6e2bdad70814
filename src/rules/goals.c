/* SPDX-License-Identifier: 0BSD
 * Whether a level's own goals hold, and the scanner that points to what they want next. */
#include "rules/internal.h"

#if WITH_CHASERS

PER_THREAD Position rules_wanted;

/* Those of the goals that the player's being out is not enough for. */
static uint8_t tasks_left(void)
{
    uint8_t tasks = FRIEND.state == FRIEND_LOST ? GOAL_RESCUE : 0;
#if WITH_THINGS
    if (PROGRESS.treasures_left)
        tasks |= GOAL_COLLECT;
#endif
    if (PROGRESS.chasers_left)
        tasks |= GOAL_CLEAR;
    return tasks & PROGRESS.goals;
}

/* The goals that fail for someone's not being out. */
static uint8_t goals_kept_in(void)
{
#if WITH_THINGS
    if (PROGRESS.has_exit) {
        if (!rules_is_at_exit)
            return GOAL_RESCUE | GOAL_ESCAPE;
        /* She stops a cell behind him. */
        return DISTANCE(FRIEND, PLAYER) <= 1 && IS_WITHIN_ONE(FRIEND.z, PLAYER.z) ? 0 : GOAL_RESCUE;
    }
#endif
    if (IN_CITY(PLAYER.x, PLAYER.y))
        return GOAL_RESCUE | GOAL_ESCAPE;
    return IN_CITY(FRIEND.x, FRIEND.y) ? GOAL_RESCUE : 0;
}

bool rules_are_goals_met(void)
{
    return IS_IN_PLAY(VARIABLES) && !tasks_left() && !(goals_kept_in() & PROGRESS.goals);
}

/* False if nothing in particular is wanted. */
static bool choose_wanted(void)
{
#if WITH_THINGS
    if (PROGRESS.wanted_key && rules_want_thing(PROGRESS.wanted_key))
        return true;
    PROGRESS.wanted_key = 0;
#endif
    uint8_t tasks = tasks_left();
    if (tasks & GOAL_RESCUE) {
        rules_wanted.x = FRIEND.x;
        rules_wanted.y = FRIEND.y;
    }
#if WITH_THINGS
    else if (tasks & GOAL_COLLECT)
        rules_want_thing(FRAME_TREASURE);
    else if (!tasks && PROGRESS.has_exit)
        return rules_want_thing(FRAME_EXIT);
#endif
    return tasks; /* the chasers have left one of their places in rules_wanted */
}

void rules_scan(void)
{
    uint8_t distance = choose_wanted() ? DISTANCE(rules_wanted, PLAYER) : UINT8_MAX;
    uint8_t scanner = distance < PROGRESS.last_distance ? SCANNER_NEARER : SCANNER_FARTHER;
    PROGRESS.last_distance = distance;
    target_show_scanner(scanner);
}

#if WITH_THINGS
/* It keeps to the one that was nearest, for a scanner that changed its mind could not be followed.
 */
bool rules_want_thing(uint8_t code)
{
    static PER_THREAD uint8_t sought, nearest;
    sought = code;
    rules_things_passed = PROGRESS.wanted - 1;
    if (PROGRESS.wanted && target_next_thing() && rules_things_passed == PROGRESS.wanted &&
        THING.code == sought) {
        rules_wanted.x = THING.x;
        rules_wanted.y = THING.y;
        return true;
    }
    PROGRESS.wanted = 0;
    nearest = UINT8_MAX;
    for (rules_things_passed = 0; target_next_thing();) {
        if (THING.code != sought)
            continue;
        uint8_t distance = DISTANCE(THING, PLAYER);
        if (distance <= nearest) {
            nearest = distance;
            PROGRESS.wanted = rules_things_passed;
            rules_wanted.x = THING.x;
            rules_wanted.y = THING.y;
        }
    }
    return PROGRESS.wanted;
}
#endif

#endif
