/* SPDX-License-Identifier: 0BSD
 * The game's rules, in C that both the host compiler and SDCC build; docs/rules.md describes them.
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
    SAY_ALL_RESCUED
} Saying;

/* The scanner's attribute byte. */
typedef enum { SCANNER_FARTHER = 2, SCANNER_NEARER = 4 } Scanner;

enum {
    FOOTSTEP_RANDOM_CALLS = 5,
    FINDING_DISTANCE = 4,  /* nearer than this, at the same height, the friend is found */
    FOLLOWING_DISTANCE = 6 /* and nearer than this, the friend follows */
};

/* In the game's coordinates. */
typedef struct {
    uint8_t x, y, z;
} Position;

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
} Attempt;

/* Sets every variable and object. The ants stay where they are until their first move. */
void rules_set_up(const Attempt *attempt);

/* Shows the ammo and both energies, as the game does whenever its loop is entered. */
void rules_enter(void);

/* False when the loop ends with this tick. */
bool rules_tick(HeldKeys keys);

/* The next random bit. The engine's sounds take theirs from here too. */
bool rules_random(void);
