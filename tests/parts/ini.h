/* Levels files as text. */
#pragma once

#include "game/game.h"

void import_text(Game *game, const char *text);
char *export_text(const Game *game);

/* On the starter, with an error that begins with `message`. */
void assert_refused(EngineKind engine, const char *text, const char *message);
