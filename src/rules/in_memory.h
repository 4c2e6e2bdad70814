/* SPDX-License-Identifier: 0BSD
 * For the host: the game in play in a Spectrum's 64 KB, on either engine. */
#pragma once

#include "rules/memory_map.h"
#include "rules/simulation.h"

/* Of the LevelThings, which are as many as the progress says. */
static inline uint16_t memory_things_address(const uint8_t *memory)
{
    return memory[ADDRESS_THINGS_PAGE] << 8;
}

State memory_state(const uint8_t *memory);

/* Keeps the city's bits in step. The level's things stay in their places. */
void memory_set_state(uint8_t *memory, const State *state);

/* Flips each bit that a chaser, a door or a flip has flipped in the memory's city, which both puts
 * them into `columns` and takes them out. That may be the memory's own city. */
void memory_flip_level(const uint8_t *memory, uint8_t (*columns)[CITY_SIDE]);
