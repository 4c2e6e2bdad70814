/* SPDX-License-Identifier: 0BSD
 * The direct controls: a layer that presses the rules' own keys. It builds for the open engine, and
 * freestanding for the host, which uses it on either engine. docs/developers/engine.md describes
 * it. */
#pragma once

#include "rules/rules.h"

/* The first five are in the order of a Kempston joystick's bits. */
typedef enum {
    ACTION_RIGHT,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_UP,
    ACTION_THROW,
    ACTION_JUMP,
    ACTION_VIEW_LEFT,
    ACTION_VIEW_RIGHT,
    ACTION_PAUSE, /* not the layer's */
    ACTION_COUNT
} Action;

#define ACTION_BIT(action) (1u << ACTION_##action)

typedef struct {
    uint8_t unfinished; /* the directions of a step that needs this tick too */
    uint8_t fuse;       /* grows while the throw is held */
#ifndef __SDCC
    uint8_t tweaks;
    const uint8_t *memory; /* the Spectrum's 64 KB */
#endif
} Direct;

/* The keys for the tick that is about to run. `held` has the ACTION_BITs that are down, and
 * `pressed` those that have gone down since the tick before. */
#ifdef __SDCC
extern Direct engine_direct;
#define DIRECT_KEYS direct_keys(uint8_t held, uint8_t pressed)
#else
#define DIRECT_KEYS direct_keys(Direct *direct, uint8_t held, uint8_t pressed)
#endif
HeldKeys DIRECT_KEYS;
