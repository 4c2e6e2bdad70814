/* SPDX-License-Identifier: 0BSD */
#include "rules/internal.h"

enum { BLAST_TICKS = 5, STUNNING_DISTANCE = 8, BLAST_STUN = 24 };

#define IS_HIT(person) ((person).x == SELF.x && (person).y == SELF.y && (person).z == SELF.z)

static void throw_grenade(uint8_t fuse)
{
    VARIABLES.fuse = fuse;
    VARIABLES.ammo.low--;
    VARIABLES.grenade_events = GRENADE_THROWN;
    PLAYER.pose = POSE_ARMS_OUT;
    SELF.x = PLAYER.x;
    SELF.y = PLAYER.y;
    SELF.z = PLAYER.z;
    SELF.facing = PLAYER.facing;
    SELF.flags |= FLAG_MOVING;
    SELF.pose = FRAME_BLAST;
}

static void blow_up(Object *person)
{
    if (!person->boom) {
        person->boom = BLAST_TICKS;
        person->event = EVENT_BLOWN_UP;
    }
}

static void burn_fuse(void)
{
    if (--VARIABLES.fuse == 0) {
        VARIABLES.grenade_events = GRENADE_BURST;
        SELF.boom = BLAST_TICKS;
        SELF.flags &= ~FLAG_MOVING;
    }
    if (IS_HIT(PLAYER))
        blow_up(&PLAYER);
    else if (IS_HIT(FRIEND))
        blow_up(&FRIEND);
}

static void blast_ants(void)
{
    bool paralyses = TWEAKS & TWEAK_PARALYSE;
    for (Object *ant = FIRST_ANT; ant != END_OF_ANTS; ant++) {
        if (ant->z != SELF.z || ant->boom)
            continue;
        uint8_t distance = DISTANCE(*ant, SELF);
        if (distance < KILLING_DISTANCE) {
            ant->boom = paralyses ? 0 : BLAST_TICKS;
            ant->stun = paralyses ? STUN_PARALYSED : 0;
            VARIABLES.grenade_events |= GRENADE_HIT;
        } else if (distance < STUNNING_DISTANCE) {
#if WITH_CHASERS
            if (PROGRESS.goals && ant->stun == STUN_PARALYSED)
                continue; /* in a classic level it comes round again */
#endif
            ant->stun = BLAST_STUN;
        }
    }
}

void rules_move_grenade(uint8_t keys)
{
    uint8_t fuse = keys & (HELD_S | HELD_D | HELD_F | HELD_G);
    if (!(fuse | VARIABLES.fuse | GRENADE.boom))
        return; /* it lies at home */
    target_take(&GRENADE);
    if (VARIABLES.fuse)
        burn_fuse();
    else if (fuse && !SELF.boom && VARIABLES.ammo.low)
        throw_grenade(fuse);
    rules_advance();
    if (SELF.boom) {
        SELF.pose = BLAST_POSE(SELF.boom);
        blast_ants();
    }
    target_put_back();
}
