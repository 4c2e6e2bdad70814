/* SPDX-License-Identifier: 0BSD
 * The player and the friend. */
#include "rules/internal.h"

enum { LYING_STUN = 5 };

static uint8_t next_pose(void)
{
    if (SELF.boom)
        return BLAST_POSE(SELF.boom);
    if (SELF.stun)
        return SELF.stun >= LYING_STUN && !SELF.fall ? POSE_LYING : POSE_ARMS_OUT;
    if (SELF.fall >= LANDING_FALL)
        return POSE_FALLING;
    return SELF.flags & FLAG_MOVING ? (SELF.pose + 1) & 1 : POSE_STANDING;
}

static void advance_person(void)
{
    rules_advance();
    SELF.pose = next_pose();
    target_put_back();
}

void rules_move_player(HeldKeys keys)
{
    target_take(&PLAYER);
    uint8_t flags = SELF.flags & ~(FLAG_JUMPING | FLAG_MOVING);
    if (keys & HELD_C)
        flags |= FLAG_JUMPING;
    if (keys & HELD_V)
        flags |= FLAG_MOVING;
    SELF.flags = flags;
    if (!SELF.stun) {
        uint8_t turns = keys >> 8;
        if (TWEAKS & TWEAK_TURN_KEYS)
            turns >>= 1; /* M and N in place of SYMBOL SHIFT and M */
        if (turns & HELD_SYM >> 8)
            SELF.facing--;
        if (turns & HELD_M >> 8)
            SELF.facing++;
    }
    advance_person();
}

static void show_scanner(uint8_t scanner)
{
#if WITH_CHASERS
    if (PROGRESS.goals)
        return; /* something else may be wanted first */
#endif
    target_show_scanner(scanner);
}

static void scan_for_friend(void)
{
    uint8_t distance = DISTANCE(FRIEND, PLAYER);
    show_scanner(distance < FRIEND.last_distance ? SCANNER_NEARER : SCANNER_FARTHER);
    FRIEND.last_distance = distance;
    if (distance < FINDING_DISTANCE && FRIEND.z == PLAYER.z) {
        FRIEND.state = FRIEND_FOUND;
        show_scanner(SCANNER_FARTHER);
        target_say(SAY_FOUND);
    }
}

static bool is_next_to_player_ahead(void)
{
    target_look_ahead();
    return DISTANCE(rules_ahead, PLAYER) == 1;
}

static void follow_player(void)
{
    uint8_t distance = DISTANCE(SELF, PLAYER);
    SELF.flags &= ~FLAG_MOVING;
#if WITH_THINGS
    if (distance)
        SELF.flags &= ~FLAG_ARRIVED;
    if (SELF.flags & FLAG_ARRIVED)
        return; /* or she would walk on ahead, perhaps over an edge */
#endif
    if (distance == 0) {
        SELF.facing = PLAYER.facing;
        if (SELF.z >= PLAYER.z)
            SELF.flags |= FLAG_MOVING;
    } else if (distance != 1 && distance < FOLLOWING_DISTANCE) {
        SELF.flags |= FLAG_MOVING;
        if (!is_next_to_player_ahead())
            rules_face_player();
    }
}

void rules_move_friend(void)
{
    if (FRIEND.state == FRIEND_LOST) {
        scan_for_friend();
        return;
    }
    target_take(&FRIEND);
    if (SELF.x == PLAYER.x && SELF.y == PLAYER.y && IS_WITHIN_ONE(SELF.z, PLAYER.z)) {
        SELF.stun = 0;
        PLAYER.stun = 0;
        PLAYER.fall = 0;
    }
    if (!SELF.stun)
        follow_player();
    advance_person();
}
