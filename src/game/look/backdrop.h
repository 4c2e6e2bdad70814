/* The picture behind a screen's items. */
#pragma once

#include "game/look/layout.h"

/* The game's picture for a part that is one: the loading screen's, or one of the look's. Or NULL.
 */
const ScreenPicture *game_picture(const Game *game, GameParts part);

static inline GameParts look_picture_part(LookScreen screen)
{
    return PART_TITLE_PICTURE << screen;
}

/* Whether it has a picture behind a screen, or a layout of its own. */
bool game_has_own_screens(const Game *game);

/* NULL `bytes` remove it. The panel's loses what the view would hide. A screen's first picture puts
 * away the default's own art where that would cover it, and removing it brings that back. */
void game_set_picture(Game *game, GameParts part, const uint8_t bytes[SCREEN_FILE_SIZE]);

/* Whether any pixel's bit is set there. */
bool backdrop_has_ink(const ScreenPicture *picture, Cells cells);

/* 0 to 15; the bright ones are the last eight. */
int backdrop_commonest_colour(const ScreenPicture *picture, Cells cells);
