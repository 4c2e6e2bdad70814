/* SPDX-License-Identifier: 0BSD
 * What the rules' own files share. The object that is being moved is SELF. */
#pragma once

#ifdef __SDCC
#include "rules/spectrum.h"
#else
#include "rules/host.h"
#endif

#include "rules/place.h"

#define PLAYER OBJECTS[OBJECT_PLAYER]
#define FRIEND OBJECTS[OBJECT_FRIEND]
#define GRENADE OBJECTS[OBJECT_GRENADE]
#define FIRST_ANT (OBJECTS + OBJECT_FIRST_ANT)
#define FOLLOWS (CAMERA == CAMERA_FOLLOW)

#define THING rules_thing

#if WITH_CHASERS
#define END_OF_ANTS (OBJECTS + PROGRESS_OBJECT_COUNT(PROGRESS))
#define HAS_FRIEND (FRIEND.z < HEIGHT_AWAY)
#else
#define END_OF_ANTS (OBJECTS + OBJECT_COUNT)
#endif

#define IN_CITY(x, y) ((uint8_t)((x) & (y)) >= CITY_SIDE)
#define IS_WITHIN_ONE(a, b) ((uint8_t)((a) - (b) + 1) <= 2)
#define BLAST_POSE(boom) (FRAME_BLAST + ((boom)&3))

extern PER_THREAD Object *rules_held;   /* the object that was taken */
extern PER_THREAD Position rules_ahead; /* where SELF's next step leads */

extern const uint8_t rules_step_x[FACING_COUNT], rules_step_y[FACING_COUNT];

/* Each target has its own of what runs most:
 *
 *   target_take(object)         makes it SELF, which may be a copy until target_put_back()
 *   target_column(x, y)         the city's byte, or 0 outside it
 *   target_look_ahead()         sets rules_ahead by SELF's facing, and returns the column there
 *   target_is_solid(column, z)  the ground, at height -1, is 255 here
 *   DISTANCE(a, b)              between any two that begin with x and y */

void rules_advance(void);
void rules_advance_chaser(void); /* with its bit out of the city */
void rules_face_player(void);

void rules_move_player(HeldKeys keys);
void rules_move_friend(void);
void rules_move_grenade(uint8_t keys);
void rules_move_ants(void);
void rules_move_ant(void); /* SELF */

/* With time and energy left. */
bool rules_can_go_on(void);

/* Before the view is drawn, and after. */
void rules_aim_view(HeldKeys keys);
void rules_scroll_view(void);

/* The rest is only for a level that is not classic. */

void rules_set_up_level(const Attempt *attempt);

/* Plays a Saying once the view shows what it is about. */
void rules_say_later(uint8_t saying);
void rules_say_now(void);

void rules_move_chasers(void);
void rules_move_zombie(void);
/* Puts SELF out for good. Its bit must be out of the city. */
void rules_end_chaser(void);
/* SELF has landed. */
void rules_paralyse_chaser_below(void);
/* Whether SELF gets into or onto the solid place ahead. */
bool rules_pass_obstacle(void);

/* What the scanner points to. */
extern PER_THREAD Position rules_wanted;
void rules_scan(void);
bool rules_are_goals_met(void);

/* Things are looked at one by one, as a copy, THING, whose code has no CODE_TOGGLED. The target's
 * target_next_thing() finds the next that has not gone, and target_next_thing_at() the next of
 * those in a place. target_remove_thing() and target_toggle_thing() act on the one found. */
extern PER_THREAD LevelThing rules_thing;
extern PER_THREAD uint8_t rules_things_passed; /* 0 to begin with; then its index, plus one */
extern PER_THREAD bool rules_is_at_exit, rules_has_teleported; /* in this tick */

/* After the player's move, which began at `from`. */
void rules_meet_things(const Position *from);
void rules_meet_friend(void);
/* Whether there is a closed one at rules_ahead, which is then THING. */
bool rules_find_door(void);
bool rules_open_door(void);
/* Sets rules_wanted to a thing with this code. False if there is none. */
bool rules_want_thing(uint8_t code);
