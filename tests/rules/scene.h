/* A small level on the host's rules, for trying one rule at a time. */
#pragma once

#include "game/attempt.h"

typedef struct {
    City city;
    Levels levels;
    World world;
    State state;
    Object *player, *friend, *grenade, *ant;
    LevelProgress *progress;
    Variables *variables;
} Scene;

#define assert_at(object, at_x, at_y, at_z)                                                        \
    g_assert_cmphex(object_cell(object).x << 16 | object_cell(object).y << 8 | (object)->z, ==,    \
                    (at_x) << 16 | (at_y) << 8 | (at_z))

#define SAID SAYING_BIT

/* The start is (50, 50) and the spot (100, 100), with 3 of ammo and energy and no chasers. */
Scene *scene_new_level(uint8_t goals);
void scene_add_thing(Scene *scene, ThingKind kind, int number, Cell cell);

/* It never rests, unless its period is changed. */
Chaser *scene_add_chaser(Scene *scene, ChaserKind kind, Cell home);

/* Begins an attempt, with the player facing y + 1. */
void scene_begin(Scene *scene);

/* Returns all the messages that played. */
uint64_t hold(Scene *scene, HeldKeys keys, int ticks);
int ticks_until_the_end(Scene *scene);
