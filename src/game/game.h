/* Everything that a user can change, as one plain value that assignment copies. Equal parts are
 * equal bytes: none has pointers or padding, and their unused bytes are zero. */
#pragma once

#include "game/city.h"
#include "game/game_look.h"
#include "game/game_messages.h"
#include "game/levels.h"
#include "game/music.h"
#include "game/sprite.h"
#include "game/wording.h"

enum { CITY_MAX_COUNT = 8 };

typedef enum __attribute__((packed)) { ENGINE_ORIGINAL, ENGINE_OPEN } EngineKind;

typedef enum {
    PART_CITY = 1 << 0,
    PART_SPRITES = 1 << 1,
    PART_BLOCKS = 1 << 2, /* and the ground */
    PART_MESSAGES = 1 << 3,
    PART_LEVELS = 1 << 4,
    PART_WORDING = 1 << 5,
    PART_SCREEN = 1 << 6,
    PART_FONT = 1 << 7,
    PART_TITLE_PICTURE = 1 << 8,
    PART_PANEL_PICTURE = 1 << 9,
    PART_ENDING_PICTURE = 1 << 10,
    PART_LAYOUT = 1 << 11,
    PARTS_OF_PICTURES = PART_SCREEN | PART_TITLE_PICTURE | PART_PANEL_PICTURE | PART_ENDING_PICTURE,
    PARTS_OF_SCREENS = PART_TITLE_PICTURE | PART_PANEL_PICTURE | PART_ENDING_PICTURE | PART_LAYOUT,
    PARTS_OF_LOOK = PART_FONT | PARTS_OF_SCREENS,
    PART_MUSIC = 1 << 12,
    PART_ALL = (1 << 13) - 1
} GameParts;

typedef ScreenPicture LoadingScreen;

typedef struct {
    Levels levels;
    Music music;
    City cities[CITY_MAX_COUNT];
    uint8_t last_city; /* from 0, so that a zeroed game has one */
    Sprite sprites[OPEN_SPRITE_COUNT];
    Sprite blocks[BLOCK_PICTURE_COUNT]; /* for views 0 and 2, and for 1 and 3 */
    GroundPicture ground;
    MessageBank messages;
    Wording wording;
    LoadingScreen screen;
    GameLook look;
    EngineKind engine;
} Game;

static inline int game_city_count(const Game *game)
{
    return game->last_city + 1;
}

/* Where a rescue is played. */
static inline const City *game_city_of(const Game *game, int rescue)
{
    return &game->cities[game->levels.rescues[rescue].city];
}

/* The parts in which the two differ. */
GameParts game_diff(const Game *a, const Game *b);
void game_copy_parts(Game *to, const Game *from, GameParts parts);
