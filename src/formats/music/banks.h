/* Shares a game's tunes out among the 128K's banks, and makes the player that each begins with. */
#pragma once

#include "engine/music/index.h"
#include "formats/ram_banks.h"
#include "game/music.h"
#include "spectrum/spectrum.h"

typedef struct {
    GBytes *players[RAM_BANK_COUNT]; /* with their tables; NULL for a bank with no tune */
    uint8_t banks[TUNE_MAX_COUNT];   /* a bank's tunes follow its player, in their order */
} MusicBanks;

void music_banks_clear(MusicBanks *banks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MusicBanks, music_banks_clear)

/* `cues` has each cue's tune, from 1, or 0. Fails if the tunes cannot be shared out. */
gboolean music_banks_lay(MusicBanks *laid, const Module *modules, int count,
                         const uint8_t cues[CUE_COUNT], GError **error);

/* If `to` has just been given the tunes that `from` has, it plays on from where that is. */
void music_banks_carry_on(Spectrum *to, const Spectrum *from);
