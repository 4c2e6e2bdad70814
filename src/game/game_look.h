/* What a game on the open engine shows round its view: the font, a picture behind each of three
 * screens, and the places and colours of what is on them. All zeros is the default look. */
#pragma once

#include "game/font.h"

enum { SCREEN_FILE_SIZE = 6912 };

typedef struct {
    bool present;
    uint8_t bytes[SCREEN_FILE_SIZE];
} ScreenPicture;

/* The cards are the story, the score card, the game's end in time, and the choice of keys. */
typedef enum { LOOK_TITLE, LOOK_PANEL, LOOK_ENDING, LOOK_CARDS, LOOK_SCREEN_COUNT } LookScreen;

enum { LOOK_PICTURE_COUNT = LOOK_CARDS, GAUGE_COUNT = 4, MENU_ENTRY_COUNT = 5 };

/* Those of a screen are together. Tapes hold them in this order. */
typedef enum {
    ITEM_TITLE_VIEW,
    ITEM_TITLE,
    ITEM_AUTHOR,
    ITEM_BOY,
    ITEM_CHOOSE,
    ITEM_GIRL,
    ITEM_FIRST_MENU_ENTRY,

    ITEM_SCORE = ITEM_FIRST_MENU_ENTRY + MENU_ENTRY_COUNT,
    ITEM_PROGRESS,
    /* Ammo, the player's energy, the friend's, and time. A box holds its label and its counter. */
    ITEM_FIRST_BOX,
    ITEM_FIRST_LABEL = ITEM_FIRST_BOX + GAUGE_COUNT,
    ITEM_FIRST_COUNTER = ITEM_FIRST_LABEL + GAUGE_COUNT,
    ITEM_SCANNER_LABEL = ITEM_FIRST_COUNTER + GAUGE_COUNT,
    ITEM_SCANNER,
    ITEM_READY,
    ITEM_KEYS,
    ITEM_TREASURE,
    ITEM_CHASERS,

    ITEM_ENDING_HEADING,
    ITEM_ENDING_PLAYER,
    ITEM_ENDING_CUP,
    ITEM_ENDING_FRIEND,
    ITEM_ENDING_LINE_1,
    ITEM_ENDING_LINE_2,
    ITEM_ENDING_SCORE,
    ITEM_ENDING_BEST,
    ITEM_ENDING_PROMPT,

    ITEM_CARD_BACKGROUND,
    ITEM_CARD_HEADING,
    ITEM_CARD_TEXT,
    ITEM_CARD_LABEL,
    ITEM_CARD_KEY,
    ITEM_CARD_ACTION,
    ITEM_CARD_RULE,
    ITEM_CARD_STAGE,
    ITEM_COUNT
} ItemId;

typedef enum { GAUGE_AMMO, GAUGE_PLAYER, GAUGE_FRIEND, GAUGE_TIME } Gauge;

enum { PAPER_BEHIND = 8 }; /* besides the eight colours: whatever the picture has there */

typedef struct {
    uint8_t row, column; /* of its top, and of its left, its middle or its right: see ItemKind */
    uint8_t ink, second_ink, paper;
    bool is_bright, is_shown;
} ScreenItem;

typedef struct {
    ScreenItem changes[ITEM_COUNT]; /* the bits that differ from the defaults; see layout_get() */
} Layout;

typedef struct {
    GameFont font;
    ScreenPicture pictures[LOOK_PICTURE_COUNT];
    Layout layout;
} GameLook;
