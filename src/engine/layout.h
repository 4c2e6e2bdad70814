/* SPDX-License-Identifier: 0BSD
 * The addresses by which the open engine is driven; docs/developers/engine.md describes them. Every
 * release keeps them, whatever its code is like. With the game in memory:
 *
 *   from the title    set PC to ENGINE_START; at ENGINE_AT_TITLE hold B or G (the
 *                     EngineControl's rescue and spot may be changed there); at each
 *                     ENGINE_AT_ANY_KEY (the story, then READY) hold any key, and let go of it
 *                     once the program has moved on
 *   a given rescue    fill in the EngineControl and set PC to ENGINE_BEGIN. That skips the story,
 *                     runs two ticks and comes to ENGINE_AT_ANY_KEY for READY
 *   a live edit       at ENGINE_AT_TICK write the parts, and set the EngineControl's `redraw` */
#pragma once

#include "engine/direct.h"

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
#define ENGINE_AT_TURN 0x8011u /* under PACE_TURNS, at each look for the key that starts a tick */
#define ENGINE_AT_ATTEMPT_END 0x8012u /* after a rescue, a defeat or the key 1 */
#define ENGINE_AT_SET_UP 0x8013u /* the state is set, and the two ticks before READY come next */
#define ENGINE_AT_TICK 0x8014u   /* once before each tick, and before its keys are read */

#define ENGINE_PRINT_POSITION 0x8015u /* the column, 0 to 32, and the row of the next letter */
#define ENGINE_CONTROL 0x8018u        /* an EngineControl */
#define ENGINE_OBJECTS_DRAWN 0x801Fu  /* a byte: how many objects the renderer looks at */

/* The best score: four bytes, low first, under ten million. It may be set at the title. */
#define ENGINE_BEST 0xB404u

/* The score, likewise. ENGINE_BEGIN goes on from it. */
#define ENGINE_SCORE 0xB414u

/* A KeyChoice. Its scheme may be set to KEY_SCHEME_ORIGINAL at any time, and back again. Only
 * ENGINE_START chooses the game's own, so ENGINE_BEGIN plays with the original's keys. */
#define ENGINE_KEYS 0xB408u

/* A MusicControl, which may be changed at any time. */
#define ENGINE_MUSIC 0xB418u

enum { SPOT_ANY = 0xFF, SCHEME_REDEFINED = KEY_SCHEME_COUNT };

typedef struct {
    uint8_t scheme;             /* a KeyScheme, or SCHEME_REDEFINED */
    uint8_t keys[ACTION_COUNT]; /* a SpectrumKey for each Action; the original's scheme has none */
} KeyChoice;

typedef struct {
    uint8_t rescue; /* from 0 */
    uint8_t spot;   /* from 0; at the title SPOT_ANY, if the first rescue has several */
    uint8_t girl;   /* 1 when the player is the girl */
    uint8_t redraw; /* set it to 1 when the city, the block pictures or the screen has changed */
} EngineControl;

/* What the game is doing. A game that has music has a tune, or silence, for each. */
enum { CUE_SILENCE, CUE_TITLE, CUE_ENDING, CUE_FIRST_RESCUE };

typedef struct {
    uint8_t cue;
    uint8_t is_off;   /* 0 or 1 */
    uint8_t has_tune; /* a frame later the player has made it 0 unless the cue has one */
} MusicControl;
