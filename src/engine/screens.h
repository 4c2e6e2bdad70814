/* SPDX-License-Identifier: 0BSD
 * The screens round the game are lists of steps, which the host composes and front/screen.s
 * follows. They are made afresh with the code, so any release may change them.
 *
 * The pen flips pixels, so text on a filled box is cut out of it. */
#pragma once

#include <stdint.h>

/* In the chunk each is its length in two bytes, and then its steps. With FEATURE_SCREENS they
 * may be too long for the work area together, so each is a slice. */
typedef enum {
    SCREEN_TITLE,
    SCREEN_STORY, /* leaves the pen ready for the story itself */
    SCREEN_PANEL,
    SCREEN_EMPTY_VIEW,
    SCREEN_SCORE_CARD,
    SCREEN_GAME_OVER,
    SCREEN_ENDING,
    SCREEN_REDEFINE, /* leaves the pen where the first key goes */
    SCREEN_COUNT
} ScreenId;

enum { REDEFINE_X = 152, REDEFINE_SPACING = 16 }; /* of the keys, in pixels */

/* Likewise, in a chunk that is not packed, so that showing one leaves the work area alone. They are
 * drawn over a screen, and have no STEP_WORD. */
typedef enum {
    PROMPT_ANY_KEY,
    PROMPT_READY,
    PROMPT_RETRY,
    PROMPT_PAUSED,
    PROMPT_NONE,
    PROMPT_PROGRESS, /* brings the keys, the counts and the score on the panel up to date */
    PROMPT_COUNT
} PromptId;

/* A step is one of these and two operands. */
typedef enum {
    STEP_END,
    STEP_CLEAR,     /* with FEATURE_SCREENS, to the picture at this slice of CHUNK_LOOK, unless 0 */
    STEP_AT,        /* x, y in pixels. Goes back to letters of normal size and spacing */
    STEP_MOVE,      /* dx, dy */
    STEP_SET,       /* a PenSetting, its value */
    STEP_COLOUR,    /* columns, rows: gives the ink to so many cells from the pen's */
    STEP_PIXELS,    /* eight pixels, how many times. This and the next four move the pen on */
    STEP_TEXT,      /* the letters follow, and a zero */
    STEP_WORD,      /* a WordingKey */
    STEP_NUMBER,    /* a Tally, and the columns in which it is lined up on the right, or 0 */
    STEP_FRAME,     /* a sprite frame's ink */
    STEP_PICTURE,   /* likewise from the frame's worth of bytes that follows */
    STEP_IF_PLAYER, /* 1 for the girl, how many bytes to skip if it is the other */
    STEP_IF_DONE,   /* a number of rescues, how many bytes to skip if fewer are done */
    STEP_IF_SCHEME, /* a bit for each scheme of keys, how many bytes to skip if none is chosen */
    STEP_KEY,       /* an Action: the name of its key */
    /* These need FEATURE_CHASERS, and the last FEATURE_THINGS. FEATURE_SCREENS has the first. */
    STEP_WIPE,         /* columns, the low byte of the pen's cell's address: clears their pixels */
    STEP_IF_LEVEL,     /* Traits, how many bytes to skip if the level has none of them */
    STEP_UNLESS_LEVEL, /* likewise if it has any */
    STEP_IF_HELD,      /* a bit for each key, how many bytes to skip if none is held */
} Step;

typedef enum {
    PEN_X,
    PEN_Y,
    PEN_WIDE, /* how large a pixel is drawn: 1, 2 or 4 */
    PEN_TALL,
    PEN_OVERLAP, /* pixels by which letters are set closer */
    PEN_INK,     /* an attribute */
    PEN_SIZE,
    /* With FEATURE_SCREENS, these tell the code where things are. What is hidden goes to the ROM.
     */
    PEN_SHOWS_TOUR = PEN_SIZE,
    PEN_SCANNER, /* the address of its first attribute */
    PEN_SCANNER_HIGH,
    PEN_CLOCK, /* the address of its first pixels */
    PEN_CLOCK_HIGH,
    PEN_CLOCK_INK,
    PEN_CLOCK_INK_HIGH, /* of its attributes' address */
    PEN_SIZE_WITH_SCREENS
} PenSetting;

typedef enum {
    TALLY_SCORE,
    TALLY_BEST,
    TALLY_TIME_LEFT,
    TALLY_RESCUED,
    TALLY_RESCUE,
    TALLY_CHASERS_LEFT,
    TALLY_TREASURES_LEFT,
    TALLY_SCORE_SO_FAR /* with this attempt's treasure */
} Tally;

/* What the screens may ask of a level. The first three are its Goal bits. */
typedef enum {
    TRAIT_FRIEND = 1,
    TRAIT_COLLECT = 2,
    TRAIT_CLEAR = 4,
    TRAIT_TURNS = 8,
    TRAIT_FIRST_KEY = 16 /* and a bit for each of the others */
} Traits;
