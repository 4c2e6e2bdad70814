/* Which messages a game has, the room for them, and adding some for signs. */
#pragma once

#include "game/game.h"
#include "game/message/tokens.h"

/* The highest that has a text or a sign, and at least the 17th. Events do not count. */
int game_last_message(const Game *game);
bool game_has_message(const Game *game, int number);

/* By how many bytes they may grow. On the open engine the game's own room may run out first. */
size_t game_message_room(const Game *game);
gboolean game_check_message_room(const Game *game, GError **error);

/* Rests, and the notes beyond the original's. */
bool game_has_all_sounds(const Game *game);

/* Fails on the first sound that the game's engine lacks, with `where` (optional) at its span. */
gboolean game_check_sounds(const Game *game, const GArray *tokens, TextSpan *where, GError **error);

/* Reads, checks and stores coded text, within what the game's engine can play and hold. On failure
 * the game is as it was. */
gboolean game_store_message(Game *game, int number, const char *text, GError **error);

/* Gives its number, or 0 if it cannot be added. */
int game_add_message(Game *game);

/* These take added messages, and each sign goes on playing the same words. */

/* Later ones move up. Returns how many signs were removed with it. */
int game_remove_message(Game *game, int number);
void game_swap_messages(Game *game, int a, int b);
