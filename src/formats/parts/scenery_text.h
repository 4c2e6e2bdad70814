/* How the levels file spells colours, and a rescue's own pictures. A rescue's value is blank while
 * it has the game's. */
#pragma once

#include "game/scenery.h"

/* `which` is one of the settings from OWN_COLOURS to OWN_BLOCKS, and `rescue` may be
 * SCENERY_OF_GAME for those of OWN_ALL_COLOURS. */
char *scenery_format(const Game *game, int rescue, OwnSetting which);
gboolean scenery_parse(const char *value, Game *game, int rescue, OwnSetting which, GError **error);

const char *colour_name(ZxColour colour);

/* By name, or by the Spectrum's number. */
gboolean colour_parse(const char *value, ZxColour *colour, GError **error);

/* Whether what follows a semicolon is more of a list of colours, and not a comment. */
bool scenery_is_like_colour(const char *item);
