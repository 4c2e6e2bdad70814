/* SPDX-License-Identifier: 0BSD */
#include "rules/internal.h"

enum { HOMING_DISTANCE = 4 };

void rules_advance_chaser(void)
{
    target_lift_ant();
    rules_advance();
    target_drop_ant();
}

void rules_move_ant(void)
{
    uint8_t before = DISTANCE(SELF, PLAYER);
    rules_advance_chaser();
    uint8_t after = DISTANCE(SELF, PLAYER);
    if (after < before) {
        SELF.pose = (SELF.pose + 1) & 1;
        if (after < HOMING_DISTANCE)
            rules_face_player();
    } else {
        SELF.pose = POSE_STANDING;
        if (rules_random())
            SELF.facing--;
        else
            SELF.facing++;
    }
}

void rules_move_ants(void)
{
    for (Object *ant = FIRST_ANT; ant != OBJECTS + OBJECT_COUNT; ant++) {
        if (ant->stun == STUN_PARALYSED)
            continue;
        if (ant->boom)
            ant->pose = BLAST_POSE(ant->boom);
        if (--ant->countdown == 0) {
            ant->countdown = ant->period;
        } else {
            target_take(ant);
            rules_move_ant();
            target_put_back();
        }
    }
}
