/* SPDX-License-Identifier: 0BSD
 * The order of a tick, and its steps that move nobody: the messages and the clock. */
#include "rules/internal.h"

enum { DEFEAT_TICKS = 5 };

typedef struct {
    uint8_t blown_up, bitten, eaten, energy;
} HarmSayings;

static const HarmSayings player_sayings = {SAY_PLAYER_BLOWN_UP, SAY_PLAYER_BITTEN, SAY_PLAYER_EATEN,
                                           SAY_PLAYER_ENERGY};
static const HarmSayings friend_sayings = {SAY_FRIEND_BLOWN_UP, SAY_FRIEND_BITTEN, SAY_FRIEND_EATEN,
                                           SAY_FRIEND_ENERGY};

static void harm(uint8_t event, Counter *energy, const HarmSayings *sayings)
{
    if (event == EVENT_BLOWN_UP) {
        energy->low = 0;
        target_say(sayings->blown_up);
    } else if (energy->low) {
        target_say(--energy->low ? sayings->bitten : sayings->eaten);
    }
    target_say(sayings->energy);
}

static void report_people(void)
{
    uint8_t player_event = PLAYER.event, friend_event = FRIEND.event;
    PLAYER.event = 0;
    FRIEND.event = 0;
    if ((uint8_t)(player_event | friend_event) == EVENT_STEP) {
        target_footstep();
    } else if (player_event == EVENT_BAD_FALL) {
        target_say(SAY_PLAYER_FELL);
    } else if (friend_event == EVENT_BAD_FALL) {
        target_say(SAY_FRIEND_FELL);
    } else {
        if (player_event >= EVENT_BITTEN)
            harm(player_event, &VARIABLES.player_energy, &player_sayings);
        if (friend_event >= EVENT_BITTEN)
            harm(friend_event, &VARIABLES.friend_energy, &friend_sayings);
    }
}

static void report_grenade(void)
{
    if (VARIABLES.grenade_events & GRENADE_THROWN)
        target_say(SAY_AMMO);
    else if (VARIABLES.grenade_events & GRENADE_BURST)
        target_say(SAY_GRENADE_BURST);
    if (VARIABLES.grenade_events & GRENADE_HIT)
        target_say(SAY_ANT_BLOWN_UP);
    VARIABLES.grenade_events = 0;
}

static bool has_time(void)
{
    return VARIABLES.time.low || VARIABLES.time.high;
}

static void run_clock(void)
{
    if (--VARIABLES.divider)
        return;
    VARIABLES.divider = TICKS_PER_TIME_UNIT;
    if (has_time() && VARIABLES.time.low-- == 0)
        VARIABLES.time.high--;
    target_show_time();
}

static void end_in(uint8_t ticks)
{
    VARIABLES.ticks_left = ticks;
    VARIABLES.divider = ticks;
}

static void judge(void)
{
    if (!IN_CITY(PLAYER.x, PLAYER.y) && !IN_CITY(FRIEND.x, FRIEND.y) &&
        FRIEND.state != FRIEND_RESCUED) {
        FRIEND.state = FRIEND_RESCUED;
        target_say(SAY_RESCUED);
        end_in(1);
    }
    if (VARIABLES.ticks_left == TICKS_UNLIMITED &&
        !(VARIABLES.player_energy.low && VARIABLES.friend_energy.low && has_time()))
        end_in(DEFEAT_TICKS);
}

void rules_enter(void)
{
    target_say(SAY_AMMO);
    target_say(SAY_PLAYER_ENERGY);
    target_say(SAY_FRIEND_ENERGY);
}

bool rules_tick(HeldKeys keys)
{
    uint8_t x = PLAYER.x, y = PLAYER.y;
    rules_move_player(keys);
    if (FOLLOWS) {
        VARIABLES.origin_x += PLAYER.x - x;
        VARIABLES.origin_y += PLAYER.y - y;
    }
    rules_move_friend();
    rules_move_grenade((uint8_t)keys);
    rules_move_ants();
    rules_aim_view(keys);
    target_draw();
    rules_scroll_view();
    report_people();
    report_grenade();
    run_clock();
    judge();
    return VARIABLES.ticks_left == TICKS_UNLIMITED || --VARIABLES.ticks_left != 0;
}
