/* The part "music": one tune as a .pt3 file. */
#pragma once

#include "game/game.h"

/* Whether a game on this one's engine may have the module. It is played through, to refuse one that
 * would slow the game, so this is not for the window's thread. */
gboolean tune_check(const Game *game, GBytes *bytes, GError **error);

/* Checks it, and replaces a tune, from 0, or adds one past the last. Failure changes nothing. */
gboolean tune_import(Game *game, int tune, GBytes *bytes, GError **error);
GBytes *tune_export(const Game *game, int tune, GError **error);

/* The same for the first tune. */
gboolean music_import_pt3(Game *game, GBytes *bytes, GError **error);
GBytes *music_export_pt3(const Game *game, GError **error);

/* The module's title, or else its number. */
char *tune_name(const Music *music, int tune);
