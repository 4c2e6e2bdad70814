/* SPDX-License-Identifier: 0BSD
 * What the rules' own files share. An object is moved as a copy, SELF, because a Z80 reaches a
 * fixed address several times faster than a field behind a pointer. */
#pragma once

#ifdef __SDCC
#include "rules/spectrum.h"
#else
#include "rules/host.h"
#endif

#define PLAYER OBJECTS[OBJECT_PLAYER]
#define FRIEND OBJECTS[OBJECT_FRIEND]
#define GRENADE OBJECTS[OBJECT_GRENADE]
#define FIRST_ANT (OBJECTS + OBJECT_FIRST_ANT)
#define END_OF_ANTS (OBJECTS + OBJECT_COUNT)
#define SELF rules_self
#define FOLLOWS (CAMERA == CAMERA_FOLLOW)

#define IN_CITY(x, y) ((uint8_t)((x) & (y)) >= CITY_SIDE)
#define BLAST_POSE(boom) (FRAME_BLAST + ((boom)&3))

extern PER_THREAD Object rules_self;
extern PER_THREAD Object *rules_held; /* the original of SELF */

extern const uint8_t rules_step_x[FACING_COUNT], rules_step_y[FACING_COUNT];

void rules_take(Object *object);
void rules_put_back(void);
void rules_advance(void);

/* The distance that two differences of coordinates span. */
uint8_t rules_distance(uint8_t dx, uint8_t dy);
#define DISTANCE(a, b) rules_distance((a).x - (b).x, (a).y - (b).y)
void rules_face_player(void);

void rules_move_player(HeldKeys keys);
void rules_move_friend(void);
void rules_move_grenade(uint8_t keys);
void rules_move_ants(void);

/* Before the view is drawn, and after. */
void rules_aim_view(HeldKeys keys);
void rules_scroll_view(void);
