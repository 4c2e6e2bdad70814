/* SPDX-License-Identifier: 0BSD
 * The game's rules, in C that both the host compiler and SDCC build; docs/developers/rules.md
 * describes them.
 *
 * These functions work on "the game in hand", which the target's header provides: spectrum.h for
 * the open engine, which calls them directly, and host.h for everything else, which goes through
 * rules/simulation.h. An attempt runs:
 *
 *     rules_set_up(&attempt);
 *     rules_enter();
 *     while (rules_tick(keys)) {}    two ticks, in which everyone appears; then READY
 *     rules_enter();
 *     while (rules_tick(keys)) {}    until the rescue or the defeat
 */
#pragma once

#include "rules/state.h"
#include <stdbool.h>

/* The Spectrum keys that a tick reads. Each grenade key is worth its fuse. */
typedef enum {
    HELD_S = 1 << 1,
    HELD_D = 1 << 2,
    HELD_F = 1 << 3,
    HELD_G = 1 << 4,
    HELD_C = 1 << 5, /* jump */
    HELD_V = 1 << 6, /* walk */
    HELD_SYM = 1 << 8,
    HELD_M = 1 << 9,
    HELD_N = 1 << 10,
    HELD_SPACE = 1 << 11, /* views 0 to 3 */
    HELD_ENTER = 1 << 12,
    HELD_P = 1 << 13,
    HELD_0 = 1 << 14
} HeldKey;

typedef uint16_t HeldKeys;

/* The keys that lower and raise the player's facing, given Tweak bits. */
#define HELD_TURN_DOWN(tweaks) ((tweaks)&TWEAK_TURN_KEYS ? HELD_M : HELD_SYM)
#define HELD_TURN_UP(tweaks) ((tweaks)&TWEAK_TURN_KEYS ? HELD_N : HELD_M)

/* Numbered as the game numbers its messages. */
typedef enum {
    SAY_PLAYER_FELL = 1,
    SAY_FRIEND_FELL,
    SAY_ANT_BLOWN_UP,
    SAY_AMMO,
    SAY_GRENADE_BURST,
    SAY_PLAYER_BLOWN_UP,
    SAY_PLAYER_BITTEN,
    SAY_PLAYER_ENERGY,
    SAY_FRIEND_BLOWN_UP,
    SAY_FRIEND_BITTEN,
    SAY_FRIEND_ENERGY,
    SAY_FOUND,
    SAY_RESCUED,
    SAY_PLAYER_EATEN,
    SAY_FRIEND_EATEN,
    SAY_ANT_PARALYSED,
    SAY_ALL_RESCUED,
    SAY_TREASURE = SIGN_MAX_NUMBER + 1,
    SAY_MORE_AMMO,
    SAY_MORE_ENERGY,
    SAY_MORE_TIME,
    SAY_KEY,
    SAY_DOOR_OPENED,
    SAY_DOOR_LOCKED,
    SAY_SWITCH,
    SAY_PORTAL,
    SAY_SPIKES,
    SAY_ZOMBIE_FELL,
    SAY_WON, /* in place of SAY_RESCUED, in a level with no friend */
    SAYING_LAST = SAY_WON
} Saying;

/* The scanner's attribute byte. */
typedef enum { SCANNER_FARTHER = 2, SCANNER_NEARER = 4 } Scanner;

enum {
    FOOTSTEP_RANDOM_CALLS = 5,
    KILLING_DISTANCE = 5,  /* nearer than this, at the same height, a blast ends a chaser */
    FINDING_DISTANCE = 4,  /* nearer than this, at the same height, the friend is found */
    FOLLOWING_DISTANCE = 6 /* and nearer than this, the friend follows */
};

/* The period of each of a classic level's ants, from 0. They are quicker after each four rescues.
 */
#define CLASSIC_ANT_PERIOD(ant, first_period, rescues_done)                                        \
    (!(ant) ? 20 : (rescues_done) < 4 ? (first_period) : (uint8_t)(2 + (rescues_done) / 4))

/* What each thing is worth. */
enum { TREASURE_SCORE = 100, AMMO_GAIN = 5, ENERGY_GAIN = 5, TIME_GAIN = 100, MOST_TIME = 9999 };

/* Whether a key could change what the player does next. Under PACE_TURNS such a tick waits for
 * one, and any other runs by itself. */
#define IS_PLAYERS_TURN(player, variables)                                                         \
    (!((player).stun | (player).boom) && (player).fall < LANDING_FALL && IS_IN_PLAY(variables))

/* Not the ticks before READY, nor those after a defeat. */
#define IS_IN_PLAY(variables) ((uint8_t)((variables).ticks_left + 1) < 2)

/* In the game's coordinates. */
typedef struct {
    uint8_t x, y, z;
} Position;

typedef struct {
    Position home;
    uint8_t base; /* a FrameBase, which is also its kind */
    uint8_t facing;
    uint8_t period;
} LevelChaser;

/* What differs from one attempt to another. */
typedef struct {
    Position start;
    Position spot;
    Position ant_homes[ANT_COUNT];
    Counter time;
    uint8_t ammo;
    uint8_t energy;
    uint8_t ant_period;   /* that of the first rescues */
    uint8_t rescues_done; /* the ants speed up from the fourth on */
    bool girl;            /* whether the player is the girl */

    /* With no Goal bits it is a classic level, and the rest is not read. With any, the chasers take
     * the place of the five ants. */
    uint8_t goals;
    uint8_t chaser_count;
#ifdef __SDCC
    uint8_t thing_count;
    const LevelChaser *chasers; /* both are read only while setting up */
    const LevelThing *things;
#else
    LevelChaser chasers[CHASER_MAX_COUNT]; /* the things are the World's */
#endif
} Attempt;

/* Sets every variable and object. From one classic attempt to another, the ants stay where they
 * are until their first move. */
void rules_set_up(const Attempt *attempt);

/* Takes the chasers, doors and flips out of the city, so that it is as it was made and may be
 * replaced. It does no harm to call this twice. */
void rules_leave_city(void);

/* Shows the ammo and both energies, as the game does whenever its loop is entered. */
void rules_enter(void);

/* False when the loop ends with this tick. */
bool rules_tick(HeldKeys keys);

/* The next random bit. The engine's sounds take theirs from here too. */
bool rules_random(void);
