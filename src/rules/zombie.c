/* SPDX-License-Identifier: 0BSD
 * A zombie never falls or rises, so it has its own move in place of rules_advance(). */
#include "rules/internal.h"

#if WITH_CHASERS

enum { SINKING_TICKS = 2 };

static void end_zombie(void)
{
    rules_end_chaser();
    SELF.boom = SINKING_TICKS;
    rules_say_later(SAY_ZOMBIE_FELL);
}

/* False, and that is its end, if `column` has nothing under it. */
static bool keep_footing(uint8_t column)
{
    if (target_is_solid(column, SELF.z - 1))
        return true;
    SELF.z--;
    end_zombie();
    return false;
}

static uint8_t sign_of(uint8_t gap)
{
    return gap & 0x80 ? -1 : gap != 0;
}

static bool is_between_corners(void)
{
    return rules_ahead.x != SELF.x && rules_ahead.y != SELF.y &&
           target_is_solid(target_column(rules_ahead.x, SELF.y), SELF.z) &&
           target_is_solid(target_column(SELF.x, rules_ahead.y), SELF.z);
}

static void step_at_player(void)
{
    static PER_THREAD uint8_t column;
    rules_face_player();
    rules_ahead.x = sign_of(PLAYER.x - SELF.x) + SELF.x;
    rules_ahead.y = sign_of(PLAYER.y - SELF.y) + SELF.y;
    if (is_between_corners())
        return;
    if (rules_ahead.x == PLAYER.x && rules_ahead.y == PLAYER.y && IS_WITHIN_ONE(SELF.z, PLAYER.z)) {
        if (!PLAYER.boom)
            PLAYER.event = EVENT_BITTEN;
        return;
    }
    column = target_column(rules_ahead.x, rules_ahead.y);
    if (target_is_solid(column, SELF.z))
        return;
    SELF.x = rules_ahead.x;
    SELF.y = rules_ahead.y;
    SELF.pose ^= POSE_WALKING;
    keep_footing(column);
}

void rules_move_zombie(void)
{
    static PER_THREAD uint8_t column;
    target_lift_ant();
    column = target_column(SELF.x, SELF.y);
    if (target_is_solid(column, SELF.z)) {
        end_zombie();
    } else if (keep_footing(column)) {
        if (SELF.stun)
            SELF.stun--;
        else
            step_at_player();
    }
    target_drop_ant();
}

#endif
