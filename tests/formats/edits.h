/* Any Game that the editor could reach. */
#pragma once

#include "game/game.h"

/* Gives `parts` random contents that the game's engine accepts. */
void edit_at_random(Game *game, GameParts parts, GRand *random);
