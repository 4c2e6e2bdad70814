/* SPDX-License-Identifier: 0BSD
 * The game in hand on a Spectrum: state and city at their fixed addresses, with the ants flipped
 * into the city. The engine defines what is declared here. */
#pragma once

#include "rules/memory_map.h"
#include "rules/rules.h"

/* Tweak bits. */
extern uint8_t engine_tweaks;
/* A CameraMode. */
extern uint8_t engine_camera;

/* A copy, because a Z80 reaches a fixed address several times faster than a field behind a pointer.
 */
extern Object rules_self;

/* One page, in a build with things. */
extern LevelThing rules_things[THING_MAX_COUNT];
/* Not 0 once a thing has gone or has flipped its place. The renderer clears it. */
extern uint8_t rules_things_changed;

/* Step 6 of a tick. The rules scroll the origin afterwards. */
void engine_draw(void);
/* Plays a Saying to its end; its noises call rules_random(). */
void engine_play_message(uint8_t saying);
/* Calls rules_random() FOOTSTEP_RANDOM_CALLS times. */
void engine_play_footstep(void);
/* Takes a Scanner. Called on every tick while the friend is lost. */
void engine_show_scanner(uint8_t attribute);
void engine_show_time(void);

#define VARIABLES (*(Variables *)ADDRESS_VARIABLES)
#define OBJECTS ((Object *)ADDRESS_OBJECTS)
#define PROGRESS (*(LevelProgress *)ADDRESS_PROGRESS)
#define SELF rules_self
#define TWEAKS engine_tweaks
#define CAMERA engine_camera
#define PER_THREAD

/* internal.h describes these. */
#define KEEPS_BC __preserves_regs(b, c, iyl, iyh)
void target_take(Object *object);
void target_put_back(void);
uint8_t target_column(uint8_t x, uint8_t y) KEEPS_BC;
uint8_t target_look_ahead(void) KEEPS_BC;
bool target_is_solid(uint8_t column, uint8_t z) __preserves_regs(b, c, d, e, iyl, iyh);
#define DISTANCE(a, b) distance_between(&(a).x, &(b).x)
uint8_t distance_between(const uint8_t *xy, const uint8_t *other_xy) __preserves_regs(b, iyl, iyh);
void target_flip_ant(void);

/* Tells the renderer how many objects there are. */
void target_count_objects(uint8_t count);

/* internal.h describes these too. */
bool target_next_thing(void);
#define target_next_thing_at(place) next_thing_at(&(place).x)
bool next_thing_at(const uint8_t *xyz);
void target_remove_thing(void);
void target_toggle_thing(void);
/* Copies the attempt's things, and returns how many there are. */
#define target_load_things(attempt) (copy_things((attempt)->things), (attempt)->thing_count)
void copy_things(const LevelThing *things);
/* Undoes what they have done to the city. */
void target_unload_things(void);

/* The ant in hand leaves the city's bytes while it moves. */
#define target_lift_ant target_flip_ant
#define target_drop_ant target_flip_ant
#define target_draw engine_draw
#define target_say engine_play_message
#define target_footstep engine_play_footstep
#define target_show_scanner engine_show_scanner
#define target_show_time engine_show_time
