/* SPDX-License-Identifier: 0BSD
 * What the host tells the music's player. Each bank that holds tunes begins with the player, and
 * the player with a MusicIndex. None of this is the tape's format. */
#pragma once

#include "engine/chunks.h"
#include "engine/layout.h"
#include "zx/keys.h"

#define MUSIC_INDEX 0xC000u
#define MUSIC_PLAYER_END 0xCC00u /* its tables and tunes lie from here on */

/* Call it once a frame, with interrupts off and MUSIC_FIRST_BANK in. It changes AF, BC, DE and HL,
 * and may leave another bank in. */
#define MUSIC_PLAY (MUSIC_INDEX + sizeof(MusicIndex))

enum { MUSIC_FIRST_BANK = 1, MUSIC_MOST_TUNES = 16, CUE_COUNT = CUE_FIRST_RESCUE + 32 };

/* In one channel's line. The player's stack has room for so many effects. */
enum { PT3_MOST_COMMANDS = 16 };

/* The key that turns the music off and on, and how it is read. */
enum {
    MUSIC_KEY = KEY_T,
    MUSIC_KEY_ROW = 0xFF ^ 1 << MUSIC_KEY / HALF_ROW_KEYS,
    MUSIC_KEY_BIT = 1 << MUSIC_KEY % HALF_ROW_KEYS
};

/* Where a PT3 module's header has these. Its pointers count from its own start. */
enum {
    PT3_TEMPO = 100,
    PT3_LOOP = 102,
    PT3_PATTERNS = 103,
    PT3_SAMPLES = 105,
    PT3_ORNAMENTS = 169,
    PT3_POSITIONS = 201
};

typedef struct {
    uint8_t bank;
    TwoBytes module;
    uint8_t periods_page; /* the tone period of each note from 0 to 127 */
    uint8_t volumes_page; /* by the channel's volume times 16, plus the sample's */
    uint8_t keeps_slide;  /* 1 if a portamento goes on from the slide before it */
    uint8_t least_delay;  /* 1 if a slide with a delay of 0 takes one step */
} TuneEntry;

typedef struct {
    uint8_t cues[CUE_COUNT]; /* where in this the TuneEntry is, or 0 for silence */
    TuneEntry tunes[MUSIC_MOST_TUNES];
    uint8_t stamp[4]; /* for the host: a CRC of the player and the tunes */
} MusicIndex;
