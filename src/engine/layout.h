/* SPDX-License-Identifier: 0BSD
 * What the host and the open engine agree on; docs/engine.md describes it. The addresses and
 * EngineData are the tape format: every release keeps them, whatever its code is like.
 *
 * To drive the engine, have the ROM started up (messages use its printer) and the game in memory:
 *
 *   from the title    set PC to ENGINE_START; at ENGINE_AT_TITLE hold B or G (the
 *                     EngineControl's rescue and spot may be changed there); at each
 *                     ENGINE_AT_ANY_KEY (the story, then READY) hold any key, and let go of it
 *                     once the program has moved on
 *   a given rescue    fill in the EngineControl and set PC to ENGINE_BEGIN. That skips the story,
 *                     runs two ticks and comes to ENGINE_AT_ANY_KEY for READY
 *   a live edit       at ENGINE_AT_TICK write the parts, and set the EngineControl's `redraw` */
#pragma once

#include "engine/words.h"
#include "rules/rules.h"

#define ENGINE_DATA 0x5F00u /* an EngineData, and the lowest address that a tape loads */

/* These two set their own stack and interrupts, and never return. */
#define ENGINE_START 0x8000u
#define ENGINE_BEGIN 0x8003u

/* Subroutines, to call once the engine has started. */
#define ENGINE_PLAY_MESSAGE 0x8006u /* A is its number */
#define ENGINE_SHOW_ENDING 0x801Cu  /* the screen that message 17 plays over */
#define ENGINE_DRAW 0x8009u         /* the view, as the variables and objects have it */

/* The program counter passes these. At the two waits it does so just before each look at the keys,
 * and only once all earlier keys have been let go. */
#define ENGINE_AT_TITLE 0x800Cu
#define ENGINE_AT_ANY_KEY 0x800Fu
#define ENGINE_AT_ATTEMPT_END 0x8012u /* after a rescue, a defeat or the key 1 */
#define ENGINE_AT_SET_UP 0x8013u /* the state is set, and the two ticks before READY come next */
#define ENGINE_AT_TICK 0x8014u   /* once before each tick, and before its keys are read */

#define ENGINE_PRINT_POSITION 0x8015u /* the column, 0 to 32, and the row of the next letter */
#define ENGINE_CONTROL 0x8018u        /* an EngineControl */
#define ENGINE_OBJECTS_DRAWN 0x801Fu  /* a byte: how many objects the renderer looks at */

typedef struct {
    uint8_t rescue; /* from 0 */
    uint8_t spot;   /* from 0 */
    uint8_t girl;   /* 1 when the player is the girl */
    uint8_t redraw; /* set it to 1 when the city, the block pictures or the screen has changed */
} EngineControl;

#define ENGINE_MAGIC "FORMICARY"

enum {
    ENGINE_FORMAT_VERSION = 1,
    ENGINE_RESCUES = 10,
    ENGINE_SPOTS = 4,
    ENGINE_STORY_SIZE = 257,
    ENGINE_WORDS_SIZE = 704
};

typedef struct {
    Position spots[ENGINE_SPOTS];
    char story[ENGINE_STORY_SIZE]; /* ends with a zero */
} EngineRescue;

/* All bytes, so that it has no padding. The engine never writes to it. */
typedef struct {
    char magic[sizeof ENGINE_MAGIC - 1];
    uint8_t version;
    uint8_t build[4]; /* tells one release's code from another's */
    Counter time;
    uint8_t rescue_count;
    uint8_t ammo;
    uint8_t energy;
    uint8_t ant_period;
    uint8_t pace;
    uint8_t tweaks;
    Position start;
    Position ant_homes[ANT_COUNT];
    EngineRescue rescues[ENGINE_RESCUES];
    uint8_t blocks[2][64]; /* laid out as sprite frames are */
    uint8_t word_count;
    char words[ENGINE_WORDS_SIZE]; /* by WordingKey, each ending with a zero */
} EngineData;
