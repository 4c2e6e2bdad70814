/* SPDX-License-Identifier: 0BSD
 * A level's own chasers. */
#include "rules/internal.h"

#if WITH_CHASERS

void rules_end_chaser(void)
{
    SELF.flags = FLAG_ENDED;
    SELF.stun = STUN_PARALYSED;
    SELF.home_z = HEIGHT_AWAY;
}

void rules_paralyse_chaser_below(void)
{
    if (rules_held >= FIRST_ANT)
        return;
    Object *chaser = FIRST_ANT;
    for (uint8_t left = PROGRESS.chaser_count; left; left--, chaser++) {
        if (chaser->x == SELF.x && chaser->y == SELF.y && (uint8_t)(chaser->z + 1) == SELF.z &&
            !chaser->boom && chaser->stun != STUN_PARALYSED) {
            chaser->stun = STUN_PARALYSED;
            rules_say_later(SAY_ANT_PARALYSED);
        }
    }
}

bool rules_pass_obstacle(void)
{
#if WITH_THINGS
    if (rules_held == &PLAYER)
        return rules_open_door();
#endif
    if (SELF.base != FRAME_CLIMBER || SELF.fall)
        return false;
    /* In one move, since an ant that came no nearer would turn away. */
    uint8_t columns = target_column(SELF.x, SELF.y);
    columns |= target_look_ahead();
    if (target_is_solid(columns, SELF.z + 1))
        return false;
    SELF.z++;
    return true;
}

static void move_guard(void)
{
    static PER_THREAD uint8_t column;
    column = target_look_ahead();
    SELF.flags = 0;
    if (!SELF.stun) {
        if (IN_CITY(rules_ahead.x, rules_ahead.y) && !target_is_solid(column, SELF.z) &&
            target_is_solid(column, SELF.z - 1)) {
            SELF.flags = FLAG_MOVING;
            SELF.pose ^= POSE_WALKING;
        } else {
            SELF.facing ^= 2;
        }
    }
    rules_advance_chaser();
}

static void burn_out(void)
{
    SELF.pose = BLAST_POSE(SELF.boom);
    if (PROGRESS.goals & GOAL_CLEAR) {
        target_lift_ant();
        rules_end_chaser();
    }
    rules_advance_chaser();
    if (SELF.flags & FLAG_ENDED)
        SELF.stun = STUN_PARALYSED; /* which going home has cleared */
}

static void move_chaser(void)
{
    if (SELF.boom) {
        burn_out();
    } else if (SELF.stun != STUN_PARALYSED && IS_IN_PLAY(VARIABLES)) {
        if (--SELF.countdown == 0)
            SELF.countdown = SELF.period;
        else if (SELF.base == FRAME_ZOMBIE)
            rules_move_zombie();
        else if (SELF.base == FRAME_GUARD)
            move_guard();
        else
            rules_move_ant();
    }
}

void rules_move_chasers(void)
{
    static PER_THREAD uint8_t unmoved;
    PROGRESS.chasers_left = 0;
    rules_held = &GRENADE;
    for (unmoved = PROGRESS.chaser_count; unmoved; unmoved--) {
        target_take(rules_held + 1);
        move_chaser();
        target_put_back();
        if (SELF.stun != STUN_PARALYSED || SELF.flags & FLAG_KEPT_STILL) {
            PROGRESS.chasers_left++;
            rules_wanted.x = SELF.x;
            rules_wanted.y = SELF.y;
        }
    }
}

#endif
