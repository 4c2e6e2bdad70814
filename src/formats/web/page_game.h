/* SPDX-License-Identifier: 0BSD
 * The game that a web page carries: a Spectrum's memory as the open engine starts in it. Every
 * release reads this layout, which docs/developers/editor.md describes. It builds freestanding too.
 */
#pragma once

#include "engine/layout.h"
#include "spectrum/spectrum.h"

enum { PAGE_GAME_VERSION = 1 };

typedef struct {
    uint8_t version;
    uint8_t is_128k;
    uint8_t has_screen; /* the loading screen, in bank 5 */
    uint8_t tweaks;
    uint8_t pace;
    uint8_t banks[BANK_COUNT][BANK_SIZE];
} PageGame;

static inline bool page_game_has_bank(const PageGame *game, int bank)
{
    return game->is_128k || bank == 0 || bank == 2 || bank == 5;
}

/* Switches on a machine that has no ROM, about to start the game. */
static inline void page_game_start(const PageGame *game, Spectrum *spectrum)
{
    static Rom blank;
    spectrum_init_model(spectrum, &blank, game->is_128k ? SPECTRUM_128K : SPECTRUM_48K);
    for (int bank = 0; bank < BANK_COUNT; bank++)
        if (page_game_has_bank(game, bank))
            memcpy(spectrum_bank(spectrum, bank), game->banks[bank], BANK_SIZE);
    spectrum->cpu.pc = ENGINE_START;
}
