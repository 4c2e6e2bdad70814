/* SPDX-License-Identifier: 0BSD
 * What each kind of thing does. */
#include "rules/internal.h"

#if WITH_THINGS

PER_THREAD LevelThing rules_thing;
PER_THREAD uint8_t rules_things_passed;
PER_THREAD bool rules_is_at_exit, rules_has_teleported;

/* The portal that the player has entered, as rules_things_passed was for it, and its code. */
static PER_THREAD uint8_t portal, portal_code;

/* The bit for THING's number. The first frame of each numbered kind is a multiple of four. */
static uint8_t link_bit(void)
{
    return 1 << (THING.code & (LINK_COUNT - 1));
}

static void add(uint8_t gain, uint8_t *counter)
{
    uint8_t sum = *counter + gain;
    *counter = sum < gain ? UINT8_MAX : sum;
}

static void add_time(void)
{
    uint16_t time = VARIABLES.time.high << 8 | VARIABLES.time.low;
    if (time >= MOST_TIME)
        return;
    time = time < MOST_TIME - TIME_GAIN ? time + TIME_GAIN : MOST_TIME;
    VARIABLES.time.high = time >> 8;
    VARIABLES.time.low = (uint8_t)time;
}

static void take_thing(void)
{
    _Static_assert(FRAME_KEY - FRAME_TREASURE == SAY_KEY - SAY_TREASURE, "they run alike");
    target_remove_thing();
    rules_say_later(THING.code < FRAME_KEY ? THING.code - FRAME_TREASURE + SAY_TREASURE : SAY_KEY);
    if (THING.code == FRAME_TREASURE) {
        PROGRESS.treasures_left--;
        PROGRESS.treasures_taken++;
    } else if (THING.code == FRAME_AMMO) {
        add(AMMO_GAIN, &VARIABLES.ammo.low);
    } else if (THING.code == FRAME_ENERGY) {
        add(ENERGY_GAIN, &VARIABLES.player_energy.low);
        add(ENERGY_GAIN, &VARIABLES.friend_energy.low);
    } else if (THING.code == FRAME_TIME) {
        add_time();
    } else {
        PROGRESS.keys |= link_bit();
        if (THING.code == PROGRESS.wanted_key)
            PROGRESS.wanted_key = 0;
    }
}

static void throw_switch(void)
{
    static PER_THREAD uint8_t flip, passed;
    PROGRESS.switches ^= link_bit();
    flip = THING.code - FRAME_SWITCH + CODE_FLIP;
    passed = rules_things_passed;
    for (rules_things_passed = 0; target_next_thing();)
        if (THING.code == flip)
            target_toggle_thing();
    rules_things_passed = passed;
    rules_say_later(SAY_SWITCH);
}

static void enter_thing(void)
{
    if (THING.code < FRAME_DOOR) {
        take_thing();
    } else if (THING.code >= CODE_SIGN) {
        rules_say_later(THING.code - CODE_SIGN + 1);
    } else if (THING.code == FRAME_SPIKES) {
        rules_say_later(SAY_SPIKES);
    } else if (IS_LINKED(THING.code, FRAME_SWITCH)) {
        throw_switch();
    } else if (IS_LINKED(THING.code, FRAME_PORTAL)) {
        portal = rules_things_passed;
        portal_code = THING.code;
    }
}

static void carry_to_thing(Object *person)
{
    person->x = THING.x;
    person->y = THING.y;
    person->z = THING.z;
    person->fall = 0;
}

static void teleport(void)
{
    rules_things_passed = 0;
    do {
        if (!target_next_thing())
            return;
    } while (THING.code != portal_code || rules_things_passed == portal);
    if (FRIEND.state != FRIEND_LOST && DISTANCE(FRIEND, PLAYER) < FOLLOWING_DISTANCE) {
        carry_to_thing(&FRIEND);
        FRIEND.flags |= FLAG_ARRIVED;
    }
    carry_to_thing(&PLAYER);
    rules_is_at_exit = false;
    rules_has_teleported = true;
    rules_say_later(SAY_PORTAL);
}

void rules_meet_things(const Position *from)
{
    static PER_THREAD bool has_entered;
    has_entered = from->x != PLAYER.x || from->y != PLAYER.y || from->z != PLAYER.z;
    rules_is_at_exit = false;
    if (!rules_can_go_on())
        return;
    if (has_entered)
        PROGRESS.has_knocked = false;
    portal = 0;
    for (rules_things_passed = 0; target_next_thing_at(PLAYER);) {
        if (THING.code == FRAME_SPIKES)
            PLAYER.event = EVENT_BITTEN;
        if (THING.code == FRAME_EXIT)
            rules_is_at_exit = true;
        if (has_entered)
            enter_thing();
    }
    if (portal)
        teleport();
}

void rules_meet_friend(void)
{
    if (FRIEND.state == FRIEND_LOST || !rules_can_go_on())
        return;
    for (rules_things_passed = 0; target_next_thing_at(FRIEND);)
        if (THING.code == FRAME_SPIKES)
            FRIEND.event = EVENT_BITTEN;
}

bool rules_find_door(void)
{
    for (rules_things_passed = 0; target_next_thing_at(rules_ahead);)
        if (IS_LINKED(THING.code, FRAME_DOOR))
            return true;
    return false;
}

bool rules_open_door(void)
{
    rules_ahead.z = SELF.z;
    if (!rules_find_door())
        return false;
    if (PROGRESS.keys & link_bit()) {
        target_toggle_thing();
        target_remove_thing();
        rules_say_later(SAY_DOOR_OPENED);
        return true;
    }
    if (!PROGRESS.has_knocked) {
        PROGRESS.has_knocked = true;
        PROGRESS.wanted_key = THING.code - FRAME_DOOR + FRAME_KEY;
        rules_say_later(SAY_DOOR_LOCKED);
    }
    return false;
}

#endif
