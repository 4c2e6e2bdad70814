/* SPDX-License-Identifier: 0BSD
 * The order of a tick, and its steps that move nobody: the messages and the clock. */
#include "rules/internal.h"

enum { DEFEAT_TICKS = 5 };

#if WITH_CHASERS
#define WINNING_SAYING (HAS_FRIEND ? SAY_RESCUED : SAY_WON)
#else
#define WINNING_SAYING SAY_RESCUED
#endif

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

bool rules_can_go_on(void)
{
    return VARIABLES.player_energy.low && VARIABLES.friend_energy.low && has_time();
}

static bool is_won(void)
{
#if WITH_CHASERS
    if (PROGRESS.goals)
        return rules_are_goals_met();
#endif
    return !IN_CITY(PLAYER.x, PLAYER.y) && !IN_CITY(FRIEND.x, FRIEND.y);
}

static void judge(void)
{
    if (is_won() && FRIEND.state != FRIEND_RESCUED) {
        FRIEND.state = FRIEND_RESCUED;
        target_say(WINNING_SAYING);
        end_in(1);
    }
    if (VARIABLES.ticks_left == TICKS_UNLIMITED && !rules_can_go_on())
        end_in(DEFEAT_TICKS);
}

static void show_energies(void)
{
    target_say(SAY_PLAYER_ENERGY);
#if WITH_CHASERS
    if (!HAS_FRIEND)
        return;
#endif
    target_say(SAY_FRIEND_ENERGY);
}

void rules_enter(void)
{
    target_say(SAY_AMMO);
    show_energies();
}

#if WITH_CHASERS
static PER_THREAD uint8_t waiting_saying;

void rules_say_now(void)
{
    if (!waiting_saying)
        return;
    target_say(waiting_saying);
#if WITH_THINGS
    if (waiting_saying == SAY_MORE_AMMO)
        target_say(SAY_AMMO);
    if (waiting_saying == SAY_MORE_ENERGY)
        show_energies();
    if (waiting_saying == SAY_MORE_TIME)
        target_show_time();
#endif
    waiting_saying = 0;
}

void rules_say_later(uint8_t saying)
{
    if (saying != waiting_saying)
        rules_say_now();
    waiting_saying = saying;
}
#endif

static void move_player(HeldKeys keys)
{
    static PER_THREAD Position from;
    from.x = PLAYER.x;
    from.y = PLAYER.y;
    from.z = PLAYER.z;
    rules_move_player(keys);
#if WITH_THINGS
    if (PROGRESS.thing_count)
        rules_meet_things(&from);
#endif
    if (FOLLOWS) {
        VARIABLES.origin_x += PLAYER.x - from.x;
        VARIABLES.origin_y += PLAYER.y - from.y;
    }
}

static void move_chasers(void)
{
#if WITH_CHASERS
    if (PROGRESS.goals) {
        rules_move_chasers();
        rules_scan();
        return;
    }
#endif
    rules_move_ants();
}

bool rules_tick(HeldKeys keys)
{
    move_player(keys);
    rules_move_friend();
#if WITH_THINGS
    if (PROGRESS.thing_count)
        rules_meet_friend();
#endif
    rules_move_grenade((uint8_t)keys);
    move_chasers();
    rules_aim_view(keys);
    target_draw();
    rules_scroll_view();
#if WITH_CHASERS
    rules_say_now();
#endif
    report_people();
    report_grenade();
    run_clock();
    judge();
    return VARIABLES.ticks_left == TICKS_UNLIMITED || --VARIABLES.ticks_left != 0;
}
